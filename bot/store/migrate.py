"""Bringing the schema up to date at start, safely even if several processes start together."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import StartupError
from bot.store.engines import first_line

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


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config


def _migrate(engine: Engine) -> None:
    on_sqlite = engine.dialect.name == "sqlite"
    if on_sqlite:
        Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        is_current = _is_current(connection)
        if on_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if not is_current:
            lock = "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"
            connection.exec_driver_sql(lock)
            command.upgrade(alembic_config(connection), "head")
            connection.commit()


def _is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise StartupError(
            "The database is from a newer version of Splitsecond, and is left untouched. Upgrade the bot."
        )
    return revision == scripts.get_current_head()
