"""A stand-in, a database and a bot that a test has to itself."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import pytest
import pytest_asyncio

from tests.support.standin import Bot, Discord, Table, fresh_database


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


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def module_bot(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Bot]:
    """One bot for a whole file, whose tests keep to channels of their own."""
    with fresh_database() as database:
        async with Discord() as discord, Bot(discord, tmp_path_factory.mktemp("bot"), database) as bot:
            yield bot
    assert discord.faults == []
    assert "Traceback" not in bot.log


def pytest_itemcollected(item: pytest.Item) -> None:
    """Every test in this folder starts a process."""
    item.add_marker(pytest.mark.slow)
