"""A second process for slow work on files. In a thread, that work would take the interpreter from every channel."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from bot.logs import set_up_logging
from rules import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_MEMORY = 512 << 20
_TOO_MUCH = "That file needs more memory or time than the bot allows, so nothing was changed. Try a smaller one."
_ATTEMPTS = 2  # The first may find a process that died for a reason that has nothing to do with this job.


class Worker:
    """Runs one job at a time. Its process starts with the first job, and stops when it has been idle for a while."""

    def __init__(self, idle_seconds: float = 60, job_seconds: float = 30) -> None:
        self._idle_seconds, self._job_seconds = idle_seconds, job_seconds
        # Only this thread touches the pool, so jobs wait their turn here and a dead process fails just one of them.
        self._queue = ThreadPoolExecutor(1, "worker")
        self._pool: ProcessPoolExecutor | None = None
        self._idle_timer: threading.Timer | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """The job must be safe to run twice. Its arguments, and its result or refusal, are pickled."""
        return await asyncio.get_running_loop().run_in_executor(self._queue, self._run, job, arguments)

    def _run(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            for _ in range(_ATTEMPTS):
                try:
                    return self._started().submit(_do_job, job, arguments, self._job_seconds).result()
                except BrokenProcessPool:
                    log.warning("The worker process died, or was stopped for taking too long")
                    self._stop()
            raise Refusal(_TOO_MUCH)
        finally:
            self._idle_timer = threading.Timer(self._idle_seconds, self._queue.submit, [self._stop])
            self._idle_timer.daemon = True
            self._idle_timer.start()

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A fork would inherit the bot's sockets, and any lock that one of its threads was holding.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_process)
        return self._pool

    def _stop(self) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None


run_in_worker = Worker().run
"""Run a job in the one worker that this whole process shares."""


def _prepare_process() -> None:
    set_up_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches both processes, and the bot stops this one itself.
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    _cap_memory()


def _cap_memory() -> None:
    """A small spreadsheet can make its library ask for gigabytes. Then this process fails, and not the machine."""
    if sys.platform == "linux":  # No other system enforces it.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The host has set a lower cap.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _exit_with_the_bot() -> None:
    """A bot that is killed has no chance to stop its worker."""
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)


def _do_job(job: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
    # A job that never ends would block everyone's files, so this logs where it is stuck and ends the process.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job(*arguments)
    except Refusal:
        raise
    except MemoryError:
        raise Refusal(_TOO_MUCH) from None
    except Exception:
        log.exception("A job failed in the worker process")  # Only this process knows the place in the code.
        raise
    finally:
        faulthandler.cancel_dump_traceback_later()
