"""Connecting to SQLite or PostgreSQL, set up so that a commit is on disk and nothing waits for long."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from bot.app.settings import StartupError

_LOCK_WAIT = 1  # seconds
_SQLITE = (
    "PRAGMA synchronous=FULL",
    "PRAGMA foreign_keys=ON",
    "PRAGMA journal_size_limit=16777216",
    "PRAGMA secure_delete=ON",  # or what is forgotten would stay in the file's free pages
)
_POSTGRESQL = (f"SET lock_timeout='{_LOCK_WAIT}s'", "SET idle_in_transaction_session_timeout='30s'")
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
        if "@" in (url.host or ""):  # the rest of the password, which an error about the host would show
            raise StartupError("In the password in DATABASE_URL, write each @ as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return url.set(drivername="sqlite", database=str(Path(url.database).expanduser()))
    raise StartupError("DATABASE_URL must be sqlite:///path/to/fights.db or postgresql://user:password@host/database.")


def make_engine(url: URL) -> Engine:
    if url.drivername == "sqlite":
        options: dict[str, Any] = {"timeout": _LOCK_WAIT, "check_same_thread": False}
        engine = create_engine(url, poolclass=NullPool, paramstyle="named", connect_args=options)
    else:
        engine = create_engine(url, poolclass=NullPool, connect_args=_POSTGRESQL_TIMEOUTS)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for statement in _SQLITE if url.drivername == "sqlite" else _POSTGRESQL:
            connection.execute(statement)
        connection.commit()

    return engine
