"""The initiative test, and what moves the score afterwards."""

from rules.model import limits
from rules.model.state import Roll
from rules.model.text import counted
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.live_order import live_order
from rules.parts.shadowrun.pools import glitch_in, tell_of_glitch
from rules.parts.shadowrun.scores import RunnerInitiative, is_surprise_round, set_score, tell_new_score
from rules.play.game import Game
from rules.reading.dice import roll_pool


class Scores(RunnerInitiative[Runner]):
    group_stats = ("reaction", "intuition", "initiative")
    faces_example = "5 6 1 4 2 2 3 6"
    until_rest = ("extra_die",)  # as the Edge that bought it stays spent

    def tiebreak(self, who: Runner) -> tuple[float, ...]:
        return who.edge, who.attribute, who.reaction or 0

    def score_formula(self, who: Runner) -> str:
        formula = f"{who.attribute} + hits on {counted(_pool(who), 'die', 'dice')}"
        return f"{formula}, with exploding sixes" if who.extra_die else formula

    def roll_score(self, game: Game[Runner], who: Runner, faces: str, total: int | None) -> Roll:
        if total is not None:
            return Roll(self.score_formula(who), total)
        with game.dice.from_the_table(faces):
            result = roll_pool(_pool(who), game.dice, explode=who.extra_die)
        with_edge = f" on {who.attribute} + {who.edge} dice" if who.extra_die else ""
        shown = f"{who.attribute} + {counted(result.total, 'hit')}{with_edge} {result.shown}"
        kept = result.faces if glitch_in(game, result.faces) else []  # they are stored only to tell her group of that
        return Roll(self.score_formula(who), who.attribute + result.total, kept, shown)

    def take_score(self, game: Game[Runner], who: Runner, roll: Roll) -> None:
        set_score(game, who, roll, [(who.wounds, "wounds")])
        tell_of_glitch(game, who, roll.faces)
        who.extra_die = False

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        change = who.attribute + who.wounds - before.attribute - before.wounds
        if change and not is_surprise_round(game):
            live_order(game).shift_score(game, who, change)
            tell_new_score(game, who)

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        return ["Edge on initiative"] if who.extra_die else []


def _pool(who: Runner) -> int:
    return min(who.attribute + who.edge if who.extra_die else who.attribute, limits.DICE)
