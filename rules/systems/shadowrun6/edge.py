"""Edge that is earned in the fight, and the boosts that it buys."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.refusal import Apply, Refusal
from rules.model.text import counted
from rules.parts.shadowrun.edge import SpendEdge
from rules.parts.shadowrun.pools import glitch_in
from rules.parts.shadowrun.rerolls import WHEN_EDGE_WORKS, add_hits, check_reroll, roll_to_change
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.part import Part
from rules.systems.shadowrun6.runner import MOST_EDGE, Runner
from rules.systems.shadowrun6.turns import move_score

_MOST_GAINED_IN_A_ROUND = 2
_INITIATIVE_BOOST = 3
_BOOST_COSTS = {"reroll one": 1, "hit": 3, "reroll": 4}
_BOOST_LABELS = {"reroll one": "reroll a die", "hit": "buy a hit", "reroll": "reroll all misses"}
_HEALING_COSTS = {"stun": 3, "physical": 4}


class EarnedEdge(Part[Runner]):
    def round_ends(self, game: Game[Runner]) -> None:
        for who in game.fight.combatants:
            who.edge_gained = 0

    def fight_ends(self, game: Game[Runner]) -> None:
        for who in game.fight.combatants:
            who.edge_left = min(who.edge_points, who.edge)


def gain_edge(game: Game, who: Runner) -> None:
    if who.surprised or who.edge_gained >= _MOST_GAINED_IN_A_ROUND or who.edge_points >= MOST_EDGE:
        return
    who.edge_left = who.edge_points + 1
    who.edge_gained += 1
    game.story.tell_details(who, f"gains a point of Edge, and has {who.edge_points}")
    game.step.revealed = True  # it tells of the other side's rating


def _priced(purpose: str, cost: int) -> str:
    return f"Edge: {purpose} ({counted(cost, 'point')})"


@dataclass(frozen=True)
class BoostRoll(SpendEdge):
    phrase = ", ".join(_BOOST_COSTS)
    help = (
        "`/edge use:reroll one` (1 point) rolls again a die that didn't hit, `hit` (3) buys a hit, and `reroll` (4, "
        f"and not after a glitch) rolls again all that didn't. {WHEN_EDGE_WORKS} For the soak, add `soak`: `hit soak`."
    )

    boost: str = "reroll"
    is_soak: bool = False

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        return next((move for move in cls.choices(game, who) if move.words == words.casefold()), None)

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return [cls(boost, is_soak) for is_soak in (False, True) for boost in _BOOST_COSTS]

    @property
    def words(self) -> str:
        return f"{self.boost} soak" if self.is_soak else self.boost

    @property
    def cost(self) -> int:
        return _BOOST_COSTS[self.boost]

    @property
    def label(self) -> str:
        return _priced(_BOOST_LABELS[self.boost] + (" for the soak" if self.is_soak else ""), self.cost)

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        roll = roll_to_change(game, who, self.is_soak)
        if self.boost == "hit":
            return lambda: add_hits(game, who, roll, 1, f"spends {self.cost} Edge to buy a hit on the {roll.what}")
        if self.boost == "reroll one":
            return check_reroll(game, who, roll, most=1)
        if glitch_in(game, roll.rolled.faces):
            raise Refusal(f"{who.name}'s {roll.what} has a glitch, so it can't be rerolled. Try reroll one, or hit.")
        return check_reroll(game, who, roll, cost=self.cost)


class BoostInitiative(SpendEdge):
    phrase = "initiative"
    help = (
        "`/edge use:initiative` (1 point) adds 3 to your score, for the rest of the fight. A turn that you have held "
        "until a number stays there."
    )

    @property
    def label(self) -> str:
        return _priced(f"+{_INITIATIVE_BOOST} initiative", self.cost)

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        if who.score is None:
            raise Refusal(f"{who.name} has no score to add to yet. Roll initiative first.")

        def boost() -> None:
            game.story.tell(who, "spends Edge on initiative")
            move_score(game, who, _INITIATIVE_BOOST)

        return boost


@dataclass(frozen=True)
class HealBox(SpendEdge):
    phrase = "heal stun, heal physical"
    help = "`/edge use:heal stun` (3 points) or `heal physical` (4) heals one box."

    track: str = "stun"

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        return next((move for move in cls.choices(game, who) if move.words == words.casefold()), None)

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return map(cls, _HEALING_COSTS)

    @property
    def words(self) -> str:
        return f"heal {self.track}"

    @property
    def cost(self) -> int:
        return _HEALING_COSTS[self.track]

    @property
    def label(self) -> str:
        return _priced(f"heal 1 {self.track}", self.cost)

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        heal = game.system.harm.check_healing(game, who, 1, self.track)

        def heal_with_edge() -> None:
            game.story.tell_details(who, f"spends {self.cost} Edge")
            with changing(game, who):
                heal()

        return heal_with_edge
