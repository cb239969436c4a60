"""The fifth edition's sums for an attack."""

from rules.parts.attacks.bonuses import Term
from rules.parts.attacks.records import Exchange
from rules.parts.shadowrun.blows import Blow, blow_of
from rules.parts.shadowrun.defenses import FULL_DEFENSE
from rules.parts.shadowrun.guards import ON_FULL_DEFENSE, Guard, GuardedDefense
from rules.parts.shadowrun.open_turns import open_turn_of
from rules.parts.shadowrun.opposed import COMMON_HELP, SPELL_HELP, OpposedPools
from rules.parts.shadowrun.passes import Passes
from rules.parts.shadowrun.pools import Pool, armored_soak, her_modifiers
from rules.play.game import Game
from rules.play.turns import JUMP_IN
from rules.systems.shadowrun5.runner import Runner

GUARDS = {
    FULL_DEFENSE: ON_FULL_DEFENSE,
    "dodge": Guard("dodges", "gymnastics"),
    "block": Guard("blocks", "unarmed", melee_only=True),
    "parry": Guard("parries", "weapon_skill", melee_only=True),
    "intercept": Guard("intercepts"),
    "hit the dirt": Guard("hits the dirt"),
}


class FifthPools(OpposedPools[Runner]):
    defense = GuardedDefense[Runner](GUARDS, (FULL_DEFENSE, "dodge", "block", "parry"), counts_defenses=True)
    example = "Predator 12 8P ap -1 acc 5"
    help = (
        "`/attack` needs more hits than the defense, and each net hit adds to the damage. `acc 5` limits its hits, "
        "unless Edge was added first. You defend with Reaction + Intuition. You lose dice for wounds, and one for "
        "each earlier defense since your last turn. `/defend with:` takes `full defense`, `dodge`, `block` or "
        "`parry` first.",
        "`ap -1` is added to the armor. Physical damage that is less than that armor is stun. The soak is Body + that "
        "armor + `soak`. A turn that was held takes a die off its rolls. A glitch is more than half ones.",
        f"`modifier:edge` spends a point to add your Edge in dice, with exploding sixes. {SPELL_HELP} {COMMON_HELP}",
    )

    def begin(self, game: Game[Runner], exchange: Exchange) -> None:
        exchange.made_in_pass = game.stored(Passes).number
        super().begin(game, exchange)

    def soak_pool(self, who: Runner, blow: Blow) -> Pool:
        return armored_soak(who, blow.against(who.armor), blow)

    def turns_to_stun(self, who: Runner, blow: Blow, boxes: int) -> bool:
        return boxes < (blow.against(who.armor) or 0)

    def has_no_defense(self, game: Game[Runner], exchange: Exchange) -> bool:
        return game.by_id[exchange.target].surprised

    def modifiers_to_own_rolls(self, game: Game[Runner], who: Runner) -> list[Term]:
        turn = open_turn_of(game, who)
        is_held = turn is not None and turn.kind == JUMP_IN
        return [*her_modifiers(game, who), (-1 if is_held else 0, "for a held turn")]

    def limit_hits(self, game: Game[Runner], exchange: Exchange) -> None:
        accuracy, attacker = blow_of(exchange).accuracy, game.by_id.get(exchange.attacker)
        if exchange.roll and accuracy is not None and exchange.roll.total > accuracy:
            hits, exchange.roll.total = exchange.roll.total, accuracy
            if attacker and not game.by_id[exchange.target].hidden:
                game.story.tell_details(
                    attacker, f"keeps {accuracy} of {hits} hits, the weapon's accuracy", kind="roll"
                )
