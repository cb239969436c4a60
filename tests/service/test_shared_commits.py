"""Writes that wait together may share a commit, but each succeeds or fails by itself."""

import asyncio
import threading

import pytest

from bot.store import retention
from bot.store.database import Unavailable
from rules import Refusal
from tests.support.service import busy_writer

PATIENCE = 60


def start(service, work, guild, patience=PATIENCE):
    return asyncio.create_task(service.database.write(work, guild, patience=patience))


def note(connection, guild):
    retention.note_departure(connection, guild, 0)
    return guild


def note_and_refuse(connection, guild):
    note(connection, guild)
    raise Refusal("No.")


def noted(service):
    return [guild for (guild,) in service.sql("SELECT guild FROM departure ORDER BY guild")]


async def test_each_of_many_waiting_writes_gets_its_own_result(service):
    guilds = list(range(1, 101))
    async with busy_writer(service):
        writes = [start(service, note, guild) for guild in guilds]
    assert await asyncio.gather(*writes) == guilds
    assert noted(service) == guilds


async def test_a_write_that_fails_leaves_nothing_and_fails_no_other(service):
    async with busy_writer(service):
        writes = [start(service, note, 1), start(service, note_and_refuse, 2), start(service, note, 3)]
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second), third) == (1, Refusal, 3)
    assert noted(service) == [1, 3]


async def test_a_write_that_is_given_up_on_midway_leaves_nothing_and_fails_no_other(service):
    gave_up = threading.Event()

    def note_slowly(connection, guild):
        note(connection, guild)
        gave_up.wait(PATIENCE)

    async with busy_writer(service):
        others = [start(service, note, 1), start(service, note, 3)]
        slow = start(service, note_slowly, 2, patience=0.3)
    with pytest.raises(Unavailable):
        await slow
    gave_up.set()
    assert await asyncio.gather(*others) == [1, 3]
    assert noted(service) == [1, 3]


async def test_a_write_that_needs_its_own_transaction_keeps_its_place_among_the_others(service, url):
    """Otherwise a steady stream of moves would keep it waiting for ever."""
    if not url.startswith("sqlite"):
        pytest.skip("only SQLite has a single writer")
    served = {}

    def serve(connection, name):
        connection.exec_driver_sql("SELECT 1")
        served[name] = connection.get_transaction()

    database = service.database
    kinds = {"first": database.write, "alone": database.write_alone, "last": database.write}
    async with busy_writer(service):
        writes = [asyncio.create_task(write(serve, name, patience=PATIENCE)) for name, write in kinds.items()]
    await asyncio.gather(*writes)
    assert list(served) == list(kinds)
    assert len(set(served.values())) == 3


async def test_a_write_that_was_given_up_on_while_it_waited_splits_no_commit(service):
    def note_in(connection, guild):
        note(connection, guild)
        return connection.get_transaction()

    async with busy_writer(service):
        first = start(service, note_in, 1)
        with pytest.raises(Unavailable):
            await start(service, note_in, 2, patience=0.1)
        last = start(service, note_in, 3)
    assert await first is await last
    assert noted(service) == [1, 3]
