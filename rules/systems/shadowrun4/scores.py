"""What sets and moves a score: the roll, wounds, and changes of speed."""

from rules.model.state import Roll
from rules.model.text import number, signed
from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.systems.shadowrun4 import surprise
from rules.systems.shadowrun4.count import is_surprise_round
from rules.systems.shadowrun4.runner import Runner
from rules.systems.shadowrun4.turns import shift_score

_PER_PASS = 2  # what a pass that is gained or lost during a round moves the score by


class Scores(Initiative[Runner]):
    group_stats = ("reaction", "intuition", "initiative", "passes")

    def formula(self, game: Game[Runner], who: Runner) -> str:
        if is_surprise_round(game):
            return surprise.formula(who)
        return f"{who.attribute}+{who.dice + 1}d6!" if who.extra_die else f"{who.attribute}+{who.dice}d6"

    def roll(self, game: Game[Runner], who: Runner, faces: str = "", total: int | None = None) -> Roll:
        if is_surprise_round(game):
            return surprise.roll(game, who, faces, total)
        return super().roll(game, who, faces, total)

    def take(self, game: Game[Runner], who: Runner, roll: Roll) -> None:
        who.roll, who.score = roll, roll.total
        if is_surprise_round(game):
            surprise.tell_roll(game, who, roll)
            return
        modifiers = [f"{signed(size)} {cause}" for size, cause in ((who.wounds, "wounds"), (-who.debt, "debt")) if size]
        shift_score(game, who, who.wounds - who.debt)
        who.debt, who.extra_die = 0, False
        sums = " ".join([roll.shown, *modifiers]).strip()
        game.story.tell(who, f"rolls {number(who.score)}", f": {sums}" if sums else "", "roll")

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        change = _speed(who) - _speed(before)
        if change and who.score is not None and not is_surprise_round(game):
            shift_score(game, who, change)
            if not who.spent and not who.out and not game.system.harm.is_down(who):
                game.story.remark(who, f"{who.name}'s score is now {number(who.score)}.")


def _speed(who: Runner) -> int:
    return who.attribute + _PER_PASS * who.dice + who.wounds
