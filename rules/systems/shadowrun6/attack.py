"""The sixth edition's sums for an attack, the action that it takes, and the Edge that it gives."""

from rules.model.refusal import Apply, objection
from rules.parts.attacks.records import Exchange
from rules.parts.shadowrun.blows import Blow, blow_of
from rules.parts.shadowrun.guards import GuardedDefense
from rules.parts.shadowrun.opposed import COMMON_HELP, OpposedPools
from rules.parts.shadowrun.pools import Pool, pool_of_stats
from rules.play.game import Game
from rules.systems.shadowrun6.actions import GUARDS, MAJOR, check_spending
from rules.systems.shadowrun6.edge import gain_edge
from rules.systems.shadowrun6.runner import Runner

_LEAD_FOR_EDGE = 4


class SixthPools(OpposedPools[Runner]):
    defense = GuardedDefense[Runner](GUARDS, tuple(GUARDS), counts_defenses=False)
    also_against_spells = ("intuition",)
    net_hits_needed = 0
    example = "Predator 12 3P ar 10"
    help = (
        "`/attack` hits unless the defense has more hits, and each net hit adds to the damage. The defense is Reaction "
        "+ Intuition + wounds, and `/defend with:` takes a defensive action first. The soak is Body + `soak`, and "
        "damage keeps its kind. A glitch is more than half ones.",
        "Where `ar 10` and the target's Defense Rating differ by 4 or more, the higher side gains a point of Edge: at "
        "most 2 a round, and 7 in all. What exceeds your rating goes when the fight ends.",
        "Against a direct spell, `vs willpower`, the defense is Willpower + Intuition + your effects' modifiers, with "
        "no wounds and no soak.",
        f"`modifier:edge` spends 4 points to add your Edge in dice, with exploding sixes. {COMMON_HELP}",
    )

    def hindrance(self, game: Game[Runner], who: Runner) -> str:
        """An NPC's actions are a secret, so only `check_cost` goes by those."""
        if who.surprised:
            return "is surprised"
        is_spent = who.owner is not None and objection(check_spending, who, MAJOR)
        return f"has no {MAJOR} action left" if is_spent else ""

    def check_cost(self, game: Game[Runner], who: Runner) -> Apply:
        return check_spending(who, MAJOR)

    def soak_pool(self, who: Runner, blow: Blow) -> Pool:
        return pool_of_stats(who, ["body"], [(who.soak, "soak")])

    def begin(self, game: Game[Runner], exchange: Exchange) -> None:
        attacker, target = game.by_id.get(exchange.attacker), game.by_id[exchange.target]
        attack_rating = blow_of(exchange).attack_rating
        if attack_rating is not None and target.defense_rating is not None:
            lead = attack_rating - target.defense_rating
            if lead >= _LEAD_FOR_EDGE and attacker:
                gain_edge(game, attacker)
            elif lead <= -_LEAD_FOR_EDGE:
                gain_edge(game, target)
        super().begin(game, exchange)
