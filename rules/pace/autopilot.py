"""What the bot does by itself: queued moves, moves for the absent, reminders and timeouts."""

from rules.commands import Pause, Resume, Tick
from rules.kit.declarations import NOTHING, declaring
from rules.model.refusal import Refusal, objection, perform
from rules.model.text import listed
from rules.pace import waits
from rules.pace.away import end_absences
from rules.pace.queue import play_queued
from rules.pace.reactions import ask_planned_targets, close_expired, is_absent
from rules.pace.waits import Ask
from rules.rounds import advance, roll_what_is_due
from rules.state import Combatant
from rules.system import AnySystem

TIMEOUTS_IN_A_ROW = 3


def play_on(game: AnySystem) -> None:
    """Go on until a person has to move. Each pass uses up a turn, and one command starts at most one round."""
    while True:
        advance(game)
        if not game.running:
            return
        turn = game.current()
        if turn and turn.at is not None and (who := game.who.get(turn.who)):
            who.passes_all = False
        ask_planned_targets(game)
        if not play_queued(game) and not _move_for_someone_absent(game):
            return


def _move_for_someone_absent(game: AnySystem) -> bool:
    for ask in waits.asks(game) if game.fight.away else ():
        if isinstance(ask.who, Combatant) and is_absent(game, ask.who):
            _move_for(game, ask, ask.who)
            return True
    return False


def _move_for(game: AnySystem, ask: Ask, who: Combatant) -> None:
    if ask.what == "roll":
        roll_what_is_due(game, by_bot=True, among=[who])
    elif declarations := declaring(game):
        perform(declarations.seal(who, NOTHING))
    elif game.holds_at_deadline and not objection(game.hold(who, "")):
        perform(game.hold(who, ""))
    else:
        game.pass_turn(who)


def tick(game: AnySystem, command: Tick) -> None:
    game.weight = "aside"
    end_absences(game)
    close_expired(game)
    awaited = waits.asks(game)
    if waits.lost_an_answer(game, awaited):
        game.tell(None, "The time for answers is up.")
    if overdue := [ask for ask in awaited if not ask.actor and _has_come(game, waits.deadline(game, ask))]:
        _time_out(game, overdue)
    elif late := [ask for ask in awaited if _has_come(game, waits.reminder(game, ask))]:
        _remind(game, late)


def _has_come(game: AnySystem, moment: float | None) -> bool:
    return moment is not None and moment <= game.now


def _remind(game: AnySystem, late: list[Ask]) -> None:
    names = dict.fromkeys(ask.who.name if ask.who else "the GM" for ask in late)
    game.tell(None, f"A reminder for {listed(names)}.", "reminder")
    for ask in late:
        game.called.update(waits.seats_for(game, ask))
        if wait := waits.wait_for(game, ask):
            wait.reminded = True


def _time_out(game: AnySystem, overdue: list[Ask]) -> None:
    fight, this_round = game.fight, game.fight.round
    game.weight = "move"
    game.tell(None, f"Time is up for {listed(ask.who.name for ask in overdue if ask.who)}.")
    for ask in overdue:
        if isinstance(ask.who, Combatant) and fight.round == this_round and ask in waits.asks(game):
            _move_for(game, ask, ask.who)
            advance(game)
    fight.timeouts += 1
    if fight.timeouts >= TIMEOUTS_IN_A_ROW:
        fight.paused = True
        game.tell(None, f"That is {TIMEOUTS_IN_A_ROW} timeouts in a row, so the clock pauses until someone moves.")


def pause(game: AnySystem, command: Pause) -> None:
    pace = game.fight.pace
    if not (pace.deadline or pace.remind or pace.window) or not game.running:
        raise Refusal("No clock is running.")
    game.weight, game.fight.paused = "chatter", True
    game.tell(None, "The bot could not post here, so the clock pauses until someone moves.")


def resume(game: AnySystem, command: Resume) -> None:
    game.weight = "chatter"
    waits.start_again(game, after=command.unseen_after / 1e6)
