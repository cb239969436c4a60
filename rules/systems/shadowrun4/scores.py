"""What sets and moves a score: the roll, wounds, and changes of speed."""

from rules.model.state import Roll
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.scores import RunnerInitiative, is_surprise_round, set_score, tell_new_score
from rules.play.game import Game
from rules.systems.shadowrun4.turns import shift_score

_PER_PASS = 2  # what a pass that is gained or lost during a round moves the score by


class Scores(RunnerInitiative[Runner]):
    group_stats = ("reaction", "intuition", "initiative", "passes")
    until_rest = ("extra_die",)  # as the Edge that bought it stays spent

    def score_formula(self, who: Runner) -> str:
        dice = who.initiative_dice
        return f"{who.attribute}+{dice + 1}d6!" if who.extra_die else f"{who.attribute}+{dice}d6"

    def take_score(self, game: Game[Runner], who: Runner, roll: Roll) -> None:
        set_score(game, who, roll, [(who.wounds, "wounds"), (-who.debt, "debt")])
        shift_score(game, who, 0)  # she may be spent at once
        who.debt, who.extra_die = 0, False

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        change = _speed(who) - _speed(before)
        if change and not is_surprise_round(game):
            shift_score(game, who, change)
            if not who.spent:
                tell_new_score(game, who)


def _speed(who: Runner) -> int:
    return who.attribute + _PER_PASS * who.initiative_dice + who.wounds
