"""Deadlines, orders, open attacks and absences, across a SIGKILL.

A test that runs a clock checks only what has to hold wherever in its run the kill comes.
"""

import asyncio
import json
import re

from tests.support.process import HP, eventually, exported, facts, new_fight, one_board, play, public, said, up
from tests.support.standin import Bot, Discord, Table

PAUSED = "the clock pauses"


async def restart(bot: Bot, after: float = 0) -> None:
    await bot.kill()
    await asyncio.sleep(after)
    await bot.start()


async def damage_to(table: Table, name: str) -> int:
    return HP - next(who["hp"] for who in (await facts(table))["combatants"] if who["name"] == name)


async def due_times(table: Table) -> list[str]:
    return re.findall(r"<t:(\d+)", json.dumps((await play(table, "gm", "/init status")).replies[-1].body))


async def test_a_deadline_keeps_its_time_and_an_overdue_one_fires_once(discord: Discord, bot: Bot) -> None:
    distant, overdue = await new_fight(discord), await new_fight(discord, npc=True)
    await play(distant, "gm", "/init pace deadline:1d")
    due = await due_times(distant)
    await play(overdue, "gm", "/init pace deadline:2s")
    await restart(bot, after=2)
    await eventually(lambda: said(overdue, "Time is up for Ash"))
    assert (await one_board(overdue)).pinged == {"gm"}
    assert (said(overdue, "Time is up"), await up(overdue)) == (1, "Birch")
    assert due
    assert (await due_times(distant), said(distant, "Time is up")) == (due, 0)


async def test_a_standing_order_stays_secret_and_plays_once_a_turn(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    await play(table, "bob", '/queue attack target:Ash damage:5 repeat:True note:"for the crown"')
    await restart(bot)
    assert not said(table, "crown")
    held = discord.inject("POST", "interactions/*", 500, delay=60)  # so that it is played, but not yet told
    await table.type("ann", "/act", wait=False)
    await eventually(lambda: held.hits)
    await restart(bot)
    await one_board(table)
    assert (said(table, "crown"), await damage_to(table, "Ash")) == (1, 5)
    await play(table, "ann", "/act")
    assert (said(table, "crown"), await damage_to(table, "Ash")) == (1, 10)


async def test_a_spoiled_order_is_still_dropped_with_a_ping(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord)
    await play(table, "bob", "/queue act repeat:True")
    await play(table, "gm", "/damage name:Birch amount:1")
    await restart(bot)
    await play(table, "ann", "/act")
    board = await one_board(table)
    assert (board.pinged, "standing order dropped" in board.content) == ({"bob"}, True)


async def test_a_fight_on_orders_plays_three_more_rounds_and_pauses(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord, npc=True)
    await play(table, "gm", "/queue attack name:Birch target:Ash damage:1 repeat:True")
    await play(table, "ann", "/queue act repeat:True keep:True")
    await play(table, "gm", "/init pace deadline:2s")
    await eventually(lambda: said(table, "Round 3"))
    await restart(bot, after=2)
    await eventually(lambda: said(table, PAUSED))
    await restart(bot)
    await one_board(table)
    assert ((await facts(table))["round"], await damage_to(table, "Ash"), said(table, PAUSED)) == (5, 5, 1)
    await table.press("gm", "Next round")
    assert await damage_to(table, "Ash") >= 6


async def test_a_crowds_orders_are_finished_after_a_kill_among_them(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord, npc=True)
    await play(table, "gm", '/init add name:Rat count:60 stats:"bonus -50" macros:"Bite auto 1"')
    await play(table, "gm", "/queue attack name:Rat target:Ash")
    await play(table, "ann", "/act")
    await play(table, "gm", "/act")
    await restart(bot)
    await eventually(lambda: said(table, "Round 2"))
    await one_board(table)
    assert await damage_to(table, "Ash") == 60


async def test_open_attacks_keep_their_dice_and_their_buttons(discord: Discord, bot: Bot) -> None:
    rolled, announced = await new_fight(discord), await new_fight(discord, npc=True)
    await play(rolled, "ann", "/attack target:Birch dice:+5 damage:7")
    await play(announced, "gm", "/queue attack name:Birch target:Ash damage:3")
    await play(announced, "ann", "/hold")
    asked = await one_board(rolled)
    await restart(bot)
    assert await one_board(rolled) is asked
    await rolled.press("bob", "Hit")
    assert (await damage_to(rolled, "Birch"), await damage_to(announced, "Ash")) == (7, 0)
    assert json.dumps((await exported(rolled))["log"]).count("Ash rolls the attack") == 1
    await announced.press("ann", "Pass")
    assert await damage_to(announced, "Ash") == 3


async def test_an_open_attack_is_answered_at_its_deadline(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord, npc=True)
    await play(table, "ann", "/act")
    await play(table, "gm", "/attack target:Ash dice:+5 damage:7")
    await play(table, "gm", "/init pace deadline:2s")
    await restart(bot, after=2)
    await eventually(lambda: said(table, "Time is up for Ash"))
    assert (await damage_to(table, "Ash"), said(table, "Time is up")) == (7, 1)


async def test_an_absence_lasts_and_one_that_ran_out_ends_once(discord: Discord, bot: Bot) -> None:
    lasting, short = await new_fight(discord), await new_fight(discord)
    await play(lasting, "bob", "/away until:3d standin:cat")
    await play(short, "bob", "/away until:2s")
    await restart(bot, after=2)
    await eventually(lambda: said(short, "is back"))
    for table, called in ((lasting, "cat"), (short, "bob")):
        await play(table, "ann", "/act")
        assert public(table)[-1].pinged == {called}
    assert (said(short, "is back"), said(lasting, "is back")) == (1, 0)
    assert "Traceback" not in bot.log
