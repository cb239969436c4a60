"""The database as the event loop uses it: transactions in threads, with a limit on how long anyone waits."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from bot.futures import fail
from bot.store.engines import make_engine, read_url
from bot.store.migrate import migrate
from bot.store.requests import Request, refuse, serve
from bot.store.transactions import Access, Job, Unavailable, Unconfirmed, transact
from bot.store.writers import POSTGRESQL_WRITERS, PostgresqlWriters, SqliteWriters

__all__ = ["PATIENCE", "Database", "Unavailable", "Unconfirmed", "open_database"]

log = logging.getLogger(__name__)
T = TypeVar("T")
Prepared = TypeVar("Prepared")

PATIENCE = 1.7  # seconds, which leaves time to refuse within Discord's three
_READERS = 2


class Database:
    """Each method calls `work(connection, *arguments)` in a transaction, and gives up after `patience` seconds."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writers = SqliteWriters(engine) if engine.dialect.name == "sqlite" else PostgresqlWriters(engine)
        self._readers = ThreadPoolExecutor(_READERS, "read")

    async def read(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        request = _request(Job(Access.READ, work, arguments))
        self._readers.submit(serve, self._engine.connect, [request])
        result: T = await _answer_to(request, patience)
        return result

    def read_blocking(self, work: Callable[..., T], *arguments: Any) -> T:
        """Read in the calling thread, which must not be the event loop's."""
        result: T = transact(self._engine.connect, [Job(Access.READ, work, arguments)])[0]
        return result

    async def write(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        request = _request(Job(Access.WRITE, work, arguments), may_share=True)
        self._writers.write(request)
        result: T = await _answer_to(request, patience)
        return result

    async def write_alone(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        """For work that is slow, or that has to come first in its transaction."""
        request = _request(Job(Access.WRITE, work, arguments))
        self._writers.write(request)
        result: T = await _answer_to(request, patience)
        return result

    async def prepare_and_write(
        self,
        start_in_a_thread: Callable[[Callable[[], None]], None],
        prepare: Callable[[], Prepared],
        work: Callable[[Connection, Prepared], T],
        patience: float,
    ) -> T:
        """Call `prepare` in another thread, outside any transaction, and then write with what it gives.

        Waking a thread costs as much as a query, so the event loop isn't woken between the two.
        """
        request = _request(Job(Access.WRITE, work, ()), may_share=True)

        def go() -> None:
            try:
                request.job.arguments = () if request.job.is_abandoned else (prepare(),)
            except Exception as error:
                refuse([request], error)
            else:
                self._writers.write_step(request)

        start_in_a_thread(go)
        result: T = await _answer_to(request, patience)
        return result

    def close(self) -> None:
        self._writers.close()
        self._readers.shutdown(cancel_futures=True)
        self._engine.dispose()


def _request(job: Job, may_share: bool = False) -> Request:
    return Request(job, asyncio.get_running_loop().create_future(), may_share)


async def _answer_to(request: Request, patience: float) -> Any:
    def give_up() -> None:
        if request.job.abandon():
            log.warning("A read or a write was given up after %.1f seconds", patience)
            fail(request.answer, Unavailable())

    timer = asyncio.get_running_loop().call_later(patience, give_up)
    try:
        return await request.answer
    except asyncio.CancelledError:
        request.job.abandon()
        raise
    finally:
        timer.cancel()


def open_database(url: str) -> Database:
    """Create or upgrade it as needed."""
    address = read_url(url)
    migrate(make_engine(address))
    return Database(make_engine(address, kept_connections=_READERS + POSTGRESQL_WRITERS))
