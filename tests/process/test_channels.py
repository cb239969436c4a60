"""Boards, channels and threads are deleted or closed, and the bot loses a permission or a server."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import pytest
from sqlalchemy import select

from bot.store.engines import make_engine, read_url
from bot.store.tables import departure
from tests.support.process import calls_to, eventually, facts, new_fight, one_board, play, public, said, up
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
    await eventually(lambda: [*calls_to(table, "PATCH"), *calls_to(table, "DELETE")].count(404) == 3)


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


async def test_a_thread_is_kept_open_only_while_a_clock_runs(discord: Discord) -> None:
    idle, timed = await fight_in_a_thread(discord), await fight_in_a_thread(discord)
    await play(timed, "gm", "/init pace deadline:1d")
    for table in (idle, timed):
        await discord.set_thread(table.channel, archived=True)
    await eventually(lambda: not timed.channel.archived)
    await timed.press("ann", "End turn")
    assert await up(timed) == "Birch"
    assert idle.channel.archived


async def test_a_timeout_reopens_a_thread_that_was_archived_unnoticed(discord: Discord) -> None:
    table = await fight_in_a_thread(discord)
    await play(table, "gm", "/init pace deadline:2s")
    table.channel.archived = True
    await eventually(lambda: said(table, "Time is up"))
    await one_board(table)
    assert await up(table) == "Birch"


async def test_a_private_thread_says_at_the_start_how_to_let_the_bot_in(discord: Discord) -> None:
    table = Table(discord, await discord.new_thread(await discord.new_channel(), private=True))
    start = await play(table, "gm", "/init start system:classic")
    await eventually(lambda: "Mention it in a message here" in start.text)
    await discord.mention_bot(table.channel)
    await play(table, "ann", "/init join name:Ash stats:'bonus 1'")
    await play(table, "gm", "/init begin")
    pace = await play(table, "gm", "/init pace deadline:2s")
    await eventually(lambda: said(table, "Time is up"))
    assert "Mention" not in pace.text
    await play(table, "gm", "/init end")


async def test_without_embed_links_the_mover_is_warned_and_the_text_says_who_is_up(discord: Discord) -> None:
    table = await new_fight(discord)
    await discord.deny(table.channel, "embed_links")
    secret = await play(table, "gm", "/init add name:Orc stats:'bonus 1'")
    await eventually(lambda: "lacks the Embed Links permission" in secret.text)
    board = public(table)[-1]
    assert not board.body["embeds"]
    assert "Still waiting for Ash" in board.content
    await table.press("ann", "End turn", board)
    assert await up(table) != "Ash"


async def test_a_deadline_waits_out_a_servers_outage_and_leaves_time_to_move(discord: Discord) -> None:
    guild = await discord.new_guild()
    moved, silent = [await new_fight(discord, await discord.new_channel(guild), npc=True) for _ in range(2)]
    for table in (moved, silent):
        await play(table, "gm", "/init pace deadline:2s")
    await discord.begin_outage(guild)
    await asyncio.sleep(3)
    assert not said(silent, "Time is up")
    await discord.end_outage(guild)
    await asyncio.sleep(0.3)
    await play(moved, "ann", "/act")
    await eventually(lambda: said(silent, "Time is up"))
    assert not said(moved, "Time is up")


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
    for right in ("view_channel", "send_messages"):
        table = await new_fight(discord, npc=True)
        cases.append((table, partial(discord.deny, table.channel, right), partial(discord.deny, table.channel)))
    await asyncio.gather(*(timeout_is_taken_back(*case) for case in cases))


@pytest.mark.parametrize(
    ("right", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("connect", "Connect"),
    ],
)
async def test_a_missing_permission_is_named_and_play_goes_on(discord: Discord, right: str, name: str) -> None:
    channel = await discord.new_channel(voice=right == "connect")
    table = await new_fight(discord, await discord.new_thread(channel) if "threads" in right else channel, npc=True)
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
