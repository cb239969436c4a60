"""One function is the game: a saved state, a command and dice give a new state and what happened, or a refusal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules import commands
from rules.call import Call
from rules.model.refusal import Refusal
from rules.moves import arrivals, corrections, harm, rolls, rosters, running, timers, turns, undo
from rules.moves.buttons import require_fresh
from rules.pace import autopilot, away, queue, settings, waits
from rules.snapshot import restore, save
from rules.state import Entry, Line
from rules.story import public_story
from rules.system import AnySystem
from rules.view.board import Board, build_board

_HANDLERS: dict[type[commands.Command], Callable[[AnySystem, Any], None]] = {
    commands.Join: arrivals.join,
    commands.Add: arrivals.add,
    commands.LoadTable: rosters.load_table,
    commands.Edit: corrections.edit,
    commands.Remove: corrections.remove,
    commands.Begin: running.begin,
    commands.Skip: running.skip,
    commands.SetGm: running.set_gm,
    commands.End: running.end,
    commands.RollInitiative: rolls.roll_initiative,
    commands.RollDice: rolls.roll_dice,
    commands.Move: turns.make_move,
    commands.Damage: harm.damage,
    commands.Heal: harm.heal,
    commands.AddEffect: harm.add_effect,
    commands.RemoveEffect: harm.remove_effect,
    commands.SetTimer: timers.set_timer,
    commands.SetPace: settings.set_pace,
    commands.Queue: queue.queue,
    commands.ClearQueue: queue.clear_queue,
    commands.Away: away.go_away,
    commands.Back: away.come_back,
    commands.Tick: autopilot.tick,
    commands.Pause: autopilot.pause,
    commands.Resume: autopilot.resume,
}


@dataclass
class Outcome:
    game: AnySystem  # as the caller now sees it
    saved: bytes
    entry: Entry  # for the log
    story: list[Line]  # for the channel
    board: Board | None  # the new public board, if players see a change
    awaited: set[int]  # seats
    pinged: set[int]
    due: float | None  # when the fight next needs a Tick


def start(command: commands.Start, call: Call) -> Outcome:
    return conclude(running.open_fight(command, call), None)


def play(saved: bytes, command: commands.Command, call: Call) -> Outcome:
    game = restore(saved, call)
    require_fresh(game, command)
    last = game.fight.last
    if isinstance(command, commands.Undo):
        return conclude(undo.undo(game), saved, undoes=last.stamp if last else None)
    if game.fight.phase == "ended" and call.person is not None:
        raise Refusal("This fight has ended. /init start opens a new one, and a GM's /init undo brings this one back.")
    if isinstance(command, commands.Pause) and last and last.stamp == command.retract and last.seat is None:
        game = undo.step_back(game, last)
        autopilot.pause(game, command)
        return conclude(game, saved, undoes=last.stamp)
    _HANDLERS[type(command)](game, command)
    if game.weight != "chatter":
        autopilot.play_on(game)
    return conclude(game, saved)


def conclude(game: AnySystem, before: bytes | None, undoes: int | None = None) -> Outcome:
    """Count the step, start the waits that it brings, and work out what players have to be shown."""
    fight = game.fight
    game.call.seats.require_room()
    if game.weight == "aside" and game.dequeued:
        game.weight = "move"
    if game.weight == "move":
        undo.remember(game)
    fight.step += game.weight in ("move", "lasting")

    awaited = waits.asks(game)
    fresh = waits.refresh(game, awaited)
    told = public_story(game.lines, fight.combatants)
    if game.seat is not None and game.weight != "chatter":
        if fight.paused and (told or fresh):  # not for a secret move, which a restarted clock would give away
            waits.restart(game)
        fight.timeouts = 0

    board = None
    if game.weight != "chatter":
        board = build_board(game.in_public(), awaited=awaited)
        if not told and before and board == build_board(restore(before, game.call).in_public()):
            board = None
    pinged = game.called.union(*(waits.seats_for(game, ask) for ask in fresh)) - {game.seat}
    seats = waits.awaited_seats(game, awaited)
    return Outcome(
        game, save(fight), Entry(game.lines, undoes), told, board, seats, pinged, waits.next_due(game, awaited)
    )
