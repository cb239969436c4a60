"""Transactions in threads, each of which either commits or is known never to."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, InterfaceError, InternalError, OperationalError

from bot.store.engines import first_line, make_engine, read_url, set_syncing
from bot.store.migrate import migrate

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE = 1.7  # seconds, which leaves time to refuse within Discord's three
_ATTEMPTS = 20
_READERS, _POSTGRESQL_WRITERS = 3, 4
# PostgreSQL counts it as an internal error that a server has become a read-only standby, or ended an idle transaction.
_OUTAGES = (OperationalError, InterfaceError, InternalError)


class Unavailable(Exception):
    """The database is locked, full or away. Nothing was changed."""


class Unconfirmed(Unavailable):
    """The connection broke during a commit, so it may or may not have happened."""


class Conflict(Exception):
    """Another process changed the same rows first. The transaction is run again."""


class _Access(Enum):
    READ = auto()
    WRITE = auto()
    WRITE_UNSYNCED = auto()


class Database:
    """Each method calls `work(connection, *arguments)` in a transaction, and gives up after `patience` seconds."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._is_remote = engine.dialect.name != "sqlite"
        # SQLite allows one writer at a time, so a second thread could only wait for the first.
        self._writers = ThreadPoolExecutor(_POSTGRESQL_WRITERS if self._is_remote else 1, "write")
        self._readers = ThreadPoolExecutor(_READERS, "read")

    async def read(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        return await self._run(_Access.READ, work, arguments, patience)

    async def write(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        return await self._run(_Access.WRITE, work, arguments, patience)

    async def write_unsynced(self, work: Callable[..., T], *arguments: Any) -> T:
        """Write what can be found out again. It survives a crash, but a power cut only after the next `write`."""
        return await self._run(_Access.WRITE_UNSYNCED, work, arguments, PATIENCE)

    def read_blocking(self, work: Callable[..., T], *arguments: Any) -> T:
        """Read in the calling thread, which must not be the event loop's."""
        return self._transact(_Access.READ, work, arguments, threading.Lock())

    async def _run(self, access: _Access, work: Callable[..., T], arguments: Any, patience: float) -> T:
        # Whoever takes the claim decides the outcome: the thread takes it to commit, and this task to give up.
        claim = threading.Lock()
        loop = asyncio.get_running_loop()
        threads = self._readers if access is _Access.READ else self._writers
        job = loop.run_in_executor(threads, self._transact, access, work, arguments, claim)
        gave_up = False

        def give_up() -> None:
            nonlocal gave_up
            if claim.acquire(blocking=False):
                gave_up = job.cancel()

        timer = loop.call_later(patience, give_up)
        try:
            return await job
        except asyncio.CancelledError:
            if not gave_up:
                raise
            log.warning("The database took more than %.1f seconds", patience)
            raise Unavailable from None
        finally:
            timer.cancel()

    def _transact(self, access: _Access, work: Callable[..., T], arguments: Any, claim: threading.Lock) -> T:
        for attempt in range(_ATTEMPTS):
            if claim.locked():
                break
            try:
                with self._engine.connect() as connection:
                    if access is not _Access.READ:
                        set_syncing(connection, access is _Access.WRITE)
                    result = work(connection, *arguments)
                    if access is _Access.READ:
                        connection.commit()  # A rollback would make psycopg drop its prepared statements.
                    else:
                        self._commit(connection, claim)
                    return result
            except (Conflict, IntegrityError):
                continue
            except _OUTAGES as error:
                log.warning("The database failed: %s", first_line(error))
                # A connection may have gone stale while it lay in the pool, so a lost one is worth one more try.
                if attempt > 0 or not error.connection_invalidated:
                    break
        raise Unavailable

    def _commit(self, connection: Connection, claim: threading.Lock) -> None:
        if not claim.acquire(blocking=False):
            raise Unavailable
        try:
            connection.commit()
        except DBAPIError as error:
            log.warning("The database failed to commit: %s", first_line(error))
            connection.invalidate()
            raise (Unconfirmed if self._is_remote else Unavailable) from None

    def close(self) -> None:
        self._writers.shutdown(cancel_futures=True)
        self._readers.shutdown(cancel_futures=True)
        self._engine.dispose()


def open_database(url: str) -> Database:
    """Create or upgrade it as needed."""
    address = read_url(url)
    migrate(make_engine(address))
    return Database(make_engine(address, kept_connections=_READERS + _POSTGRESQL_WRITERS))
