"""The migrations, and data from a newer version."""

import json
import zlib

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect
from sqlmodel import SQLModel

from bot.errors import StartupError
from bot.store.database import open_database
from bot.store.engines import make_engine, read_url
from bot.store.migrate import REVISION
from bot.store.upgrade import upgrade
from rules.model.refusal import Refusal
from rules.saving.snapshot import FORMAT
from tests.support.commands import End, Undo, turn_move
from tests.support.service import ANN, GM, Service


@pytest.mark.parametrize("made_by", ["the migrations", "a first start"])
def test_the_database_has_the_tables_that_the_code_declares(url: str, made_by: str) -> None:
    with make_engine(read_url(url)).connect() as connection:
        if made_by == "the migrations":
            upgrade(connection)
        else:
            open_database(url).close()
        assert MigrationContext.configure(connection).get_current_revision() == REVISION
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        for name, table in SQLModel.metadata.tables.items():  # which Alembic doesn't compare
            assert inspect(connection).get_pk_constraint(name)["constrained_columns"] == table.primary_key.c.keys()
        where = f"{connection.dialect.name}_where"
        indexes = inspect(connection).get_indexes("fight")
        partial = {index["name"] for index in indexes if where in index.get("dialect_options", ())}
        assert partial == {"ix_fight_due", "ix_fight_ended_at"}


async def test_a_newer_database_is_refused_untouched(service: Service, url: str) -> None:
    await service.new_fight()
    service.sql("UPDATE alembic_version SET version_num = '9999'")
    before = service.dump()
    with pytest.raises(StartupError, match="newer version"):
        open_database(url)
    assert (service.dump(), service.sql("SELECT * FROM alembic_version")) == (before, [("9999",)])


@pytest.mark.parametrize(("number", "system"), [(FORMAT + 1, "classic"), (FORMAT, "a-later-system")])
async def test_a_newer_state_is_refused_untouched(service: Service, number: int, system: str) -> None:
    await service.new_fight()
    service.sql("UPDATE step SET state = :state", state=zlib.compress(json.dumps([number, system, {}]).encode()))
    before = service.dump()
    for person, command in ((ANN, turn_move("act")), (GM, Undo()), (GM, End())):
        with pytest.raises(Refusal, match="newer version"):
            await service.play(person, command)
    assert service.dump() == before


def test_an_old_sqlite_is_refused_by_name_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    with pytest.raises(StartupError, match=r"SQLite 3\.35 or later.*SQLite 3\.34\.1"):
        open_database(f"sqlite:///{tmp_path}/fights.db")
    assert not list(tmp_path.iterdir())
