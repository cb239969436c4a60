"""Bringing the schema up to date at start, safely even if several processes start together."""

import time
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.app.settings import StartupError

MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = 0x53504C4954  # any number that is ours
_ATTEMPTS = 60  # each waits a second for the lock


def revisions() -> list[str]:
    return sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def migrate(engine: Engine) -> None:
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            _migrate(engine)
        except (DBAPIError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            if attempts_left and isinstance(error, OperationalError) and "lock" in cause:  # by one that migrates too
                time.sleep(0.2)
                continue
            raise StartupError(f"The database can't be opened: {cause}\nCheck DATABASE_URL.") from None
        return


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
            _upgrade(connection)
            connection.commit()


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in (None, *revisions()):
        raise StartupError(
            "The database is from a newer version of Splitsecond, and is left untouched. Upgrade the bot."
        )
    return bool(revision == revisions()[-1])


def _upgrade(connection: Connection) -> None:
    # Most starts need no migration, and Alembic is slow to import.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
