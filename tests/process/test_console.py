"""The GM's console, against the real process."""

import asyncio
import copy

from tests.support.process import HP, eventually, facts, finished, new_fight, one_board, play, public, said, up
from tests.support.standin import Bot, Discord


async def test_a_console_keeps_its_pick_through_a_restart(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord, npc=True)
    (console,) = (await table.press("gm", "More")).replies
    await table.choose("gm", "Birch", console)
    form = await table.press("gm", "Damage", console)
    await bot.kill()
    await bot.start()
    await finished(await table.submit(form, {"Amount": "37"}))
    await eventually(lambda: f"{HP - 37}/{HP}" in console.text)
    await one_board(table)
    assert not any(f"{HP - 37}/" in message.text for message in public(table))

    await table.choose("gm", "Birch", console)  # the same entry again
    await finished(await table.press("gm", "Out", console))
    assert (await facts(table))["combatants"][1]["out"]


async def test_a_double_click_is_one_move_and_one_board(discord: Discord, bot: Bot) -> None:
    table = await new_fight(discord, npc=True)
    await play(table, "ann", "/act")
    (console,) = (await table.press("gm", "More")).replies
    on_screen = copy.copy(console)
    await asyncio.gather(*(table.press("gm", "End turn", on_screen) for _ in range(2)))
    await one_board(table)
    assert (await up(table), said(table, "Birch acts")) == ("Ash", 1)
    assert "Ash is up" in console.text
