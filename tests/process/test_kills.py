"""SIGKILL and SIGTERM, at any moment of a move."""

import asyncio
import itertools
import json
import random
import re
from collections import Counter

import pytest

from tests.support.process import FULL, LONG, eventually, exported, facts, new_fight, one_board, play, public, said, up
from tests.support.standin import Bot, Discord, Table

KILLS = 100 if FULL else 3
TABLES = 8
NOTE = re.compile(r"move\d+x")


async def keep_moving(table: Table, numbers: "itertools.count[int]") -> None:
    for move in itertools.cycle(["/act", '/attack target:"Orc 1" dice:+20 damage:1d4 end:True']):
        call = await table.type("ann", f"{move} note:move{next(numbers)}x", wait=False)
        await call.answered()


async def busy_table(discord: Discord) -> Table:
    table = Table(discord, await discord.new_channel())
    orcs = '/init add name:Orc stats:"bonus 1 ac 10" count:4 player:ann'  # A player's attacks are answered in public.
    for line in ("/init start system:classic", orcs, "/init begin"):
        await play(table, "gm", line)
    return table


def announced(table: Table) -> Counter[str]:
    return Counter(note for message in public(table) for note in NOTE.findall(message.content))


async def saved(table: Table) -> Counter[str]:
    steps = (set(NOTE.findall(json.dumps(step))) for step in (await exported(table))["log"])
    return Counter(note for notes in steps for note in notes)


async def check(table: Table) -> None:
    """Every announced move is saved, and every saved move is announced, once."""
    moves = await saved(table)
    assert not announced(table).keys() - moves.keys(), "an announced move was lost"
    await eventually(lambda: announced(table).keys() == moves.keys())
    await one_board(table)
    assert set(moves.values()) | set(announced(table).values()) <= {1}, "a move was doubled"


async def test_kills_under_load(discord: Discord, bot: Bot, capsys: pytest.CaptureFixture[str]) -> None:
    tables, numbers, chance = [await busy_table(discord) for _ in range(TABLES)], itertools.count(), random.Random(6)
    for _ in range(KILLS):
        load = [asyncio.create_task(keep_moving(table, numbers)) for table in tables]
        await asyncio.sleep(chance.uniform(0.05, 0.4))
        await bot.kill()
        for task in load:
            task.cancel()
        await bot.start()
        await asyncio.gather(*map(check, tables))
    moves = [message for table in tables for message in public(table) if NOTE.search(message.content)]
    late = sum(message.cause is None for message in moves)
    assert "Traceback" not in bot.log
    with capsys.disabled():
        print(f"\n{KILLS} kills: {len(moves)} moves, none lost or doubled; {late} got their board after the restart")


async def test_a_saved_move_gets_its_board_and_its_ping_after_the_restart(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    held = discord.inject("POST", "interactions/*", 500, delay=60)
    await table.type("ann", "/act note:lantern", wait=False)
    await eventually(lambda: held.hits)
    await bot.kill()
    await bot.start()
    board = await one_board(table)
    assert "lantern" in board.content
    assert board.pinged == {"bob"}


@pytest.mark.parametrize("line", ["/act", "/init status public:True"])
async def test_an_unrecorded_board_is_found_though_play_goes_on_first(discord: Discord, bot: Bot, line: str) -> None:
    table = await new_fight(discord)
    discord.inject("POST", "interactions/*", applied=True, delay=60)
    await table.type("ann", line)
    await bot.kill()
    unread = discord.inject("GET", "channels/*", 503, times=float("inf"))
    await bot.start()
    await play(table, "bob", "/damage name:Birch amount:1")
    await facts(table)
    await bot.kill()
    unread.stop()
    await bot.start()
    await one_board(table)


async def test_sigterm_finishes_the_moves_under_way(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    slow = discord.inject("POST", "interactions/*", delay=0.5)
    await table.type("ann", "/act note:lantern", wait=False)
    await eventually(lambda: slow.hits)
    assert await bot.terminate() == 0
    assert said(table, "lantern") == 1
    assert table.boards() == public(table)[-1:]
    await bot.start()
    assert await up(table) == "Birch"
    assert not [request for request in discord.requests if request.method == "GET" and "channels" in request.path]
    assert "Traceback" not in bot.log


async def test_sigterm_under_load_leaves_nothing_to_recover(discord: Discord, bot: Bot) -> None:
    tables, numbers = [await busy_table(discord) for _ in range(4)], itertools.count()
    load = [asyncio.create_task(keep_moving(table, numbers)) for table in tables]
    await eventually(lambda: all(map(announced, tables)))
    assert await bot.terminate() == 0
    for task in load:
        task.cancel()
    at_the_stop = list(map(announced, tables))
    await bot.start()
    assert [await saved(table) for table in tables] == at_the_stop
    assert "Traceback" not in bot.log


async def test_a_channel_that_was_deleted_while_the_bot_was_down_ends_its_fight(discord: Discord, bot: Bot) -> None:
    gone = await new_fight(discord)
    archived = await new_fight(discord, await discord.new_thread(await discord.new_channel()))
    elsewhere = Table(discord, await discord.new_channel())
    await bot.kill()
    await discord.delete_channel(gone.channel)
    await discord.set_thread(archived.channel, archived=True)
    await bot.start()
    await eventually(lambda: any(request.path == f"channels/{archived.channel.id}" for request in discord.requests))
    async with asyncio.timeout(LONG):
        while gone.channel.id in (turns := (await play(elsewhere, "ann", "/turns")).text):
            pass
    assert archived.channel.id in turns
