"""A button belongs to the turn or roll that it was offered for, and works until that is over."""

from rules.commands import Command, Move, RollInitiative, Skip, Undo
from rules.model.refusal import Refusal
from rules.snapshot import restore
from rules.state import Subject
from rules.system import AnySystem

OVER = "That button was for a moment that is over, or has been interrupted. Use the newest board, or /init status."


def require_fresh(game: AnySystem, command: Command) -> None:
    if game.call.offered is None or not isinstance(command, Move | RollInitiative | Skip | Undo):
        return
    then = restore(game.call.offered, game.call)
    if isinstance(command, Undo) or not _lasts(game, then, command):
        raise Refusal(OVER)


def _lasts(game: AnySystem, then: AnySystem, command: Move | RollInitiative | Skip) -> bool:
    if isinstance(command, RollInitiative):
        return game.fight.round == then.fight.round
    if (game.fight.round, game.fight.phase) != (then.fight.round, then.fight.phase):
        return False
    if game.fight.phase != "acting" and not isinstance(command, Skip):
        return True
    offered = _marks(then, _own_first(then))
    if isinstance(command, Move) and command.verb in ("interrupt", "edge"):
        # Two holders may press at once: a turn that the first has jumped into is not over.
        return any(mark in offered for mark in _marks(game, _unfinished(game)))
    return _marks(game, _own_first(game))[0] in offered


def _own_first(game: AnySystem) -> list[Subject]:
    up = game.up()
    return [subject for subject in up if game.plays(subject)] or up


def _unfinished(game: AnySystem) -> list[Subject]:
    """Whoever is up, and those whose turns that interrupts."""
    subjects = game.up()
    for turn in game.order():
        subjects.append(game.subject(turn.who))
        if turn.at is not None:
            break
    return subjects


def _marks(game: AnySystem, subjects: list[Subject]) -> list[object]:
    """What tells their turns from others. Hidden turns get no new board, so to a player they are all one."""
    return [(subject.id, subject.moves) if game.sees(subject) else "the GM" for subject in subjects] or [None]
