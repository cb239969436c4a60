"""Every press gets an answer, whatever has become of its message."""

import copy

import pytest

from tests.support.process import HP, eventually, facts, new_fight, one_board, play, up
from tests.support.standin import Bot, Discord, Message, Table

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def discord(module_bot: Bot) -> Discord:
    return module_bot.discord


async def test_a_press_counts_although_its_board_was_shrunk_a_moment_ago(discord: Discord) -> None:
    table = await new_fight(discord)
    board = await one_board(table)
    on_screen = copy.copy(board)
    await play(table, "bob", "/damage name:Birch amount:1")
    await eventually(lambda: not board.buttons)
    await table.press("ann", "End turn", on_screen)
    assert await up(table) == "Birch"


async def test_an_old_boards_attack_opens_no_form_once_its_turn_is_over(discord: Discord) -> None:
    table = await new_fight(discord)
    on_screen = copy.copy(await one_board(table))
    await play(table, "ann", "/act")
    assert "a moment that is over" in (await table.press("bob", "Attack", on_screen)).text


async def test_a_button_with_an_unknown_id_is_refused(discord: Discord) -> None:
    table = await new_fight(discord)
    on_screen = copy.copy(await one_board(table))
    on_screen.body = {
        "components": [{"type": 1, "components": [{"type": 2, "style": 1, "label": "?", "custom_id": "?"}]}]
    }
    assert "newest board" in (await table.press("ann", "?", on_screen)).text
    assert await up(table) == "Ash"


async def test_the_same_entry_of_a_list_works_again(discord: Discord) -> None:
    table = await new_fight(discord)
    (menu,) = (await table.press("ann", "More")).replies
    await table.choose("ann", "Damage", menu)  # she dismisses the form
    for _ in range(2):
        await eventually(lambda: not menu.picked)
        await table.submit(await table.choose("ann", "Damage", menu), {"Who": "Ash", "Amount": "3"})
    assert (await facts(table))["combatants"][0]["hp"] == HP - 6


async def test_a_pick_that_is_sent_twice_is_one_move_and_the_redrawn_list_plays_another(discord: Discord) -> None:
    table = Table(discord, await discord.new_channel())
    await play(table, "gm", "/init start system:bureau13")
    await play(table, "ann", '/init join name:Ash stats:"agility 5 attacks 4"')
    await play(table, "gm", "/init begin")
    (menu,) = (await table.press("ann", "More")).replies
    for blocks_left in (3, 2, 1):
        on_screen = copy.copy(menu)
        await table.choose("ann", "Block", menu)
        await eventually(lambda: not menu.picked)
        on_screen.picked = {}
        drawings = len(menu.earlier)
        assert "Already done" in (await table.choose("ann", "Block", on_screen)).text
        await eventually(lambda drawings=drawings: len(menu.earlier) > drawings)
        assert (await facts(table))["combatants"][0]["blocks"] == blocks_left


async def board_with_no_story(table: Table) -> Message:
    """Nothing would be left of it, so the bot deletes it when the next is posted."""
    await play(table, "gm", "/init status public:True")
    return await one_board(table)


async def test_a_second_press_on_a_board_that_the_first_has_deleted_plays_nothing(discord: Discord) -> None:
    table = await new_fight(discord)
    board = await board_with_no_story(table)
    await table.press("ann", "End turn", board)
    await eventually(lambda: board.deleted)
    assert "Already done" in (await table.press("ann", "End turn", board)).text
    assert await up(table) == "Birch"


async def test_a_deleted_boards_menu_form_and_move_work_while_its_turn_lasts(discord: Discord) -> None:
    table = await new_fight(discord)
    board = await board_with_no_story(table)
    form = await table.press("ann", "Attack", board)
    await play(table, "bob", "/damage name:Birch amount:1")
    await eventually(lambda: board.deleted)
    assert (await table.press("ann", "More", board)).replies[0].menus
    attack = {"Target": "Birch", "Damage": "2", "Then": "no"}
    assert "Ash attacks Birch" in (await table.submit(form, attack)).text
    await table.press("ann", "End turn", board)
    assert await up(table) == "Birch"
