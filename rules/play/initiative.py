"""The part that rolls initiative."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from rules.model.offers import Box
from rules.model.state import C, Roll
from rules.model.text import number
from rules.play.game import Game
from rules.play.part import Part
from rules.play.shortlists import Shortlist
from rules.reading.dice import roll_expression

KEEP = "keep"


class Initiative(Part[C], ABC):
    group_stats: ClassVar[tuple[str, ...]] = ()  # those that the members of a group must share
    faces_example: ClassVar[str] = "4 6"

    @abstractmethod
    def formula(self, game: Game[C], who: C) -> str:
        """Her roll, as a dice expression."""

    def boxes(self, game: Game[C], faces: Box, total: Box) -> list[Box]:
        """Those of the form for the table's dice, worded for the roll that is owed now."""
        return [faces, total]

    def tiebreak(self, who: C) -> tuple[float, ...]:
        """Between equal numbers, the highest of these goes first."""
        return ()

    def group_key(self, who: C) -> object:
        return [getattr(who, stat) for stat in self.group_stats]

    def is_owed(self, game: Game[C], who: C) -> bool:
        """Someone who joins in the middle of a round rolls at once."""
        return who.roll is None and who.score is None and not who.out

    def debtors(self, game: Game[C]) -> list[C]:
        """Everyone who owes a roll. Each move asks this."""
        unscored: list[C] = _without_a_score(game)
        return [who for who in unscored if not who.out and self.is_owed(game, who)] if unscored else []

    def roll(self, game: Game[C], who: C, faces: str = "", total: int | None = None) -> Roll:
        formula = self.formula(game, who)
        if total is not None:
            return Roll(formula, total)
        with game.dice.from_the_table(faces):
            result = roll_expression(formula, game.dice)
        return Roll(formula, result.total, result.faces, result.shown)

    def shares(self, game: Game[C], who: C, roll: Roll) -> bool:
        """Whether a roll by another of her group serves for her."""
        return roll.formula == self.formula(game, who)

    def take(self, game: Game[C], who: C, roll: Roll) -> None:
        who.roll, who.score = roll, roll.total
        tell_score(game, who, roll.shown)

    def is_kept(self, game: Game[C], who: C) -> bool:
        """Whether her roll serves for the next round too."""
        return KEEP in game.fight.options

    def round_ends(self, game: Game[C]) -> None:
        for who in game.fight.combatants:
            if not self.is_kept(game, who):
                who.roll = who.score = None


def tell_score(game: Game[C], who: C, how: str) -> None:
    """`how` has the dice and the sum."""
    verb = "rolls" if who.fixed_score is None else "goes at"
    game.story.tell(who, f"{verb} {number(who.score or 0)}", f": {how}" if how else "", "roll")


def precedence(game: Game[C], who: C) -> tuple[float, ...]:
    """The whole order among equal numbers. A fixed score loses every tie."""
    return who.fixed_score is None, *game.system.initiative.tiebreak(who), who.roll_off, -who.id


@Shortlist
def _without_a_score(among: list[Any]) -> list[Any]:
    return [who for who in among if who.score is None]
