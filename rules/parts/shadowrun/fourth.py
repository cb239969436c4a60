"""The fourth edition's stats, modes, surprise round and attack, which the house rule and the book share."""

from collections.abc import Callable, Mapping
from typing import Annotated, ClassVar, Literal

from rules.model.refusal import Apply
from rules.model.state import Combatant, Tally
from rules.model.text import listed
from rules.parts.attacks.records import Exchange
from rules.parts.optional import SurpriseRound
from rules.parts.shadowrun.blows import Blow
from rules.parts.shadowrun.defenses import Defense
from rules.parts.shadowrun.modes import SIMS, SwitchMode, require_free_action, use_free_action
from rules.parts.shadowrun.opposed import COMMON_HELP, SPELL_HELP, OpposedPools
from rules.parts.shadowrun.pools import Pool, armored_soak, her_modifiers, pool_of_stats
from rules.parts.shadowrun.questions import CUT_IN
from rules.parts.shadowrun.runners import Mode, Shadowrunner, Speed
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.turns import lose_hold, require_up
from rules.reading.stats import Stat

SURPRISE_HELP = (
    "`/init begin surprise:True` opens with a surprise round, round 0. Everyone rolls Initiative + modifiers and has "
    "one turn, in order of hits. You can't target anyone who has more hits than you, or defend against them. "
    "The bot refuses such an attack, unless its target is hidden. Glitches are shown for the GM to rule on."
)


class Runner(Shadowrunner):
    speeds: ClassVar[Mapping[Mode, Speed]] = {
        "cold sim": Speed(("response", "intuition"), 2),
        "hot sim": Speed(("response", "intuition"), 3, bonus=1),
        "astral": Speed(("intuition", "intuition"), 3),
    }

    armor: Annotated[int | None, Stat("Ballistic armor, which soaks damage.", "armour", "6")] = None
    passes: Annotated[int, Stat("Initiative passes; 1 unless given.", "ip", "2", least=1, most=10)] = 1
    impact: Annotated[int | None, Stat("Armor against melee and impact; `armor` unless given.")] = None
    dodge: Annotated[int, Stat("The skill, which full defense adds.")] = 0
    melee: Annotated[int | None, Stat("The best skill against melee; `dodge` unless given.")] = None
    response: Annotated[int | None, Stat("The commlink's Response, which sets your speed in cold sim and hot sim.")] = (
        None
    )

    debt: Tally = 0  # what interrupt actions have borrowed from the next round
    spent: bool = False  # in a countdown, she has no regular turn left in this round
    extra_die: bool = False
    extra_turn: Literal["", "bought", "gone"] = ""

    @property
    def physical_dice(self) -> int:
        return self.passes

    @property
    def keeps_full_defense(self) -> bool:
        return self.defense_outlasts_turn

    def begin_own_turn(self) -> None:
        self.defenses, self.full_defense, self.defense_outlasts_turn = 0, self.defense_outlasts_turn, False


class PaidSwitch(SwitchMode):
    help = (
        "`/act action:physical`, `cold sim`, `hot sim` or `astral` changes your mode, and so your speed. Entering or "
        "leaving a sim uses the free action, and `astral` has to be on your turn. Your Initiative in `cold sim` is "
        "Response + Intuition, with 2 passes. In `hot sim` it is 1 more, and in `astral` twice Intuition, both with "
        "3 passes. Before the fight, switching is free."
    )

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        switch, mode = super().check(game, who), self.mode
        if game.running and "astral" in (mode, who.mode):
            require_up(game, who)
        uses_free = game.running and (mode in SIMS or (mode == "physical" and who.mode in SIMS))
        if not uses_free:
            return switch
        require_free_action(game, who)

        def pay_and_switch() -> None:
            use_free_action(game, who)
            switch()

        return pay_and_switch


