"""Running the rules away from both the event loop and the database's threads, so that a slow fight blocks neither."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from bot.futures import fail, succeed
from bot.store.fights import Place

log = logging.getLogger(__name__)
T = TypeVar("T")

_THREADS = 8  # They share one interpreter, so this many only ensures that a few stuck ones leave some free.


class TooSlow(Exception):
    """The rules did not finish a step in time. Nothing was changed."""


class RuleThreads:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "rules")
        self._overruns: dict[Place, Future[None]] = {}  # the steps that were given up on, and may still be running

    async def run(self, place: Place, step: Callable[[], T], seconds: float, *, despite_overrun: bool = False) -> T:
        """A thread can't be stopped, so a fight whose last step is still running normally gets no second one."""
        if self._overruns:
            self._overruns = {other: job for other, job in self._overruns.items() if not job.done()}
            if place in self._overruns and not despite_overrun:
                raise TooSlow
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T] = loop.create_future()

        def run_step() -> None:
            try:
                loop.call_soon_threadsafe(succeed, answer, step())
            except Exception as error:
                loop.call_soon_threadsafe(fail, answer, error)

        def give_up() -> None:
            log.warning("A step in channel %d took more than %.1f seconds", place.channel, seconds)
            self._overruns.setdefault(place, job)
            fail(answer, TooSlow())

        job = self._threads.submit(run_step)
        timer = loop.call_later(seconds, give_up)
        try:
            return await answer
        finally:
            timer.cancel()
