"""A button belongs to the turn or roll that it was offered for, and works until that is over."""

from rules.commands import Command, Move, RollInitiative, Skip, Undo
from rules.refusal import Refusal
from rules.snapshot import restore
from rules.system import AnySystem

OVER = "That button was for a moment that is over. Use the newest board, or /init status."


def require_fresh(game: AnySystem, command: Command) -> None:
    if game.call.offered is None or not isinstance(command, Move | RollInitiative | Skip | Undo):
        return
    then = restore(game.call.offered, game.call)
    if isinstance(command, Undo) or _occasions(game, command)[0] not in _occasions(then, command):
        raise Refusal(OVER)


def _occasions(game: AnySystem, command: Command) -> list[object]:
    fight = game.fight
    if isinstance(command, RollInitiative):
        return [fight.round]
    up = game.up() if fight.phase == "acting" or isinstance(command, Skip) else []
    turns = [subject for subject in up if game.plays(subject)] or up
    return [(fight.round, fight.phase, subject.id, subject.moves) for subject in turns] or [(fight.round, fight.phase)]
