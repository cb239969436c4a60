"""The one path that a move takes: lock the channel, load, apply, commit. The caller then announces it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.clock import SECOND, now
from bot.service import quotas
from bot.store import fights, steps
from bot.store.database import PATIENCE, Conflict, Database, Session
from bot.store.fights import Place, StoredFight
from rules import engine
from rules.call import Call, Seats
from rules.commands import Command, End, LoadExport, Person, Start, Tick, Undo
from rules.engine import Outcome
from rules.export import load_export
from rules.model.refusal import Refusal
from rules.moves.buttons import OVER
from rules.reading.dice import Dice
from rules.snapshot import restore
from rules.system import AnySystem


class NoFight(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no fight in this channel. /init start opens one.")


class Press(NamedTuple):
    """A button: when it was offered, and which one it was."""

    as_of: int
    button: str
    on_board: bool = False  # it is on a public board, and not on a private menu or a form


@dataclass
class Played:
    place: Place
    stamp: int
    outcome: Outcome


@dataclass
class FightView:
    """A fight as one person may see it."""

    place: Place
    stored: StoredFight
    game: AnySystem
    as_of: int  # for buttons. The head's own stamp would tell when a secret move was made


class Referee:
    def __init__(self, database: Database, dice: Dice, on_due_time: Callable[[int], None]) -> None:
        self.dice = dice
        self.stopping = False
        self._database, self._on_due_time = database, on_due_time
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, place: Place) -> asyncio.Lock:
        """Hold this from before a move until its board is posted, so that boards come in the order of their moves."""
        if self.stopping:
            raise Refusal("The bot is restarting, and nothing was changed. Try again in a moment.")
        return self._locks.setdefault(place.channel, asyncio.Lock())

    @property
    def idle(self) -> bool:
        return not any(lock.locked() for lock in self._locks.values())

    async def play(
        self,
        place: Place,
        person: Person | None,
        command: Command,
        press: Press | None = None,
        patience: float = PATIENCE,
    ) -> Played:
        """Returns once the step is on disk."""
        if isinstance(command, Start | LoadExport):
            played = await self._open(place, person, command, patience)
        else:
            call = Call(person, Seats(), now(), self.dice)
            played = await self._database.write(_play, place, call, command, press, patience=patience)
        if due := _due_stamp(played.outcome):
            self._on_due_time(due)
        return played

    async def _open(self, place: Place, person: Person | None, command: Start | LoadExport, patience: float) -> Played:
        old = await self._database.read(_vacant, place, patience=patience)
        call = Call(person, Seats(), _stamp_after(old, now()), self.dice)
        if isinstance(command, Start):
            outcome, history = engine.start(command, call), b""
        else:  # checking a big file takes a while, and other fights need the database meanwhile
            outcome, history = await asyncio.to_thread(_read_export, command, call)
        return await self._database.write(_store_new, place, outcome, history, patience=patience)

    async def view(self, place: Place, person: Person | None, earlier: int = 0) -> FightView:
        return await self._database.read(_view, place, person, now(), earlier)

    async def awaiting(self, guild: int, person: Person, most: int) -> tuple[int, list[FightView]]:
        """How many fights in a server wait for someone, and the most urgent of them."""
        return await self._database.read(_awaiting, guild, person, most, now())

    async def expect_repost(self, place: Place) -> FightView:
        """The public's view, for a board that no step owes. Recovery will look for that board after a crash."""
        return await self._database.write(_expect_repost, place, now())


def _awaiting(session: Session, guild: int, person: Person, most: int, moment: int) -> tuple[int, list[FightView]]:
    places = fights.awaiting(session, guild, person)
    return len(places), [_view(session, place, person, moment) for place in places[:most]]


def _expect_repost(session: Session, place: Place, moment: int) -> FightView:
    view = _view(session, place, None, moment)
    for stamp in (view.stored.owed_stamp, view.as_of):
        fights.note_unrecorded(session, view.stored.id, stamp)
    return view


def _view(session: Session, place: Place, person: Person | None, moment: int, earlier: int = 0) -> FightView:
    stored = fights.earlier(session, place, earlier) if earlier else fights.current(session, place)
    if stored is None:
        raise Refusal("This channel has not had that many fights. Leave earlier out.") if earlier else NoFight
    as_of = max(moment - 1, stored.head)
    return FightView(place, stored, restore(stored.state, Call(person, Seats(dict(stored.seats)), as_of)), as_of)


def _play(session: Session, place: Place, asked: Call, command: Command, press: Press | None) -> Played:
    stored = fights.current(session, place)
    if stored is None:
        raise NoFight
    stamp = _stamp_after(stored, asked.stamp)
    if isinstance(command, Tick) and not (stored.due and stored.due <= stamp and not stored.owes_board):
        raise Refusal("Nothing is due.")  # a person or another process came first, or the last board isn't up yet
    call = Call(asked.person, Seats(dict(stored.seats)), stamp, asked.dice, partial(steps.state_at, session, stored.id))
    if press and press.as_of < stored.head:
        offered = call.recall(press.as_of)
        if offered is None or steps.was_pressed(
            session, stored.id, call.seats.find(call.person), press.as_of, press.button
        ):
            raise Refusal(OVER)
        if press.as_of < stored.owed_stamp or not isinstance(command, Undo):
            call.offered = offered
    outcome = engine.play(stored.state, command, call)
    size = _commit(session, place, stored, outcome, press)
    if call.person and not isinstance(command, End):
        quotas.require_space(session, place, stored.size, size)
    return Played(place, stamp, outcome)


def _stamp_after(stored: StoredFight | None, moment: int) -> int:
    return max(moment, stored.head + 1) if stored else moment


def _vacant(session: Session, place: Place) -> StoredFight | None:
    """The channel's ended fight, if it has one."""
    old = fights.current(session, place)
    if old and old.ended_at is None:
        raise Refusal("This channel already has a fight. /init status shows it, and /init end closes it.")
    return old


def _read_export(command: LoadExport, call: Call) -> tuple[Outcome, bytes]:
    outcome, history = load_export(command.text, call)
    return outcome, steps.encode_history(history)


def _store_new(session: Session, place: Place, outcome: Outcome, history: bytes) -> Played:
    old, stamp = _vacant(session, place), outcome.game.call.stamp
    if old and old.head >= stamp:
        raise Refusal("The fight in this channel changed just now, so nothing was opened. Try again.")
    quotas.require_room_for_a_fight(session, place)
    stored = fights.create(session, place, old)
    stored.size = steps.append_history(session, stored.id, history)
    _commit(session, place, stored, outcome, None)
    return Played(place, stamp, outcome)


def _commit(session: Session, place: Place, stored: StoredFight, outcome: Outcome, press: Press | None) -> int:
    """Append the step and move the head, with its due time, in one transaction. Returns the fight's new size."""
    game = outcome.game
    stamp = game.call.stamp
    row = steps.encode(
        stored.id, stamp, game.seat, press and steps.press_key(press.as_of, press.button), outcome.entry, outcome.saved
    )
    size = stored.size + steps.size_of(row)
    ended_at = (stored.ended_at or stamp) if game.fight.phase == "ended" else None
    told = stamp if outcome.board else stored.owed_stamp
    if not fights.move_head(session, stored, stamp, told, _due_stamp(outcome), ended_at, size, outcome.awaited):
        raise Conflict
    steps.append(session, row)
    fights.add_seats(session, place, stored, game.call.seats.people)
    return size


def _due_stamp(outcome: Outcome) -> int | None:
    return None if outcome.due is None else int(outcome.due * SECOND) + 1000  # a hair late, never early
