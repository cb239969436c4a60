"""Death saves: three successes are stable, and three failures are dead."""

from rules.model.text import counted
from rules.parts.d20.checks import Degree
from rules.parts.d20.dying import DyingRules
from rules.parts.d20.rule import Blow
from rules.play.game import Game
from rules.play.part import Facts
from rules.systems.dnd5e.adventurer import Adventurer

_ENOUGH = 3
_DC = 10


class DeathSaves(DyingRules[Adventurer]):
    check_name = "a death save"
    rolls_at_once = True
    counts = ("successes", "failures")

    def is_dying(self, who: Adventurer) -> bool:
        return who.successes < _ENOUGH

    def difficulty(self, who: Adventurer) -> int:
        return _DC

    def struck(self, game: Game[Adventurer], who: Adventurer, blow: Blow) -> None:
        if who.hp is not None and blow.left_over >= who.hp:
            who.dead = True
        elif blow.was_at_zero:
            if not self.is_dying(who):  # she was stable, and the count starts again
                who.successes = 0
            _fail(who, 2 if blow.is_critical else 1)

    def rolled(self, who: Adventurer, degree: Degree) -> None:
        if degree is Degree.CRITICAL_SUCCESS:
            who.damage -= 1
        elif degree is Degree.SUCCESS:
            who.successes += 1
            if not self.is_dying(who):
                self.stabilize(who)
        else:
            _fail(who, 2 if degree is Degree.CRITICAL_FAILURE else 1)

    def stabilize(self, who: Adventurer) -> None:
        who.successes, who.failures = _ENOUGH, 0

    def wake(self, who: Adventurer) -> None:
        who.successes = who.failures = 0

    def describe(self, who: Adventurer) -> str:
        if not who.successes and not who.failures:
            return "dying"
        return f"dying ({counted(who.successes, 'success', 'successes')}, {counted(who.failures, 'failure')})"

    def facts(self, who: Adventurer, is_dying: bool) -> Facts:
        return {"dying": is_dying, "successes": who.successes, "failures": who.failures}


def _fail(who: Adventurer, times: int) -> None:
    who.failures = min(_ENOUGH, who.failures + times)
    who.dead = who.failures == _ENOUGH
