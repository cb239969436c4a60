"""Serving the event loop's requests to the database from other threads, and handing the answers back."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine

from bot.futures import fail, succeed
from bot.store.transactions import Connect, Job, transact

_MOST_TOGETHER = 32  # writes in one commit
_GATHERING = 0.025  # seconds between those commits under load. Fewer and fuller ones take less CPU and disk.


class Request(NamedTuple):
    job: Job
    answer: asyncio.Future[Any]
    may_share: bool = False  # its transaction, with the writes that wait beside it


HandOver = Callable[[Request], object]


def serve(connect: Connect, requests: list[Request], hand_over: HandOver | None = None) -> None:
    """Run the jobs in one transaction.

    If that is rolled back, each is run alone, so that none fails another: here, or by whoever it is handed over to.
    """
    try:
        results = transact(connect, [request.job for request in requests])
    except Exception as error:
        if requests[0].job.is_committing or (len(requests) == 1 and not hand_over):
            refuse(requests, error)
            return
    else:
        requests[0].answer.get_loop().call_soon_threadsafe(_succeed, requests, results)
        return
    for request in requests:
        if hand_over:
            hand_over(request)
        else:
            serve(connect, [request])


def refuse(requests: Sequence[Request], error: Exception) -> None:
    for request in requests:
        request.answer.get_loop().call_soon_threadsafe(fail, request.answer, error)


def _succeed(requests: Sequence[Request], results: Sequence[Any]) -> None:
    for request, result in zip(requests, results, strict=True):
        succeed(request.answer, result)


class WriteQueue:
    """One thread commits all the waiting writes together. They share their statements, and one wait for the disk."""

    def __init__(self, engine: Engine, hand_over: HandOver | None = None) -> None:
        self._engine, self._hand_over = engine, hand_over
        # It is kept, as fetching one from the pool costs as much as a query.
        self._connection: Connection | None = None
        self._waiting: deque[Request] = deque()
        self._writing = threading.Lock()  # Only the thread that holds it takes requests out of the queue.

    def add(self, request: Request) -> None:
        self._waiting.append(request)

    @property
    def is_being_served(self) -> bool:
        """If so, whatever has been added by now will be written too."""
        return self._writing.locked()

    def serve(self) -> None:
        """Write until nothing waits, which under load is never. If another thread is at it, leave it to that one."""
        while self._waiting and self._writing.acquire(blocking=False):
            try:
                self._serve_a_batch()
            finally:
                self._writing.release()

    def _serve_a_batch(self) -> None:
        waiting = self._waiting
        if not waiting:
            return
        batch = [waiting.popleft()]
        while batch[0].may_share and waiting and waiting[0].may_share and len(batch) < _MOST_TOGETHER:
            batch.append(waiting.popleft())
        if wanted := [request for request in batch if not request.job.is_abandoned]:
            serve(self._connected, wanted, self._hand_over)
        if 1 < len(batch) < _MOST_TOGETHER:  # The bot is busy but keeps up, so more are worth a short wait.
            time.sleep(_GATHERING)

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        self._connection = self._connection or self._engine.connect()
        try:
            yield self._connection
        except BaseException:
            self._disconnect()
            raise

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def close(self) -> None:
        """Drop what waits, and let a commit under way finish."""
        with self._writing:
            self._waiting.clear()
            self._disconnect()
