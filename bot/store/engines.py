"""Connecting to SQLite or PostgreSQL, set up so that a commit is on disk and nothing waits for long."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import StartupError

_OLDEST_SQLITE = (3, 35)  # It was the first with RETURNING and DROP COLUMN.
_LOCK_WAIT = 1  # seconds
_STATEMENTS = 32  # that SQLite keeps compiled. Each length of an IN list makes another, and 128 of those take 3 MiB.
_SQLITE = (
    "PRAGMA synchronous=FULL",
    "PRAGMA foreign_keys=ON",
    "PRAGMA cache_size=-256",  # KiB for each connection. The operating system caches the file too.
    "PRAGMA journal_size_limit=16777216",
    "PRAGMA secure_delete=ON",  # Without this, what is forgotten would stay in the file's free pages.
)
_POSTGRESQL = ("SET idle_in_transaction_session_timeout='30s'",)
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 2,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
}


def read_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or ""):  # That is the rest of the password, which an error about the host would show.
            raise StartupError("In the password in DATABASE_URL, write each @ as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return url.set(drivername="sqlite", database=str(Path(url.database).expanduser()))
    raise StartupError("DATABASE_URL must be sqlite:///path/to/fights.db or postgresql://user:password@host/database.")


def make_engine(url: URL, kept_connections: int = 0, lock_wait: float = _LOCK_WAIT) -> Engine:
    """By default a connection is closed after use, so the engine needs no closing."""
    driver_options: dict[str, Any] = _POSTGRESQL_TIMEOUTS
    settings: tuple[str, ...] = (*_POSTGRESQL, f"SET lock_timeout='{lock_wait}s'")
    if url.drivername == "sqlite":
        _require_recent_sqlite()
        driver_options = {"timeout": lock_wait, "check_same_thread": False, "cached_statements": _STATEMENTS}
        settings = _SQLITE
    # The callers' threads limit the number of connections, so the pool never makes one of them wait.
    # It hands out the connection that was used last, because that one's cache of pages is the freshest.
    pooling: dict[str, Any] = {"pool_size": kept_connections, "max_overflow": -1, "pool_use_lifo": True}
    pooling["pool_reset_on_return"] = None  # Closing a `Connection` has rolled back already.
    if not kept_connections:
        pooling = {"poolclass": NullPool}
    engine = create_engine(url, connect_args=driver_options, hide_parameters=True, **pooling)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for statement in settings:
            connection.execute(statement)
        connection.commit()

    return engine


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise StartupError(
            f"Splitsecond needs SQLite {needed} or later, and this Python has SQLite {sqlite3.sqlite_version}. "
            "Use a newer Python or the Docker image, or put a PostgreSQL database in DATABASE_URL."
        )


def erase_write_ahead_log(connection: Connection) -> None:
    """Empty SQLite's log, which still holds rows that were deleted. Call this before the transaction writes anything.

    If someone is reading just then, the log is left for next time, since waiting would hold up every move.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA busy_timeout=0")
        try:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_LOCK_WAIT * 1000}")


def first_line(error: Exception) -> str:
    """The cause of a database error. The lines after it can quote rows, and so a fight's secrets."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
