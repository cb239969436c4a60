"""Discord answers with an error, or drops the gateway. Play goes on, and nothing is tried for ever."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio

from cogs.boards.failures import RETRIES
from tests.support.process import calls_to, eventually, facts, new_fight, one_board, play, said, up
from tests.support.standin import Bot, Discord, Table, fresh_database

pytestmark = pytest.mark.asyncio(loop_scope="module")

SECRET_MOVE = "/init add name:Orc stats:'bonus 1' hidden:True"
BOARD_BY_CHANNEL = "/init add name:Orc stats:'bonus 1'"  # an NPC's stats are secret, so its board is a plain message


@pytest_asyncio.fixture(loop_scope="module")
async def table(module_bot: Bot) -> AsyncIterator[Table]:
    yield await new_fight(module_bot.discord)
    module_bot.discord.stop_injections()


def in_channel(table: Table) -> str:
    return f"channels/{table.channel.id}/*"


@pytest.mark.parametrize(
    ("status", "code", "applied"),
    [(429, 0, False), (500, 0, False), (500, 0, True), (404, 10062, False), (400, 40060, True)],
)
async def test_a_failed_answer_leaves_one_board(table: Table, status: int, code: int, applied: bool) -> None:
    table.discord.inject("POST", "interactions/*", status, code, applied=applied)
    await table.type("ann", "/act note:lantern", wait=False)
    await eventually(lambda: said(table, "lantern"))
    assert (await one_board(table)).pinged == {"bob"}
    assert said(table, "lantern") == 1


@pytest.mark.parametrize(("status", "applied"), [(429, False), (500, True), (503, False), (503, True)])
async def test_a_failed_message_is_sent_again_but_not_twice(table: Table, status: int, applied: bool) -> None:
    failure = table.discord.inject("POST", in_channel(table), status, applied=applied)
    await play(table, "gm", BOARD_BY_CHANNEL)
    await eventually(lambda: said(table, "Orc joins"))
    await one_board(table)
    assert (failure.hits, said(table, "Orc joins")) == (1, 1)


async def test_a_long_rate_limit_is_waited_out_without_holding_up_play(table: Table) -> None:
    table.discord.inject("POST", in_channel(table), 429, retry_after=3600)
    call = await play(table, "gm", BOARD_BY_CHANNEL)
    await eventually(lambda: "will try again" in call.text)
    await play(table, "ann", "/act")
    await one_board(table)
    assert calls_to(table, "POST") == [429]


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (403, 50001, "View Channel"),
        (403, 50013, "Send Messages"),
        (400, 50083, "archived"),
        (403, 160005, "locked"),
        (400, 200000, "AutoMod"),
    ],
)
async def test_a_refusal_is_explained_and_not_retried(table: Table, status: int, code: int, cause: str) -> None:
    table.discord.inject("POST", in_channel(table), status, code, times=math.inf)
    call = await play(table, "gm", BOARD_BY_CHANNEL)
    await eventually(lambda: "The move is saved" in call.text)
    assert cause in call.text
    await play(table, "ann", "/act")
    assert "Orc" in (await one_board(table)).text
    assert (calls_to(table, "POST"), calls_to(table, "GET")) == ([status], [])


async def test_automod_blocks_an_answer_and_undo_mends_it(table: Table) -> None:
    for route in ("interactions/*", in_channel(table)):
        table.discord.inject("POST", route, 400, 200000)
    assert "AutoMod" in (await play(table, "ann", "/act note:rude")).text
    await play(table, "ann", "/init undo")
    await one_board(table)
    assert await up(table) == "Ash"


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 30046), (500, 0)])
async def test_an_old_board_is_shrunk_once_discord_allows_it(table: Table, status: int, code: int) -> None:
    failure = table.discord.inject("PATCH", in_channel(table), status, code)
    await play(table, "ann", "/act")
    await one_board(table)
    assert failure.hits == 1


async def test_a_move_with_no_board_survives_a_lost_answer(table: Table) -> None:
    lost = table.discord.inject("POST", "interactions/*", 404, 10062)
    await table.type("gm", SECRET_MOVE, wait=False)
    await eventually(lambda: lost.hits)
    assert len((await facts(table))["combatants"]) == 3


async def test_an_endless_outage_is_given_up_and_the_clock_pauses(tmp_path: Path) -> None:
    with fresh_database() as database:
        async with Discord() as discord, Bot(discord, tmp_path, database, module="tests.support.standin.impatient"):
            table, attempts = await new_fight(discord), [503] * (1 + len(RETRIES))
            for method in ("POST", "PATCH"):
                discord.inject(method, in_channel(table), 503, times=math.inf)
            await play(table, "gm", "/init pace deadline:2s")
            await eventually(lambda: calls_to(table, "POST") == attempts)
            await eventually(lambda: time.perf_counter() - discord.requests[-1].at > 1)  # the edits stop too
            assert "the clock pauses" in (await play(table, "gm", "/init export")).text
            assert calls_to(table, "POST") == attempts
            assert await up(table) == "Birch"


async def test_a_move_made_while_the_gateway_is_down_plays_once_it_resumes(table: Table) -> None:
    logins = table.discord.session_start_limit["remaining"]
    await table.discord.drop_gateway()
    await play(table, "ann", "/act note:lantern")
    await one_board(table)
    assert (said(table, "lantern"), table.discord.session_start_limit["remaining"]) == (1, logins)


async def test_a_deadline_waits_until_players_can_move_again(table: Table, module_bot: Bot) -> None:
    await play(table, "gm", "/init edit name:Birch player:gm")
    await play(table, "gm", "/init pace deadline:2s")
    await table.discord.drop_gateway(resumable=False)  # discord.py takes five seconds to log in anew
    before = said(table, "Time is up")
    await asyncio.sleep(3)
    assert module_bot.connected or said(table, "Time is up") == before
    await eventually(lambda: module_bot.connected and said(table, "Time is up"))
    await one_board(table)
    assert (await up(table), said(table, "Time is up")) == ("Birch", 1)
