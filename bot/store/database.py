"""Transactions in worker threads, each of which either commits or is known never to."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Literal, TypeVar

from sqlalchemy import ClauseElement, Dialect, Engine, PoolProxiedConnection
from sqlalchemy.exc import DBAPIError

from bot.store.engines import make_engine, read_url
from bot.store.migrate import migrate

log = logging.getLogger(__name__)
T = TypeVar("T")
Access = Literal["read", "write", "jot"]

PATIENCE = 1.7  # seconds, which leaves time to refuse within Discord's three
_ATTEMPTS = 20


class Unavailable(Exception):
    """The database is locked, full or away. Nothing was changed."""


class Unconfirmed(Unavailable):
    """The connection broke during a commit, so it may or may not have happened."""


class Conflict(Exception):
    """Another process changed the fight first. The transaction is run again."""


@cache
def _compiled(statement: ClauseElement, dialect: Dialect) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=dialect)
    return str(compiled), dict(compiled.params or {})


class Session:
    """Runs prebuilt statements straight on the driver, which spares a SQLAlchemy connection's work on each."""

    def __init__(self, connection: PoolProxiedConnection, dialect: Dialect) -> None:
        self.connection, self._dialect = connection, dialect
        self._cursor: Any = connection.cursor()
        self._syncs = True

    def set_syncing(self, syncs: bool) -> None:
        """Whether a commit waits for the disk. PostgreSQL's writers share their waits, so there it always does."""
        if syncs != self._syncs and self._dialect.name == "sqlite":
            self._cursor.execute(f"PRAGMA synchronous={'FULL' if syncs else 'NORMAL'}")
            self._syncs = syncs

    def run(self, statement: ClauseElement, **values: object) -> int:
        """Returns the number of rows changed."""
        sql, constants = _compiled(statement, self._dialect)
        self._cursor.execute(sql, constants | values)
        return int(self._cursor.rowcount)

    def run_many(self, statement: ClauseElement, rows: Iterable[dict[str, Any]]) -> None:
        sql, constants = _compiled(statement, self._dialect)
        if values := [constants | row for row in rows]:
            self._cursor.executemany(sql, values)

    def all(self, statement: ClauseElement, **values: object) -> list[Any]:
        self.run(statement, **values)
        return list(self._cursor.fetchall())

    def first(self, statement: ClauseElement, **values: object) -> Any:
        return next(iter(self.all(statement, **values)), None)


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._driver: Any = engine.dialect.loaded_dbapi
        # PostgreSQL counts it as internal that a server has become a read-only standby, or ended an idle transaction.
        self._outages = (self._driver.OperationalError, self._driver.InterfaceError, self._driver.InternalError)
        self._is_remote = engine.dialect.name != "sqlite"
        self._writers = ThreadPoolExecutor(4 if self._is_remote else 1, "write")  # SQLite has one writer anyway
        self._readers = ThreadPoolExecutor(3, "read")
        self._sessions: dict[int, Session] = {}  # by thread

    async def read(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        return await self._run("read", work, arguments, patience)

    async def write(self, work: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        return await self._run("write", work, arguments, patience)

    async def write_unsynced(self, work: Callable[..., T], *arguments: Any) -> T:
        """Write what can be found out again. It survives a crash, but a power cut only after the next `write`."""
        return await self._run("jot", work, arguments, PATIENCE)

    async def _run(self, access: Access, work: Callable[..., T], arguments: Any, patience: float) -> T:
        # Whoever takes the claim decides: the thread takes it to commit, and this task to give up.
        claim = threading.Lock()
        loop, threads = asyncio.get_running_loop(), self._readers if access == "read" else self._writers
        job = loop.run_in_executor(threads, self._transact, access, work, arguments, claim)
        gave_up = False

        def give_up() -> None:
            nonlocal gave_up
            gave_up = claim.acquire(blocking=False) and job.cancel()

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

    def _transact(self, access: Access, work: Callable[..., T], arguments: Any, claim: threading.Lock) -> T:
        for attempt in range(_ATTEMPTS):
            if claim.locked():
                break
            try:
                session = self._session()
                session.set_syncing(access != "jot")
                result = work(session, *arguments)
                if access == "read":  # with nothing to lose, it can be given up until the end
                    session.connection.commit()  # a rollback would make psycopg drop its prepared statements
                    return result
                if not claim.acquire(blocking=False):
                    raise Unavailable
            except (Conflict, self._driver.IntegrityError):
                self._roll_back()
            except (*self._outages, DBAPIError) as error:
                was_connected = self._disconnect(error)
                if attempt or not (self._is_remote and was_connected):  # an idle connection may just have gone stale
                    raise Unavailable from None
            except BaseException:
                self._roll_back()
                raise
            else:
                self._commit(session)
                return result
        raise Unavailable

    def _commit(self, session: Session) -> None:
        try:
            session.connection.commit()
        except self._driver.Error as error:
            self._disconnect(error)
            raise (Unconfirmed if self._is_remote else Unavailable) from None

    def _session(self) -> Session:
        thread = threading.get_ident()
        if thread not in self._sessions:
            self._sessions[thread] = Session(self._engine.raw_connection(), self._engine.dialect)
        return self._sessions[thread]

    def _roll_back(self) -> None:
        if session := self._sessions.get(threading.get_ident()):
            try:
                session.connection.rollback()
            except self._driver.Error as error:
                self._disconnect(error)

    def _disconnect(self, error: Exception) -> bool:
        log.warning("The database failed: %s", str(getattr(error, "orig", error)).partition("\n")[0])
        session = self._sessions.pop(threading.get_ident(), None)
        if session:
            session.connection.invalidate()
        return session is not None

    def close(self) -> None:
        for threads in (self._writers, self._readers):
            threads.shutdown(cancel_futures=True)
        while self._sessions:
            with suppress(self._driver.Error):
                self._sessions.popitem()[1].connection.invalidate()


def open_database(url: str) -> Database:
    """Create or upgrade it as needed."""
    engine = make_engine(read_url(url))
    migrate(engine)
    return Database(engine)
