"""Taking a step back. It restores a stored state, so a later fix to a rule never rewrites a fight."""

from rules.model.refusal import Refusal
from rules.model.text import clipped
from rules.pace import waits
from rules.snapshot import restore
from rules.state import LastStep, Line
from rules.system import AnySystem

_SUMMARY = 80


def remember(game: AnySystem) -> None:
    """Note the step just played as the one to undo."""
    lines = [line for line in game.lines if line.kind != "note"]
    line = next((line for line in lines if line.public), lines[0] if lines else Line(""))
    summary = Line(clipped(line.public, _SUMMARY), "", clipped(line.private, _SUMMARY), line.seat)
    game.fight.last = LastStep(game.call.stamp, summary, game.seat, game.rolled, game.dequeued)


def undoable(game: AnySystem) -> LastStep:
    last = game.fight.last
    if last is None:
        raise Refusal("There is nothing to undo: no move has been made here yet.")
    if not game.is_gm and last.seat != game.seat:
        raise Refusal("The latest step was not yours, so only a GM can undo it. Ask this fight's GM.")
    if not game.is_gm and last.rolled:
        raise Refusal("Dice were rolled in that step, so only a GM can undo it. Ask this fight's GM.")
    return last


def undo(game: AnySystem) -> AnySystem:
    last = undoable(game)
    earlier = step_back(game, last)
    summary = last.summary
    public, private = (text and f"Undone: {text}" for text in (summary.public, summary.private))
    earlier.lines.append(Line(public, "", private, summary.seat))
    earlier.discreet = not public
    for who in filter(None, map(earlier.who.get, last.dequeued)):  # or it would play again at once
        who.clear_queue()
    return earlier


def step_back(game: AnySystem, last: LastStep) -> AnySystem:
    saved = game.call.recall(last.stamp - 1)
    if saved is None:
        raise Refusal(
            "That step is too old to undo. /init export still has the record, and /init start opens a new fight."
        )
    earlier = restore(saved, game.call)
    earlier.fight.gms, earlier.fight.step, earlier.fight.waits = game.fight.gms, game.fight.step, game.fight.waits
    earlier.weight = "lasting"
    if last.summary.public or _seen_up(earlier) != _seen_up(game):  # or a new due time would give a secret step away
        waits.restart(earlier)
    return earlier


def _seen_up(game: AnySystem) -> list[int]:
    return [subject.id for subject in game.up() if not subject.hidden]
