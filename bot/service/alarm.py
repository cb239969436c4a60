"""One timer for all fights: it sleeps until the earliest due time in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.clock import SECOND, now
from bot.store import clocks
from bot.store.database import Database, Unavailable
from bot.store.fights import Place

log = logging.getLogger(__name__)

LONGEST_SLEEP = 600 * SECOND  # The wall clock may jump, or another process may set a time that this one never hears of.
RETRY = 3 * SECOND
AT_ONCE = 8  # After an outage, this keeps a backlog under Discord's 50 requests a second.
SET_ASIDE = (
    "This fight's clock keeps failing, so it is stopped: there are no reminders or timeouts until someone moves. "
    "Nothing is lost. If it stops again, /init export saves the fight and /init end closes it."
)

Callback = Callable[[Place], Awaitable[None]]


class Alarm:
    def __init__(
        self, database: Database, serves: Callable[[int], bool], spawn: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._database, self._serves, self._spawn = database, serves, spawn
        self._callbacks: tuple[Callback, Callback] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = 0
        self._waiting: dict[Place, int] = {}  # with their due times, in the order in which they get their turns
        self._running: set[Place] = set()

    def start(self, on_due: Callback, on_set_aside: Callback) -> None:
        """`on_set_aside` is called once, when `on_due` has failed too often in a row for the same fight."""
        self._callbacks = (on_due, on_set_aside)
        self.set(now())

    def stop(self) -> None:
        self._callbacks = None
        self._waiting.clear()
        if self._timer:
            self._timer.cancel()

    def set(self, due: int) -> None:
        """Ring no later than this."""
        if not self._callbacks or (self._timer and self._set_for <= due):
            return
        if self._timer:
            self._timer.cancel()
        self._set_for = min(due, now() + LONGEST_SLEEP)
        self._timer = asyncio.get_running_loop().call_later(max(0, self._set_for - now()) / SECOND, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._spawn(self._find_due())

    async def _find_due(self) -> None:
        moment = now()
        self.set(moment + LONGEST_SLEEP)
        try:
            due, following = await self._database.read(clocks.due, moment)
        except Unavailable:
            self.set(now() + RETRY)
            return
        if following:
            self.set(following)
        self._waiting |= {place: at for place, at in due if self._serves(place.guild)}
        self._start_turns()

    def _start_turns(self) -> None:
        """A fight has one turn at a time. If it falls due again, it waits behind all that fell due before."""
        while self._callbacks and len(self._running) < AT_ONCE:
            place = next((place for place in self._waiting if place not in self._running), None)
            if place is None:
                return
            self._running.add(place)
            self._spawn(self._take_turn(place, self._waiting.pop(place), *self._callbacks))

    async def _take_turn(self, place: Place, due: int, on_due: Callback, on_set_aside: Callback) -> None:
        try:
            if not await self._succeeds(on_due, place):
                await self._count_failure(place, due, on_set_aside)
        except Unavailable:  # That is no fault of this fight's.
            self.set(now() + RETRY)
        finally:
            self._running.discard(place)
            self._start_turns()

    async def _succeeds(self, on_due: Callback, place: Place) -> bool:
        try:
            await on_due(place)
        except Unavailable:
            raise
        except Exception:
            log.exception("The clock of the fight in channel %d failed", place.channel)
            return False
        return True

    async def _count_failure(self, place: Place, due: int, on_set_aside: Callback) -> None:
        retry_at = now() + RETRY
        if await self._database.write(clocks.note_failure, place, due, retry_at):
            log.error("The fight in channel %d is set aside until someone moves", place.channel)
            await on_set_aside(place)
        else:
            self.set(retry_at)
