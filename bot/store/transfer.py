"""Whole copies of the database: a backup, and the move from SQLite to PostgreSQL."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Engine, func, inspect, select, text
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from bot.errors import StartupError
from bot.store.engines import first_line, make_engine, read_url
from bot.store.migrate import migrate
from bot.store.tables import fight

_BATCH = 1000


def backup(url: str, file: Path) -> str:
    source = read_url(url)
    if source.drivername != "sqlite":
        raise StartupError("This backs up SQLite only. For PostgreSQL, use pg_dump.")
    _require_file(Path(source.database or ""))
    if file.exists():
        raise StartupError(f"{file} already exists. Choose a new name.")
    unfinished = file.with_name(f"{file.name}.part")
    try:
        unfinished.unlink(missing_ok=True)
        _snapshot(Path(source.database or ""), unfinished)
        unfinished.rename(file)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise StartupError(f"The backup failed: {error}. Check that {file.parent} exists and has room.") from None
    return f"Backed up to {file}."


def copy(url: str, file: Path) -> str:
    _require_file(file)
    target = make_engine(read_url(url))
    try:
        # An older file has to be migrated first. That is done to a snapshot, so that the file stays as it is.
        with TemporaryDirectory() as folder:
            snapshot = Path(folder) / "snapshot.db"
            _snapshot(file, snapshot)
            source = make_engine(URL.create("sqlite", database=str(snapshot)))
            if not inspect(source).has_table(fight.name):
                raise StartupError(f"{file} is not a database of Splitsecond's, so nothing was copied.")
            migrate(source)
            migrate(target)
            return _copy(source, target)
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise StartupError(f"The copy failed, and nothing was copied: {first_line(error)}") from None


def _snapshot(file: Path, to: Path) -> None:
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(to)) as copied:
        live.backup(copied)


def _copy(source: Engine, target: Engine) -> str:
    tables = SQLModel.metadata.sorted_tables
    with source.connect() as reading, target.begin() as writing:
        if any(writing.scalar(select(func.count()).select_from(table)) for table in tables):
            raise StartupError("The database in DATABASE_URL is not empty, so nothing was copied. Use a new one.")
        for table in tables:
            for rows in reading.execute(select(table)).mappings().partitions(_BATCH):
                writing.execute(table.insert(), [dict(row) for row in rows])
        if target.dialect.name == "postgresql":
            writing.execute(text("SELECT setval(pg_get_serial_sequence('fight', 'id'), max(id)) FROM fight"))
        return f"Copied {writing.scalar(select(func.count()).select_from(fight))} fights, and all saved characters."


def _require_file(file: Path) -> None:
    if not file.is_file():
        raise StartupError(f"There is no database at {file}. Check the path, and DATABASE_URL.")
