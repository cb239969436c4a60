"""Bringing the schema up to date at start, safely even if several processes start together."""

import time
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, PrimaryKeyConstraint, String, Table, inspect
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import StartupError
from bot.store.engines import first_line
from bot.store.tables import metadata

REVISION = "0002"
"""The newest migration, which gives the tables in `tables.py`."""

# This is the table in which Alembic notes a database's revision.
_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)

_ADVISORY_LOCK = 0x53504C4954  # Any number would do, as long as every process uses the same one.
_ATTEMPTS = 60  # Each waits a second for the lock.


def migrate(engine: Engine) -> None:
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            _migrate(engine)
        except (DBAPIError, OSError) as error:
            cause = first_line(error)
            if attempts_left and isinstance(error, OperationalError) and "lock" in cause:
                time.sleep(0.2)  # Another process is probably migrating it.
                continue
            raise StartupError(f"The database can't be opened: {cause}\nCheck DATABASE_URL.") from None
        return


def _migrate(engine: Engine) -> None:
    on_sqlite = engine.dialect.name == "sqlite"
    if on_sqlite:
        Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        revision = _revision(connection)
        if on_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if revision == REVISION:
            return
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"
        )
        revision = _revision(connection)  # Another process may have had the lock first.
        if revision is None:
            _create(connection)
        elif revision != REVISION:
            from bot.store.upgrade import upgrade

            upgrade(connection)
        connection.commit()


def _revision(connection: Connection) -> str | None:
    """None stands for an empty database."""
    if not inspect(connection).has_table(_VERSION.name):
        return None
    revision: str | None = connection.scalar(_VERSION.select())
    if revision is None or revision == REVISION:
        return revision
    from bot.store.upgrade import is_known

    if not is_known(revision):
        raise StartupError(
            "The database is from a newer version of Splitsecond, and is left untouched. Upgrade the bot."
        )
    return revision


def _create(connection: Connection) -> None:
    metadata.create_all(connection, checkfirst=False)  # Another program's table of the same name is then an error.
    _VERSION.create(connection, checkfirst=True)
    connection.execute(_VERSION.insert().values(version_num=REVISION))
