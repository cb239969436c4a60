"""The database is locked, full or away. A move is refused in time or completes, never both, and the bot recovers."""

import asyncio
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path

import psycopg
import pytest

from tests.support.process import calls_to, eventually, finished, new_fight, one_board, play, said, up, was_put_off
from tests.support.standin import Bot, Discord, Table
from tests.support.standin.databases import ON_POSTGRES, needs_postgres
from tests.support.standin.proxy import Proxy

Fault = Callable[[Bot], AbstractContextManager[None]]


@contextmanager
def locked(bot: Bot) -> Iterator[None]:
    connection = psycopg.connect(bot.database) if ON_POSTGRES else sqlite3.connect(bot.database.split(":///")[1], 30)
    with closing(connection):
        connection.execute("LOCK TABLE fight IN EXCLUSIVE MODE" if ON_POSTGRES else "BEGIN IMMEDIATE")
        yield


@contextmanager
def refusing_writes(bot: Bot, error: str) -> Iterator[None]:
    """PostgreSQL raises the error of a full disk or a standby, halfway through a move."""
    with psycopg.connect(bot.database, autocommit=True) as connection:
        connection.execute(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {error}; END'")
        connection.execute("CREATE TRIGGER refuse BEFORE INSERT ON step EXECUTE FUNCTION refuse()")
        yield
        connection.execute("DROP FUNCTION refuse CASCADE")


@contextmanager
def full(bot: Bot) -> Iterator[None]:
    if ON_POSTGRES:
        with refusing_writes(bot, "disk_full"):
            yield
        return
    if sys.platform != "linux":
        pytest.skip("only Linux can limit another process's files")
    import resource

    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


async def is_refused_in_time(table: Table) -> None:
    call = await table.type("ann", "/act note:refused")
    assert was_put_off(await finished(call))
    assert not call.replies[0].public


async def plays_on(table: Table) -> None:
    assert await up(table) == "Ash"
    await play(table, "ann", "/act")
    await one_board(table)
    assert (await up(table), said(table, "refused")) == ("Birch", 0)


standby = pytest.param(partial(refusing_writes, error="read_only_sql_transaction"), id="standby", marks=needs_postgres)


@pytest.mark.parametrize("fault", [locked, full, standby])
async def test_moves_are_refused_and_a_deadline_waits(discord: Discord, bot: Bot, fault: Fault) -> None:
    tables, timed = [await new_fight(discord) for _ in range(4)], await new_fight(discord, npc=True)
    await play(timed, "gm", "/init pace deadline:2s")
    await one_board(timed)
    with fault(bot):
        await asyncio.gather(*map(is_refused_in_time, tables), asyncio.sleep(2.2))
    await asyncio.gather(*map(plays_on, tables))
    await eventually(lambda: said(timed, "Time is up"))
    await one_board(timed)
    assert said(timed, "Time is up") == 1
    assert "Traceback" not in bot.log


async def test_a_board_that_cannot_be_recorded_is_recorded_later(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    discord.inject("POST", "interactions/*", applied=True, delay=0.5)
    call = await play(table, "ann", "/act note:lantern")
    with locked(bot):
        await asyncio.sleep(2.5)
    await one_board(table)
    assert (said(table, "lantern"), was_put_off(call), calls_to(table, "GET")) == (1, False, [])


async def test_a_saved_move_is_not_called_refused_when_discord_fails_too(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    failure = discord.inject("POST", f"channels/{table.channel.id}/*", 403, 50013, delay=0.5)
    call = await play(table, "gm", "/init add name:Orc stats:'bonus 1'")
    with locked(bot):
        await eventually(lambda: failure.hits and len(call.replies) > 1)
    assert "The move is saved" in call.text
    assert not was_put_off(call)


@pytest.fixture
async def proxied(discord: Discord, database: str, tmp_path: Path) -> AsyncIterator[tuple[Proxy, Table]]:
    async with Proxy(database) as proxy, Bot(discord, tmp_path, proxy.url) as bot:
        yield proxy, await new_fight(discord)
    assert "Traceback" not in bot.log


@needs_postgres
@pytest.mark.parametrize("fault", [Proxy.cut, Proxy.stall])
async def test_it_is_away(proxied: tuple[Proxy, Table], fault: Callable[[Proxy], None]) -> None:
    proxy, table = proxied
    fault(proxy)
    await is_refused_in_time(table)
    assert await table.complete("ann", "/act name:") == []
    proxy.mend()
    await plays_on(table)


@needs_postgres
@pytest.mark.parametrize(("when", "saved"), [("before", False), ("after", True)])
async def test_it_goes_away_during_a_commit(proxied: tuple[Proxy, Table], when: str, saved: bool) -> None:
    proxy, table = proxied
    proxy.cuts_at_commit = when
    assert "If it was saved" in (await play(table, "ann", "/act note:lantern")).text
    await asyncio.sleep(2.5)  # past the first attempt to recover
    proxy.mend()
    await one_board(table)
    assert (await up(table), said(table, "lantern")) == (("Birch", 1) if saved else ("Ash", 0))


@needs_postgres
async def test_a_timeout_whose_commit_was_not_confirmed_gets_its_board(proxied: tuple[Proxy, Table]) -> None:
    proxy, table = proxied
    await play(table, "gm", "/init edit name:Birch player:gm")
    await play(table, "gm", "/init pace deadline:3s")
    await one_board(table)
    proxy.cuts_at_commit = "after"
    await eventually(lambda: not proxy.cuts_at_commit or said(table, "Time is up"))
    proxy.cuts_at_commit = ""
    proxy.mend()
    await eventually(lambda: said(table, "Time is up"))
    await one_board(table)
    assert said(table, "Time is up") == 1


@needs_postgres
async def test_a_slow_commit_completes_and_is_never_refused(proxied: tuple[Proxy, Table]) -> None:
    proxy, table = proxied
    proxy.stalls_at_commit = True
    call = await table.type("ann", "/act note:lantern")
    assert call.replies[0].thinking
    proxy.mend()
    assert not was_put_off(await finished(call))
    assert "lantern" in (await one_board(table)).content
