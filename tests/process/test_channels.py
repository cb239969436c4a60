"""Boards, channels and threads are deleted or closed, and the bot loses a permission or a server."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import pytest
from sqlalchemy import select

from bot.store.engines import make_engine, read_url
from bot.store.tables import departure
from tests.support.process import calls_to, eventually, facts, new_fight, one_board, play, said, up
from tests.support.standin import Bot, Discord, Table

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def discord(module_bot: Bot) -> Discord:
    return module_bot.discord


async def fight_in_a_thread(discord: Discord) -> Table:
    return await new_fight(discord, await discord.new_thread(await discord.new_channel()), npc=True)


async def test_a_deleted_board_is_followed_by_a_new_one(discord: Discord) -> None:
    table = await new_fight(discord)
    for user, line in (("ann", "/act"), ("ann", "/init status public:True"), ("bob", "/act")):
        (await one_board(table)).deleted = True
        await play(table, user, line)
    await one_board(table)
    await eventually(lambda: calls_to(table, "PATCH").count(404) == 3)


@pytest.mark.parametrize("what", ["channel", "thread", "parent"])
async def test_a_deleted_place_ends_its_fight(discord: Discord, what: str) -> None:
    table = await (new_fight(discord) if what == "channel" else fight_in_a_thread(discord))
    elsewhere = Table(discord, await discord.new_channel())
    assert table.channel.id in (await play(elsewhere, "ann", "/turns")).text
    await discord.delete_channel(table.channel.parent if what == "parent" and table.channel.parent else table.channel)
    await leaves_turns(table, elsewhere)


async def leaves_turns(table: Table, elsewhere: Table) -> None:
    async with asyncio.timeout(30):
        while table.channel.id in (await play(elsewhere, "ann", "/turns")).text:
            pass


async def test_a_deletion_that_the_bot_missed_ends_the_fight_at_its_next_message(discord: Discord) -> None:
    table = await new_fight(discord, await discord.new_channel(guild := await discord.new_guild()))
    discord.inject("POST", f"channels/{table.channel.id}/*", 404, 10003)
    await play(table, "gm", "/init add name:Orc stats:'bonus 1'")
    await leaves_turns(table, Table(discord, await discord.new_channel(guild)))
    assert calls_to(table, "POST") == [404]


async def test_a_timeout_reopens_an_archived_thread(discord: Discord) -> None:
    table = await fight_in_a_thread(discord)
    await play(table, "gm", "/init pace deadline:2s")
    await discord.set_thread(table.channel, archived=True)
    await eventually(lambda: said(table, "Time is up"))
    await one_board(table)
    assert await up(table) == "Birch"


async def timeout_is_taken_back(
    table: Table, close: Callable[[], Awaitable[None]], reopen: Callable[[], Awaitable[None]]
) -> None:
    # The first timeout is held at Discord's door until the channel is closed, however slow this machine is.
    door = table.discord.inject("POST", f"channels/{table.channel.id}/*", 429, times=1000)
    await play(table, "gm", "/init pace deadline:2s")
    await close()
    door.stop()
    await eventually(lambda: 403 in calls_to(table, "POST"))
    await reopen()
    board = await facts(table)
    assert (board["up"], board["combatants"][0]["holding"]) == (["Ash"], False)
    await asyncio.sleep(2.5)
    assert not said(table, "Time is up"), "the clock is paused"
    assert calls_to(table, "POST").count(403) == 1
    await play(table, "ann", "/damage name:Ash amount:1")
    await eventually(lambda: said(table, "Time is up"))
    await one_board(table)


async def test_a_timeout_that_cannot_be_posted_is_taken_back_and_the_clock_pauses(discord: Discord) -> None:
    locked, guild = await fight_in_a_thread(discord), await discord.new_guild()
    left = await new_fight(discord, await discord.new_channel(guild), npc=True)
    lock = partial(discord.set_thread, locked.channel)
    cases = [
        (locked, partial(lock, archived=True, locked=True), partial(lock, archived=False)),
        (left, partial(discord.remove_bot, guild), partial(discord.add_bot, guild)),
    ]
    for right in ("view_channel", "send_messages", "embed_links"):
        table = await new_fight(discord, npc=True)
        cases.append((table, partial(discord.deny, table.channel, right), partial(discord.deny, table.channel)))
    await asyncio.gather(*(timeout_is_taken_back(*case) for case in cases))


@pytest.mark.parametrize(
    ("right", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("embed_links", "Embed Links"),
    ],
)
async def test_a_missing_permission_is_named_and_play_goes_on(discord: Discord, right: str, name: str) -> None:
    table = await (fight_in_a_thread(discord) if "threads" in right else new_fight(discord, npc=True))
    await discord.deny(table.channel, right)
    first = await play(table, "ann", "/act")
    await eventually(lambda: f"lacks the {name} permission" in first.text)
    second = await play(table, "gm", "/act")
    secret = await play(table, "gm", "/init add name:Orc stats:'bonus 1'")
    await eventually(lambda: f"lacks the {name} permission" in secret.text)
    assert "lacks" not in second.text, "once is enough"
    await discord.deny(table.channel)
    await eventually(lambda: 0 not in calls_to(table, "PATCH"))
    await play(table, "ann", "/damage name:Ash amount:1")
    await one_board(table)


async def test_a_removal_from_a_server_is_noted_until_the_bot_returns(discord: Discord, module_bot: Bot) -> None:
    guild, engine = await discord.new_guild(), make_engine(read_url(module_bot.database))
    await new_fight(discord, await discord.new_channel(guild))

    def is_noted() -> bool:
        with engine.connect() as connection:
            return int(guild.id) in connection.scalars(select(departure.c.guild)).all()

    await discord.remove_bot(guild)
    await eventually(is_noted)
    await discord.add_bot(guild)
    await eventually(lambda: not is_noted())


async def test_boards_that_cannot_be_shrunk_cost_at_most_one_refusal_a_move(discord: Discord) -> None:
    table = await new_fight(discord)
    await discord.deny(table.channel, "view_channel")
    for _ in range(10):
        await play(table, "ann", "/damage name:Ash amount:1")
    await facts(table)
    assert calls_to(table, "PATCH").count(403) <= 10


async def test_a_move_takes_two_calls_and_reads_no_history(discord: Discord) -> None:
    table = await new_fight(discord)
    edits, call = len(calls_to(table, "PATCH")), await play(table, "ann", "/act")
    await one_board(table)
    assert sum(call.id in request.path for request in discord.requests) == 1
    assert (len(calls_to(table, "PATCH")) - edits, calls_to(table, "POST"), calls_to(table, "GET")) == (1, [], [])
