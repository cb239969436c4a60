"""One timer for all fights: it sleeps until the earliest due time in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.clock import SECOND, now
from bot.store import fights
from bot.store.database import Database, Unavailable
from bot.store.fights import Place

log = logging.getLogger(__name__)

LONGEST_SLEEP = 600 * SECOND  # in case the wall clock jumps, or a process that this one replaced set a time
RETRY = 3 * SECOND
AT_ONCE = 8  # after an outage, keeps a backlog under Discord's 50 requests a second


class Alarm:
    def __init__(
        self, database: Database, serves: Callable[[int], bool], spawn: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._database, self._serves, self._spawn = database, serves, spawn
        self._on_due: Callable[[Place], Awaitable[None]] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = 0
        self._waiting: dict[Place, int] = {}
        self._failed: dict[Place, int] = {}  # due times that are not tried again
        self._workers = 0

    def start(self, on_due: Callable[[Place], Awaitable[None]]) -> None:
        self._on_due = on_due
        self.set(now())

    def stop(self) -> None:
        self._on_due = None
        self._waiting.clear()
        if self._timer:
            self._timer.cancel()

    def set(self, due: int) -> None:
        """Ring no later than this."""
        if not self._on_due or (self._timer and self._set_for <= due):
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
            due, following = await self._database.read(fights.due, moment)
        except Unavailable:
            self.set(now() + RETRY)
            return
        if following:
            self.set(following)
        self._waiting |= {place: at for place, at in due if self._serves(place.guild) and self._failed.get(place) != at}
        for _ in range(min(len(self._waiting), AT_ONCE - self._workers)):
            self._workers += 1
            self._spawn(self._work())

    async def _work(self) -> None:
        while self._waiting and self._on_due:
            place = next(iter(self._waiting))
            at = self._waiting.pop(place)
            try:
                await self._on_due(place)
            except Unavailable:
                self.set(now() + RETRY)
            except Exception:
                self._failed[place] = at
                log.exception("The clock of the fight in channel %d failed, and waits for its next move", place.channel)
        self._workers -= 1