class Surprise(SurpriseRound):
    """Round 0, in which everyone has one turn, by the hits of a surprise test."""

    for_one_fight = ("ambush", "alert")

    def phase_opens(self, game: Game[Runner]) -> None:
        if is_surprise_round(game) and game.fight.phase == "rolling":
            for who in game.fight.combatants:
                who.score, who.spent = None, False  # a score that the GM set beforehand is no number of hits

    def round_ends(self, game: Game[Runner]) -> None:
        if is_surprise_round(game):
            for who in game.fight.combatants:
                lose_hold(game, who, "as the surprise round ends")

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"cannot_target": _faster(game, who)}

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        faster = _faster(game, who)
        return [f"can't target {listed(faster, 'or', most=4)}"] if faster else []


def _is_outrolled(game: Game[Runner], who: Runner, other: Runner) -> bool:
    return is_surprise_round(game) and (other.score or 0) > (who.score or 0)


def _faster(game: Game[Runner], who: Runner) -> list[str]:
    if not is_surprise_round(game) or who.score is None:
        return []
    return [other.name for other in game.fight.combatants if (other.score or 0) > who.score and game.viewer.sees(other)]


class ReactionAndSkill(Defense[Runner]):
    def pool(self, game: Game[Runner], who: Runner, blow: Blow) -> Pool:
        melee = who.dodge if who.melee is None else who.melee
        skills = [(melee if blow.is_melee else 0, "melee"), (who.dodge if who.full_defense else 0, "dodge")]
        modifiers = [(-who.defenses, "for earlier defenses"), *her_modifiers(game, who)]
        return pool_of_stats(who, ["reaction"], [*skills, *modifiers])

    def skill_lacking(self, who: Runner, stance: str) -> str:
        return "" if who.dodge else "dodge"


class FourthPools(OpposedPools[Runner]):
    defense = ReactionAndSkill()
    glitches_at_half = True
    cut_in = CUT_IN
    example = "Ares 12 5P ap -1"
    help = (
        "`/attack` needs more hits than the defense, and each net hit adds to the damage. You defend with Reaction, "
        "adding `melee` against a melee attack and `dodge` on full defense. You lose dice for wounds, and one for "
        "each earlier defense since your last turn. Full defense lasts until your next turn, and `/defend with:full "
        "defense` takes it first.",
        "Armor is `impact` against `melee` or `impact` damage, and otherwise `armor`. `ap -1` is added to it, and "
        "`ap half` halves it, rounding up. Physical damage that is not greater than that armor is stun. The soak is "
        "Body + that armor + `soak`, and each hit takes off a box.",
        f"`modifier:edge` spends a point to add your Edge in dice, with exploding sixes. {SPELL_HELP} {COMMON_HELP}",
    )

    def __init__(self, could_cut_in: Callable[[Game[Runner], Combatant], bool] = lambda game, holder: False) -> None:
        super().__init__()
        self._could_cut_in = could_cut_in

    def could_cut_in(self, game: Game[Runner], holder: Combatant) -> bool:
        return self._could_cut_in(game, holder)

    def soak_pool(self, who: Runner, blow: Blow) -> Pool:
        return armored_soak(who, _armor(who, blow), blow)

    def turns_to_stun(self, who: Runner, blow: Blow, boxes: int) -> bool:
        return boxes <= (_armor(who, blow) or 0)

    def why_not_target(self, game: Game[Runner], who: Runner, target: Runner) -> str:
        if not _is_outrolled(game, who, target):
            return ""
        return f"{who.name} can't target {target.name}, who has more hits in the surprise round."

    def has_no_defense(self, game: Game[Runner], exchange: Exchange) -> bool:
        """Someone who can't target the attacker can't defend either."""
        attacker, target = game.by_id.get(exchange.attacker), game.by_id[exchange.target]
        return attacker is not None and _is_outrolled(game, target, attacker)


def _armor(who: Runner, blow: Blow) -> int | None:
    return blow.against(who.impact if blow.is_impact and who.impact is not None else who.armor)
