"""A stand-in, a database and a bot that a test has to itself."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import pytest

from tests.standin import Bot, Discord, Table, fresh_database


@pytest.fixture
async def discord() -> AsyncIterator[Discord]:
    async with Discord() as discord:
        yield discord
    assert discord.faults == []


@pytest.fixture
def database() -> Iterator[str]:
    with fresh_database() as url:
        yield url


@pytest.fixture
async def bot(discord: Discord, database: str, tmp_path: Path) -> AsyncIterator[Bot]:
    async with Bot(discord, tmp_path, database) as bot:
        yield bot


@pytest.fixture
async def table(discord: Discord, bot: Bot, tmp_path: Path) -> Table:
    return Table(discord, await discord.new_channel(), tmp_path)
