"""A board fails to post. The next one that gets out tells its story, once, and nobody's time runs until then."""

import asyncio
import math
import time

import pytest

from tests.support.process import calls_to, eventually, facts, new_fight, one_board, play, public, said
from tests.support.standin import Bot, Discord, Message, Table

DEADLINE = 2
HIT = "/damage name:Ash amount:1"


async def lose_anns_board(table: Table, status: int, code: int = 0) -> None:
    """Ann acts, which puts Bob up, but neither the answer nor a plain message gets out."""
    table.discord.inject("POST", f"channels/{table.channel.id}/*", status, code, times=math.inf)
    table.discord.inject("POST", "interactions/*", 404, 10062)
    posts = len(calls_to(table, "POST"))
    await table.type("ann", "/act note:lantern", wait=False)
    await eventually(lambda: status in calls_to(table, "POST")[posts:])


@pytest.mark.parametrize("line", [HIT, "/init status public:True"])
@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50013)])
async def test_the_next_board_tells_what_was_missed_and_pings(
    discord: Discord, bot: Bot, line: str, status: int, code: int
) -> None:
    table = await new_fight(discord)
    await play(table, "bob", "/roll dice:2d6 note:candle")  # told at once, with no board
    await lose_anns_board(table, status, code)
    await play(table, "ann", line)
    board = await one_board(table)
    assert "lantern" in board.content
    assert board.pinged == {"bob"}
    await play(table, "ann", HIT)
    assert not (await one_board(table)).pinged
    assert (said(table, "lantern"), said(table, "candle")) == (1, 1)


async def test_the_wait_starts_with_the_board_that_gets_out(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    await play(table, "gm", f"/init pace deadline:{DEADLINE}s")
    await lose_anns_board(table, 503)
    await asyncio.sleep(DEADLINE)
    moved = time.perf_counter()
    await play(table, "ann", HIT)
    discord.stop_injections()
    await eventually(lambda: said(table, "Time is up"))
    timeout = next(message for message in public(table) if "Time is up" in message.content)
    assert timeout.posted - moved >= DEADLINE


@pytest.mark.parametrize("got_out", [False, True])
async def test_a_move_right_after_a_crash_tells_only_what_was_missed(discord: Discord, bot: Bot, got_out: bool) -> None:
    table = await new_fight(discord)
    held = discord.inject("POST", "interactions/*", 500, applied=got_out, delay=60)
    await table.type("ann", "/act note:lantern", wait=False)
    await eventually(lambda: held.hits)
    await bot.kill()
    recovery_fails = discord.inject("GET", "channels/*", 503)
    await bot.start()
    await eventually(lambda: recovery_fails.hits)
    await play(table, "ann", HIT)
    await one_board(table)
    assert said(table, "lantern") == 1
    assert [message.pinged for message in public(table) if "lantern" in message.content] == [{"bob"}]


async def test_a_word_that_automod_blocked_does_not_block_later_boards(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    discord.blocked_word = "lantern"
    assert "AutoMod" in (await play(table, "ann", "/act note:lantern")).text
    await play(table, "ann", HIT)
    assert (await one_board(table)).pinged == {"bob"}


@pytest.mark.parametrize(("line", "messages_since"), [("/act", 250), ("/init end", 0)])
async def test_a_board_that_got_out_before_a_crash_is_not_posted_again(
    discord: Discord, bot: Bot, line: str, messages_since: int
) -> None:
    table = await new_fight(discord)
    discord.inject("POST", "interactions/*", applied=True, delay=60)
    (board,) = (await table.type("ann" if line == "/act" else "gm", line)).replies
    await bot.kill()
    table.messages.extend(Message(table.channel, {"content": "chat"}, {}, None, set()) for _ in range(messages_since))
    await bot.start()
    await eventually(lambda: calls_to(table, "PATCH") and 200 in calls_to(table, "GET"))
    await facts(table)
    await eventually(lambda: [message for message in public(table) if message.body.get("embeds")] == [board])
    assert not calls_to(table, "POST")
