"""Running the rules away from both the event loop and the database's threads, so that a slow fight blocks neither."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from bot.store.fights import Place

log = logging.getLogger(__name__)
T = TypeVar("T")

_THREADS = 16  # They share one interpreter, so this many only ensures that a few stuck ones leave some free.


class TooSlow(Exception):
    """The rules did not finish a step in time. Nothing was changed."""


class RuleThreads:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "rules")
        self._overruns: dict[Place, Event] = {}  # Each is set when a step that was given up on finishes at last.

    async def run(self, place: Place, step: Callable[[], T], seconds: float, *, despite_overrun: bool = False) -> T:
        """A thread can't be stopped, so a fight whose last step is still running normally gets no second one."""
        self._overruns = {other: finished for other, finished in self._overruns.items() if not finished.is_set()}
        if place in self._overruns and not despite_overrun:
            raise TooSlow
        finished = Event()

        def run_step() -> T:
            try:
                return step()
            finally:
                finished.set()

        job = asyncio.get_running_loop().run_in_executor(self._threads, run_step)
        try:
            async with asyncio.timeout(seconds):
                # The shield lets a step that is still queued run all the same, so that `finished` is always set.
                return await asyncio.shield(job)
        except TimeoutError:
            log.warning("A step in channel %d took more than %.1f seconds", place.channel, seconds)
            self._overruns.setdefault(place, finished)
            raise TooSlow from None
