"""Several processes on one database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.process import eventually, facts, new_fight, one_board, play, said
from tests.support.standin import Bot, Discord, Table


@asynccontextmanager
async def started_together(*bots: Bot) -> AsyncIterator[None]:
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        yield
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    assert not [bot.log for bot in bots if "Traceback" in bot.log]


async def time_out_once(table: Table) -> None:
    before = (await facts(table))["step"]
    await play(table, "gm", "/init pace deadline:2s")
    await eventually(lambda: said(table, "Time is up"))
    await one_board(table)
    assert (said(table, "Time is up"), (await facts(table))["step"]) == (1, before + 2)


async def test_shards_share_an_empty_database_and_each_fires_its_own_deadlines(
    discord: Discord, database: str, tmp_path: Path
) -> None:
    bots = [Bot(discord, tmp_path, database, shard_count=3, shard_ids=[shard]) for shard in range(3)]
    async with started_together(*bots):
        guilds = [await discord.new_guild(shard) for shard in range(3)]
        tables = [await new_fight(discord, await discord.new_channel(guild), npc=True) for guild in guilds * 3]
        await asyncio.gather(*map(time_out_once, tables))
    for table, bot in zip(tables, bots * 3, strict=True):
        assert {request.pid for request in discord.requests if table.channel.id in request.path} == {bot.pid}
    assert [request.pid for request in discord.requests if request.method == "PUT"] == [bots[0].pid]


async def test_two_processes_on_one_shard_fire_a_deadline_once(discord: Discord, database: str, tmp_path: Path) -> None:
    first, second = bots = [Bot(discord, tmp_path, database) for _ in range(2)]
    async with started_together(*bots):
        tables = [await new_fight(discord, npc=True) for _ in range(6)]

        async def set_both_alarms(table: Table) -> None:
            await play(table.via(first), "gm", "/init pace deadline:2s")
            await play(table.via(second), "ann", "/damage name:Ash amount:1")
            await eventually(lambda: said(table, "Time is up"))
            await one_board(table)
            assert (said(table, "Time is up"), (await facts(table))["up"]) == (1, ["Birch"])

        await asyncio.gather(*map(set_both_alarms, tables))
