"""Dying, wounded, and the recovery check."""

from rules.model import limits
from rules.parts.d20.checks import Degree
from rules.parts.d20.conditions import conditions_of
from rules.parts.d20.dying import DyingRules
from rules.parts.d20.rule import Blow
from rules.play.game import Game
from rules.play.part import Facts
from rules.systems.pathfinder2.character import Character
from rules.systems.pathfinder2.places import move_when_knocked_out

_DEAD_AT = 4
_BASE_DC = 10
_CHANGES = {Degree.CRITICAL_SUCCESS: -2, Degree.SUCCESS: -1, Degree.FAILURE: 1, Degree.CRITICAL_FAILURE: 2}


class RecoveryChecks(DyingRules[Character]):
    check_name = "a recovery check"
    rolls_at_once = False
    counts = ("dying", "wounded")

    def is_dying(self, who: Character) -> bool:
        return who.dying > 0

    def difficulty(self, who: Character) -> int:
        return _BASE_DC + who.dying

    def struck(self, game: Game[Character], who: Character, blow: Blow) -> None:
        _worsen(who, (2 if blow.is_critical else 1) + (0 if who.dying else who.wounded))
        if who.hp is not None and blow.amount >= 2 * who.hp and not who.dead:
            game.story.remark(who, f"That is twice {who.name}'s maximum, which kills if the GM rules so.")
        if not blow.was_at_zero and not who.dead and game.fight.phase == "acting" and who.score is not None:
            move_when_knocked_out(game, who, game.by_id.get(blow.during or 0))

    def rolled(self, who: Character, degree: Degree) -> None:
        if who.dying + _CHANGES[degree] > 0:
            _worsen(who, _CHANGES[degree])
        else:
            self.stabilize(who)

    def stabilize(self, who: Character) -> None:
        who.dying, who.wounded = 0, min(who.wounded + 1, limits.NUMBER)

    def wake(self, who: Character) -> None:
        if who.dying:
            self.stabilize(who)

    def describe(self, who: Character) -> str:
        return f"dying {who.dying}"

    def facts(self, who: Character, is_dying: bool) -> Facts:
        return {"dying": who.dying, "wounded": who.wounded}


def _worsen(who: Character, steps: int) -> None:
    who.dying = min(_DEAD_AT, who.dying + steps)
    who.dead = who.dying >= _DEAD_AT - conditions_of(who).get("doomed", 0)
