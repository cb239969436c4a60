"""/away and /back. An absence is a standing instruction, which an undo passes over."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from rules.model.fight import Absence, Wait
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.seats import Person
from rules.model.text import listed, seat_mark
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.whose import own
from rules.play import waits
from rules.play.game import Game, Weight
from rules.play.instructions import drop_instructions
from rules.play.people import is_away, present
from rules.reading.dates import read_until
from rules.reading.durations import DAY, write_duration

_HOUR = 3600
_OR_THE_BOT = "Name someone else, or nobody to have the bot move for you."
_UNTIL = Option(
    "Such as 3d, tomorrow, Monday or 12 Jan; until /back unless given",
    Shown.IF_TOLD,
    box="Until when? Empty: until you're back",
    example="Monday",
)
_STANDIN = Option(
    "Who moves, and is pinged, for you. With none, the bot holds or passes at once",
    Shown.IF_TOLD,
    box="Your stand-in, if any",
    example="With none, the bot moves for a player, and NPCs wait",
    person=True,
)


class Away(Command):
    """Let a stand-in or the bot move for you. A GM isn't pinged, and the NPCs wait"""

    key = "away"
    position = 60
    weight = Weight.LASTING
    catches_up = False
    form_title = "Go away for a while"

    until: Annotated[str, _UNTIL] = ""
    standin: Annotated[Person | None, _STANDIN] = None

    def check(self, game: Game) -> Apply:
        if not game.viewer.is_gm and not own(game):
            raise Refusal("You have no combatant here for anyone to move. Use /init join first.")
        if self.standin == game.call.person:
            raise Refusal(f"You can't stand in for yourself. {_OR_THE_BOT}")
        if is_away(game, game.call.seats.find(self.standin)):
            raise Refusal(f"They are away too. {_OR_THE_BOT}")
        is_a_gm = game.call.seats.find(self.standin) in game.fight.gms
        if self.standin is not None and not is_a_gm and not _is_a_player(game):
            raise Refusal(
                "Only a GM can stand in for a GM, as that shows them the fight's secrets. Make them one with /init gm "
                "first, or name nobody, and the NPCs wait for you."
            )
        until = read_until(self.until, game.now, game.fight.pace.timezone) if self.until.strip() else None
        return partial(self._go_away, game, until)

    def _go_away(self, game: Game, until: float | None) -> None:
        seat = game.viewer.seat
        assert seat is not None
        standin = None if self.standin is None else game.call.seats.take(self.standin)
        is_on_the_board = game.viewer.is_gm  # with the date
        span = f" for {write_duration(_roughly(until - game.now))}" if until and not is_on_the_board else ""
        meanwhile = [f"{seat_mark(standin)} moves for them."] if _is_a_player(game) else []
        old, game.fight.away[seat] = game.fight.away.get(seat), Absence(standin, until)
        if standin in game.fight.late:  # or the bot would at once make the move that she is asked to
            game.fight.late.remove(standin)
        if game.viewer.is_gm:
            meanwhile.append(_who_runs_the_fight(game))
        game.story.announce(" ".join([f"{seat_mark(seat)} is away{span}.", *meanwhile]))
        if old and old.standin != standin:
            _dismiss_standin(game, seat, old)
        for other, absence in game.fight.away.items():
            if absence.standin == seat and any(who.owner == other for who in game.fight.combatants):
                game.story.announce(f"Meanwhile the bot moves for {seat_mark(other)}.")

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        seat = game.viewer.seat
        if not is_away(game, seat) and (game.viewer.is_gm or any(who.owner == seat for who in game.fight.combatants)):
            yield cls().offer(cls.form_title, "form")


class Back(Command):
    """End your /away, see what you missed, and move for yourself again"""

    key = "back"
    position = 60
    weight = Weight.LASTING
    catches_up = False
    shows_what_was_missed = True

    def check(self, game: Game) -> Apply:
        seat = game.viewer.seat
        if seat is None or not is_away(game, seat):
            raise Refusal("You are not away. /away lets a stand-in, or the bot, move for you.")
        return partial(end_absence, game, seat)

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer("I'm back")] if is_away(game, game.viewer.seat) else []


def end_absence(game: Game, seat: int) -> None:
    game.story.announce(f"{seat_mark(seat)} is back.")
    _dismiss_standin(game, seat, game.fight.away.pop(seat))
    if seat in game.fight.gms:
        _call_back(game, seat)


def _call_back(game: Game, gm: int) -> None:
    """She is pinged for what has waited for her, and its reminder counts from now."""
    for ask in waits.asks(game):
        seats, wait = waits.seats_for(game, ask), waits.wait_for(game, ask)
        if gm in seats:
            game.step.called.add(gm)
        if wait and present(game, seats) == [gm]:
            waits.set_wait(game, ask, Wait(game.now, used=wait.used))


def _is_a_player(game: Game) -> bool:
    """A GM may also have a character, or stand in for one."""
    return any(who.owner is not None for who in own(game))


def _who_runs_the_fight(game: Game) -> str:
    if others := [seat for seat in present(game, game.fight.gms) if not game.call.seats.is_empty(seat)]:
        return f"The fight goes on with {listed(map(seat_mark, others))} as GM."
    return "The NPCs' orders play on. Their other moves wait."


def _dismiss_standin(game: Game, seat: int, absence: Absence) -> None:
    for who in game.fight.combatants:
        if who.owner == seat and absence.standin is not None:
            drop_instructions(game, who, "as it was the stand-in's", given_by=absence.standin)


def _roughly(seconds: float) -> int:
    return round(seconds / _HOUR) * _HOUR if seconds > DAY else round(seconds)
