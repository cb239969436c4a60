"""Rolling a score, and moving it when she changes."""

from abc import abstractmethod
from collections.abc import Sequence

from rules.model import limits
from rules.model.offers import Box
from rules.model.state import Roll
from rules.model.text import counted, number, signed, whole_number
from rules.parts.attacks.bonuses import Term
from rules.parts.shadowrun.pools import tell_of_glitch
from rules.parts.shadowrun.runners import S, Shadowrunner
from rules.play.game import Game
from rules.play.initiative import Initiative, tell_score
from rules.reading.dice import roll_pool


def is_surprise_round(game: Game) -> bool:
    return game.fight.round == 0 and game.running


class RunnerInitiative(Initiative[S]):
    """In round 0 the roll is a surprise test, and in any other it is the edition's own."""

    @abstractmethod
    def score_formula(self, who: S) -> str:
        pass

    def roll_score(self, game: Game[S], who: S, faces: str, total: int | None) -> Roll:
        return super().roll(game, who, faces, total)

    @abstractmethod
    def take_score(self, game: Game[S], who: S, roll: Roll) -> None:
        pass

    def take_test(self, game: Game[S], who: S, hits: int) -> None:
        who.score = hits

    def formula(self, game: Game[S], who: S) -> str:
        return f"{who.surprise_pool} dice" if is_surprise_round(game) else self.score_formula(who)

    def boxes(self, game: Game[S], faces: Box, total: Box) -> list[Box]:
        formulas = {self.formula(game, who) for who in self.debtors(game) if game.viewer.plays(who)}
        if len(formulas) == 1:
            faces = faces._replace(label=f"The faces, for {formulas.pop()}", example="Each die, with spaces between")
        return [faces, total._replace(label="Or the number of hits", example="3") if is_surprise_round(game) else total]

    def roll(self, game: Game[S], who: S, faces: str = "", total: int | None = None) -> Roll:
        if not is_surprise_round(game):
            return self.roll_score(game, who, faces, total)
        if total is not None:
            return Roll(self.formula(game, who), whole_number(total, "The number of hits", 0))
        with game.dice.from_the_table(faces):
            result = roll_pool(who.surprise_pool, game.dice)
        return Roll(self.formula(game, who), result.total, result.faces, result.shown)

    def take(self, game: Game[S], who: S, roll: Roll) -> None:
        who.roll = roll
        if not is_surprise_round(game):
            self.take_score(game, who, roll)
            return
        game.story.tell(who, f"rolls {counted(roll.total, 'hit')}", f": {roll.shown}" if roll.shown else "", "roll")
        tell_of_glitch(game, who, roll.faces)
        self.take_test(game, who, roll.total)


def set_score(game: Game, who: Shadowrunner, roll: Roll, modifiers: Sequence[Term] = ()) -> None:
    """Give her the roll with its modifiers, and tell the sum."""
    who.score = min(roll.total + sum(size for size, _ in modifiers), limits.SCORE)
    terms = [f"{signed(size)} {cause}" for size, cause in modifiers if size]
    sums = " ".join([roll.shown or number(roll.total), *terms]) if terms else roll.shown
    tell_score(game, who, sums)


def tell_new_score(game: Game, who: Shadowrunner, remark: str = "") -> None:
    if who.score is not None and not who.out and not game.system.harm.is_down(who):
        game.story.remark(who, f"{who.name}'s score is now {number(who.score)}{remark}.")
