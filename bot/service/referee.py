"""The one path that a move takes: read the fight, play the rules, save the step. The caller then announces it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from msgspec import Struct
from sqlalchemy import Connection

from bot.clock import now
from bot.files.exports import check_export
from bot.service import presses, saving, sequels, views
from bot.service.due_times import DueTimes
from bot.service.history import StoredHistory
from bot.service.posted_boards import PostedBoards
from bot.service.presses import Press, UnknownBoard
from bot.service.recent_fights import RecentFights
from bot.service.rule_threads import RuleThreads, TooSlow
from bot.service.saving import Accepted, NextStep
from bot.service.views import FightView, NoFight
from bot.store import boards, retention
from bot.store.database import PATIENCE, Database, Unavailable
from bot.store.engines import erase_write_ahead_log
from bot.store.fights import Place, StoredFight
from bot.worker import run_in_worker
from rules import (
    Call,
    Command,
    Dice,
    End,
    LoadExport,
    NextFight,
    Opening,
    Outcome,
    Person,
    Refusal,
    Seats,
    Start,
    Tick,
    load_export,
    play_command,
    start_fight,
    start_next_fight,
)

__all__ = ["FightView", "NoFight", "Played", "Press", "Referee", "UnknownBoard"]

_LEAST_PATIENCE = 0.2  # seconds, for each stage of a move
_ATTEMPTS = 20


class Played(Struct):
    place: Place
    stamp: int
    outcome: Outcome
    follows: int | None = None  # the step before it that needed a board
    unposted_stamp: int | None = None  # the same, if that board has not been posted


class _Move(Struct):
    """What stays the same however often a move has to be tried."""

    place: Place
    person: Person | None
    command: Command
    press: Press | None
    time_left: Callable[[], float]


class Referee:
    def __init__(self, database: Database, dice: Dice, on_due_time: Callable[[int], None]) -> None:
        self.dice = dice
        self.stopping = False
        self.posted_boards = PostedBoards()
        self.recent_fights = RecentFights(self.posted_boards)
        self._database, self._on_due_time = database, on_due_time
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._rules = RuleThreads(database)
        self._due_times = DueTimes()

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
        command: Command | Opening,
        press: Press | None = None,
        patience: float = PATIENCE,
    ) -> Played:
        """Returns once the step is on disk. `person` is None for the bot's own steps."""
        try:
            if isinstance(command, NextFight):
                return await self._open_next(place, person, command, press, patience)
            if isinstance(command, Start | LoadExport):
                return await self._open(place, person, command, patience)
            return await self._move(_Move(place, person, command, press, _countdown(patience)))
        except TooSlow:
            if person is None:
                raise
            raise Refusal(
                "That took the bot too long to work out, so nothing was changed. Try again in a moment, or with fewer "
                "combatants at once. A GM's /init end still works."
            ) from None

    async def _move(self, move: _Move) -> Played:
        recent = self.recent_fights.take(move.place)
        if recent and move.person is not None and (move.press is None or presses.is_fresh(recent, move.press)):
            with suppress(Refusal):  # It may be a refusal only in the copy, so the database has the last word.
                if played := await self._try_move(move, recent, None):
                    return played
        for _ in range(_ATTEMPTS):
            stored, offered = await self._database.read(_read_move, move, patience=move.time_left())
            self.posted_boards.add_to(move.place, stored)
            if played := await self._try_move(move, stored, offered):
                return played
        raise Unavailable

    async def _try_move(self, move: _Move, stored: StoredFight, offered: bytes | None) -> Played | None:
        """Returns None if another process saved a step first. The move then has to be played again, on top of it."""
        place, command, stamp = move.place, move.command, _next_stamp(stored)
        if isinstance(command, Tick) and not _is_due(stored, stamp):
            raise Refusal("Nothing is due.")
        history = StoredHistory(self._database, stored.id)
        call = Call(move.person, Seats(dict(stored.seats)), stamp, self.dice, history, offered)

        def play() -> NextStep:
            outcome = play_command(stored.state, command, call)
            return NextStep(place, stored, self._accept(command, outcome, move.press, stored.due))

        ends = isinstance(command, End)
        saved = await self._rules.play_and_save(place, play, saving.save_step, move.time_left(), despite_overrun=ends)
        if saved is None:
            return None
        self.recent_fights.keep(place, saved.fight)
        return self._played(place, saved.accepted, stored)

    async def _open(self, place: Place, person: Person | None, command: Start | LoadExport, patience: float) -> Played:
        old = await self._database.read(saving.require_vacant, place, patience=patience)
        call = Call(person, Seats(), _next_stamp(old), self.dice)
        text, loaded_log = "", None
        if isinstance(command, LoadExport):
            text, loaded_log = await run_in_worker(check_export, command.text, person, call.stamp)
            patience += PATIENCE

        def play() -> Accepted:
            outcome = start_fight(command, call) if isinstance(command, Start) else load_export(text, call)[0]
            return self._accept(command, outcome)

        def save(connection: Connection, accepted: Accepted) -> Accepted:
            saving.save_first_step(connection, place, accepted, loaded_log)
            return accepted

        return self._played(place, await self._rules.play_and_save(place, play, save, patience))

    async def _open_next(
        self, place: Place, person: Person | None, command: NextFight, press: Press | None, patience: float
    ) -> Played:
        time_left = _countdown(patience)
        source, old = await self._database.read(
            sequels.read_fights, place, person, command, press, patience=time_left()
        )
        call = Call(person, Seats(), _next_stamp(old), self.dice)

        def play() -> Accepted:
            return self._accept(
                command, start_next_fight(command, source.state, Seats(dict(source.seats)), call), press
            )

        def save(connection: Connection, accepted: Accepted) -> Accepted:
            sequels.save(connection, place, command, source, accepted)
            return accepted

        return self._played(place, await self._rules.play_and_save(place, play, save, time_left()))

    def _accept(
        self, command: Command | Opening, outcome: Outcome, press: Press | None = None, old_due: int | None = None
    ) -> Accepted:
        due = self._due_times.after_step(outcome.stamp, outcome.due, old_due)
        return Accepted.of(command, outcome, press.key if press else None, due)

    def _played(self, place: Place, accepted: Accepted, before: StoredFight | None = None) -> Played:
        if accepted.due:
            self._on_due_time(accepted.due)
        played = Played(place, accepted.step.stamp, accepted.outcome)
        if before:
            played.follows = before.owed_stamp
            played.unposted_stamp = before.owed_stamp if before.is_behind else None
        return played

    async def view(self, place: Place, person: Person | None, earlier: int = 0) -> FightView:
        """The channel's fight, or an `earlier` one there, as a person may see it. None stands for the public."""
        fight = await self._database.read(views.read_view, place, person, now(), earlier)
        self.posted_boards.add_to(place, fight.stored)
        return fight

    async def awaiting(self, guild: int, person: Person, most: int) -> tuple[int, list[FightView]]:
        """How many fights in a server wait for someone, and the most urgent of them."""
        return await self._database.read(views.read_awaiting, guild, person, most, now())

    async def expect_repost(self, place: Place) -> FightView:
        """The public's view, for a board that no step owes. Recovery will look for that board after a crash."""
        view = await self.view(place, None)
        await self._database.write(boards.note_repost, place, view.stored, view.as_of)
        return view

    async def forget(self, person: Person) -> tuple[int, int]:
        """Remove a person's id from everything. Returns how many characters and fights had it."""
        moment = now()
        counts = await self._database.write_alone(retention.forget, person, moment)
        self.recent_fights.clear()
        self._on_due_time(moment)
        if any(counts):
            with suppress(Unavailable):  # The next sweep does it too.
                await self._database.write_alone(erase_write_ahead_log)
        return counts


def _read_move(connection: Connection, move: _Move) -> tuple[StoredFight, bytes | None]:
    """The fight, and for an older button the state that it was offered in."""
    stored = views.current_fight(connection, move.place)
    if move.press is None:
        return stored, None
    seat = Seats(stored.seats).find(move.person)
    return stored, presses.check(connection, move.place, stored, seat, move.press, move.command)


def _next_stamp(stored: StoredFight | None) -> int:
    """A step comes after the one before it, even if the machine's clock has been set back."""
    return max(now(), stored.head + 1) if stored else now()


def _is_due(stored: StoredFight, stamp: int) -> bool:
    """A person or another process may have come first. The clock also stands while a board is owed."""
    return stored.due is not None and stored.due <= stamp and not stored.owes_board


def _countdown(seconds: float) -> Callable[[], float]:
    """Shares one allowance of time among the stages of a move."""
    end = time.monotonic() + seconds
    return lambda: max(end - time.monotonic(), _LEAST_PATIENCE)
