"""Players who are away, and who moves for them."""

from rules.commands import Away, Back
from rules.model.refusal import Refusal
from rules.model.text import seat_mark
from rules.reading.dates import read_until
from rules.reading.durations import DAY, write_duration
from rules.state import Absence
from rules.system import AnySystem


def go_away(game: AnySystem, command: Away) -> None:
    assert game.seat is not None
    if not any(who.owner is not None and game.plays(who) for who in game.fight.combatants):
        hint = "Share the fight with /init gm." if game.is_gm else "Use /init join first."
        raise Refusal(f"You have no combatant here for anyone to move. {hint}")
    standin = None if command.standin is None else game.call.seats.take(command.standin)
    if standin == game.seat:
        raise Refusal("You can't stand in for yourself. Name someone else, or nobody to have the bot move for you.")
    if standin in game.fight.away:
        raise Refusal("They are away too. Name someone else, or nobody to have the bot move for you.")
    until = read_until(command.until, game.now, game.fight.pace.timezone) if command.until.strip() else None
    game.fight.away[game.seat] = Absence(standin, until)
    span = f" for {write_duration(_roughly(until - game.now))}" if until else ""
    game.tell(None, f"{seat_mark(game.seat)} is away{span}. {seat_mark(standin)} moves for them.")
    for seat, absence in game.fight.away.items():
        if absence.standin == game.seat:
            game.tell(None, f"Meanwhile the bot moves for {seat_mark(seat)}.")


def _roughly(seconds: float) -> int:
    return round(seconds / 3600) * 3600 if seconds > DAY else round(seconds)


def come_back(game: AnySystem, command: Back) -> None:
    if game.seat not in game.fight.away:
        raise Refusal("You are not away. /away lets a stand-in, or the bot, move for you.")
    _end_absence(game, game.seat)


def end_absences(game: AnySystem) -> None:
    for seat, absence in list(game.fight.away.items()):
        if absence.until and absence.until <= game.now:
            _end_absence(game, seat)


def _end_absence(game: AnySystem, seat: int) -> None:
    del game.fight.away[seat]
    game.tell(None, f"{seat_mark(seat)} is back.")
