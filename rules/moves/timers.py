"""Timed items. The system decides what a tick is."""

from rules.commands import SetTimer
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean_name, whole_number
from rules.names import claim
from rules.state import Combatant, Timer
from rules.system import AnySystem


def set_timer(game: AnySystem, command: SetTimer) -> None:
    setter = next((who for who in game.up() if isinstance(who, Combatant) and game.plays(who)), None)
    if setter is None:
        game.require_gm("set a timer out of turn")
    if command.at is not None:
        game.require_gm("choose a timer's score with at")
        whole_number(command.at, "A timer's score", -limits.NUMBER)
    if len(game.fight.timers) >= limits.TIMERS:
        raise Refusal(f"A fight can have at most {limits.TIMERS} timers. Remove one with /init remove.")
    label = clean_name(command.label, "A label")
    claim(game, label, command.hidden)
    ticks = whole_number(command.ticks, "Ticks")
    timer = Timer(game.new_id(), label, hidden=command.hidden, setter=game.seat, ticks=ticks)
    game.wind(timer, setter if command.at is None else None, command.at)
    game.fight.timers.append(timer)
    by = setter.name if setter and setter.owner is not None and not setter.hidden else "The GM"
    text = f"{by} sets a timer: {label}, {game.timer_note(timer)}."
    if timer.hidden:
        game.tell_caller(text)
    else:
        game.tell(timer, text)
    game.discreet |= timer.hidden or bool(setter and setter.hidden)


def go_off(game: AnySystem, timer: Timer) -> None:
    game.tell(timer, f"{timer.name} goes off.")
    game.withdraw(timer, for_good=True)
    game.fight.timers.remove(timer)
