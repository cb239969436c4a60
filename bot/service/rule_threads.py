"""Running the rules away from both the event loop and the database's threads, so that a slow fight blocks neither."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from msgspec import Struct
from sqlalchemy import Connection

from bot.store.database import Database, Unavailable
from bot.store.fights import Place

log = logging.getLogger(__name__)
T = TypeVar("T")
Saved = TypeVar("Saved")

_THREADS = 4  # They share one interpreter, so this many only ensures that a slow step or two leave some free.


class TooSlow(Exception):
    """The rules did not finish a step in time. Nothing was changed."""


class _Step(Struct, Generic[T]):
    play: Callable[[], T]
    is_running: bool = False

    def run(self) -> T:
        self.is_running = True
        try:
            return self.play()
        finally:
            self.is_running = False


class _Threads:
    """A pool's threads take turns. A quiet bot is quicker with just one, whose memory stays in the CPU's cache."""

    def __init__(self) -> None:
        self._first, self._others = ThreadPoolExecutor(1, "rules"), ThreadPoolExecutor(_THREADS - 1, "more rules")
        self._on_the_first: Future[None] | None = None

    def start(self, work: Callable[[], None]) -> None:
        if self._on_the_first is None or self._on_the_first.done():
            self._on_the_first = self._first.submit(work)
        else:  # Nothing may wait for the first, which under load can go on saving others' steps for ever.
            self._others.submit(work)

    def abandon(self) -> None:
        self._first.shutdown(wait=False)
        self._others.shutdown(wait=False)


class RuleThreads:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads = _Threads()
        self._overruns: dict[Place, _Step[Any]] = {}  # the steps that were given up on, and may still be running

    async def play_and_save(
        self,
        place: Place,
        play: Callable[[], T],
        save: Callable[[Connection, T], Saved],
        seconds: float,
        *,
        despite_overrun: bool = False,
    ) -> Saved:
        """A thread can't be stopped, so a fight whose last step is still running normally gets no second one."""
        if self._overruns:
            self._overruns = {other: step for other, step in self._overruns.items() if step.is_running}
            if place in self._overruns and not despite_overrun:
                raise TooSlow
        step = _Step(play)
        try:
            return await self._database.prepare_and_write(self._threads.start, step.run, save, seconds)
        except Unavailable:
            if not step.is_running:
                raise
        log.warning("A step in channel %d took more than %.1f seconds", place.channel, seconds)
        self._overruns.setdefault(place, step)
        self._threads.abandon()  # The step may never end, so it is left behind with its threads.
        self._threads = _Threads()
        raise TooSlow
