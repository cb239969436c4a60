"""Commands that expired on their way are dropped, and fresh ones never are, whatever the host's clock says."""

import asyncio
import os
import signal
import sys

import pytest

from tests.support.process import HP, facts, new_fight, one_board, play, up
from tests.support.standin import Bot, Discord, Table
from tests.support.standin.model import ANSWER_SECONDS

HIT = "/damage name:Ash amount:4"


async def damage_taken(table: Table) -> int:
    return HP - (await facts(table))["combatants"][0]["hp"]


@pytest.mark.parametrize("clock_ahead", [0, 300, -300])
async def test_tries_that_expired_during_a_reconnect_are_dropped(discord: Discord, bot: Bot, clock_ahead: int) -> None:
    discord.clock_ahead = clock_ahead
    table = await new_fight(discord)
    discord.gateway.resumes.clear()
    await discord.drop_gateway()
    for _ in range(3):
        await table.type("ann", HIT, wait=False)
    await table.press("ann", "End turn", wait=False)
    await asyncio.sleep(ANSWER_SECONDS + 0.1)
    discord.gateway.resumes.set()
    await play(table, "ann", HIT)
    assert (await damage_taken(table), await up(table)) == (4, "Ash")
    assert "Traceback" not in bot.log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't suspend a process by a signal")
async def test_a_command_that_expired_while_the_host_stalled_is_dropped(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    os.kill(bot.pid, signal.SIGSTOP)
    await table.type("ann", HIT, wait=False)
    await asyncio.sleep(ANSWER_SECONDS + 0.1)
    os.kill(bot.pid, signal.SIGCONT)
    assert await damage_taken(table) == 0


async def test_a_clock_that_jumps_costs_one_deferral_and_no_command(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    jumps = [-4, 3600, -3600, -400 * 86400, 0]
    for seconds in jumps:
        discord.clock_ahead = seconds
        await play(table, "ann", HIT)
        assert (await play(table, "ann", HIT)).replies[0].public
    await one_board(table)
    assert await damage_taken(table) == 8 * len(jumps)
