"""The stand-in fails as Discord does. Without these, a fault test could pass because no fault happened."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from tests.support.standin import Bot, Channel, Discord, Table, until

PUPPET = "tests.support.standin.puppet"


@pytest.fixture
async def bot(discord: Discord, tmp_path: Path) -> AsyncIterator[Bot]:
    async with Bot(discord, tmp_path, module=PUPPET) as bot:
        yield bot


async def attempt(table: Table, what: str, channel: Channel, text: str = "") -> str:
    call = await table.type("ann", f"/attempt what:{what} channel:{channel.id} text:{text}")
    await until(lambda: not call.replies[0].thinking, 5)
    return call.text


async def test_forms_menus_and_deferred_presses(table: Table) -> None:
    await table.type("ann", "/board")
    board = await table.board()
    assert (await table.submit(await table.press("ann", "Join"), {"stats": "rea 5"})).text == "Wisp: rea 5"
    assert (await table.choose("ann", "Full", board)).text == "defend"
    await table.press("ann", "Later")
    assert await until(lambda: board.content == "pressed")


async def test_threads_permissions_and_deletions(discord: Discord, table: Table) -> None:
    parent = await discord.new_channel()
    thread = await discord.new_thread(parent)
    for text in ("one", "two", "two", "three"):
        await attempt(table, "send", thread, text)
    assert len(thread.messages) == 3
    assert await attempt(table, "history", thread) == "['three', 'two']"
    await discord.set_thread(thread, archived=True, locked=True)
    assert await attempt(table, "send", thread) == "160005"
    await discord.set_thread(thread, archived=True)
    assert await attempt(table, "edit", thread, thread.messages[0].id) == "50083"
    assert await attempt(table, "send", thread) == "done"
    assert await attempt(table, "edit", thread, thread.messages[0].id) == "done"
    await discord.deny(parent, "send_messages", "read_message_history")
    assert await attempt(table, "send", parent) == "50013"
    assert await attempt(table, "history", thread) == "[]"
    assert (await Table(discord, thread).type("ann", "/where")).text.endswith("False")
    await discord.deny(parent, "view_channel")
    assert await attempt(table, "send", parent) == "50001"
    await discord.delete_channel(parent)
    assert await attempt(table, "send", thread) == "10003"
    assert (await Table(discord, await discord.new_dm()).type("ann", "/where")).replies


async def test_injected_failures(discord: Discord, table: Table) -> None:
    channel = await discord.new_channel()
    discord.inject("POST", "channels/*", 429, times=2)
    assert await attempt(table, "send", channel) == "done"
    discord.inject("POST", "channels/*", 500, applied=True)
    assert await attempt(table, "send", channel, "nonce") == "done"
    assert [request.status for request in discord.requests if "channels" in request.path] == [429, 429, 200, 500, 200]
    assert len(channel.messages) == 2
    discord.inject("*", "channels/*", 400, 200000)
    assert await attempt(table, "send", channel) == "200000"


async def test_a_late_answer_is_lost(discord: Discord, table: Table, bot: Bot) -> None:
    discord.inject("POST", "interactions/*", delay=3.1)
    call = await table.type("ann", "/board", wait=False)
    assert not await call.answered()
    assert await until(lambda: "10062" in bot.log)
    assert not table.messages


async def test_leaving_a_server_and_dropping_the_gateway(discord: Discord, table: Table, bot: Bot) -> None:
    async def servers() -> int:
        return int((await table.type("ann", "/where")).text.split()[1])

    guild = await discord.new_guild()
    await discord.drop_gateway()
    assert await servers() == 2
    assert discord.session_start_limit["remaining"] == 999
    await discord.remove_bot(guild)
    assert await servers() == 1
    await bot.terminate()
    await bot.start()
    assert await servers() == 1
    await discord.add_bot(guild)
    assert await servers() == 2


async def test_interactions_reach_the_chosen_process(discord: Discord, tmp_path: Path) -> None:
    bots = [Bot(discord, tmp_path, shard_count=2, shard_ids=[shard], module=PUPPET) for shard in (0, 1, 1)]
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        first = Table(discord, await discord.new_channel())
        second = Table(discord, await discord.new_channel(await discord.new_guild(shard=1)))
        for table, bot in zip((first, second.via(bots[1]), second.via(bots[2])), bots, strict=True):
            assert (await table.type("ann", "/where")).text == f"{bot.pid} 1 True"
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))


async def test_a_rejected_token(discord: Discord, tmp_path: Path) -> None:
    discord.rejects_token = True
    bot = Bot(discord, tmp_path, module=PUPPET)
    await bot.launch()
    assert await bot.exited() == 1
    assert "LoginFailure" in bot.log
