"""Playing without typing."""

import re

import discord
import pytest

from rules.systems import all_systems
from tests.support.room import choices, components, labels, text


async def join_by_form(room, user, name, system):
    form = await room.press(user, "Join")
    examples = {f"stat_{stat.name}": stat.example for stat in all_systems()[system].sheet.stats.values()}
    boxes = {box["component"]["custom_id"].replace(" ", "_") for box in form.modal["components"]}
    typed = {key: value for key, value in examples.items() if key in boxes}
    await room.fill(user, form, name=name, **typed)


async def make_the_awaited_move(room, owners):
    """As someone who has read only the board. Returns the number of presses."""
    before, board = room.presses, room.board
    user = owners.get(re.match(r"\w+", board.embeds[0].title)[0], room.gm)
    if "Same as last round" in labels(board):
        await room.press(user, "Same")
    elif labels(board)[0] == "Declare…":
        menu = (await room.press(user, "Declare")).response
        menu = (await room.pick(user, choices(menu)[0], menu)).response
        await room.press(user, "Declare for all" if user is room.gm else "Declare this", menu)
    else:
        [main] = [item["label"] for item in components(board) if item["style"] == discord.ButtonStyle.primary.value]
        await room.press(user, main)
    assert room.board != board
    return room.presses - before


@pytest.mark.parametrize("system", all_systems())
async def test_three_rounds_with_six_npcs_take_one_command_and_a_press_a_turn(room, system):
    await room.type(room.gm, "init start", system=system)
    await join_by_form(room, room.ann, "Wisp", system)
    form = await room.press(room.gm, "Add NPCs")
    await room.fill(room.gm, form, name="Goon", stats=all_systems()[system].sheet.example, count="6")
    await room.press(room.gm, "Begin")
    presses = []
    while not room.board.embeds[0].author.name.startswith("Round 4"):
        presses.append(await make_the_awaited_move(room, {"Wisp": room.ann}))
    first_plans = [3, 3] if "declaring" in all_systems()[system].order.phases else []
    assert [count for count in presses if count > 1] == first_plans
    assert len(presses) > 12


async def test_a_pick_counts_once_for_each_time_that_its_list_is_drawn(room):
    """simcord doesn't let the bot clear a list, so here only opening the menu draws it."""
    await room.type(room.gm, "init start", system="bureau13")
    await room.type(room.ann, "init join", name="Cole", stats="agility 5 attacks 3")
    await room.type(room.gm, "init begin")
    for blocks_left in (2, 1):
        menu = (await room.press(room.ann, "More")).response
        await room.pick(room.ann, "Block", menu)
        assert "Already done" in (await room.pick(room.ann, "Block", menu)).response.content
        assert (await room.export())["combatants"][0]["blocks"] == blocks_left


async def test_a_button_outlasts_other_moves_but_not_its_turn(room):
    await room.shadowrun()
    menu = (await room.press(room.ann, "More")).response
    await room.type(room.gm, "effect add", name="Goon", label="Prone")
    assert not (await room.press(room.ann, "End turn", menu)).ephemeral
    await room.type(room.bob, "act")
    await room.type(room.gm, "act")
    assert "**Wisp** is up at 7" in room.board.content
    assert "over" in (await room.pick(room.ann, "Hold", menu)).response.content


async def test_a_refused_jump_in_offers_edge_as_buttons(room):
    await room.shadowrun()
    await room.press(room.ann, "Hold")
    await room.fill(room.bob, await room.more(room.bob, "Declare"), target="Goon", note="fires")
    await room.fill(room.bob, await room.press(room.bob, "Dice"), dice="9")
    refusal = (await room.press(room.ann, "Jump in")).response
    assert labels(refusal) == ["Edge: jump in", "Edge: test"]
    await room.press(room.ann, "Edge: jump in", refusal)
    assert room.board.content.startswith("Wisp spends Edge to jump in.\n**Wisp** is up with a held turn.")


async def test_the_edge_menu_has_only_what_is_legal(room):
    await room.shadowrun()
    assert labels((await room.press(room.ann, "Edge")).response) == [
        "Edge: extra turn",
        "Edge: extra die",
        "Edge: other",
    ]
    assert "no Edge left" in (await room.press(room.bob, "Edge")).response.content


async def test_an_ambiguous_move_asks_which(room):
    await room.type(room.gm, "init start", system="bureau13")
    await room.type(room.ann, "init join", name="Cole", stats="agility 50")
    await room.type(room.gm, "init add", name="Ghoul", count=2, stats="agility 1")
    await room.type(room.gm, "init begin")
    asked = (await room.type(room.gm, "interrupt", action="block")).response
    await room.press(room.gm, "Ghoul 2", asked)
    assert room.board.content.startswith("Ghoul 2 blocks.")


async def test_a_plan_is_picked_item_by_item_and_cancelled_from_a_list(room):
    await room.type(room.gm, "init start", system="novus")
    await room.type(room.ann, "init join", name="Bran", stats="initiative 4")
    await room.type(room.gm, "init begin")
    menu = (await room.pick(room.ann, "half ranged", (await room.press(room.ann, "Declare")).response)).response
    assert "half move" in choices(menu)
    assert not {"half melee", "half dodge", "full move"} & set(choices(menu))
    await room.press(room.ann, "Declare this", (await room.pick(room.ann, "half move", menu)).response)
    await room.pick(room.ann, "Half ranged to snap dodge", (await room.press(room.ann, "Cancel")).response)
    assert "defending" in text(room.board)


async def test_a_gm_keeps_the_books_by_forms(room):
    await room.shadowrun()
    await room.fill(room.gm, await room.more(room.gm, "Damage"), name="Rook", amount="3", kind="stun")
    await room.fill(room.gm, await room.more(room.gm, "Add an effect"), name="Rook", label="Prone", until="1 turn")
    await room.fill(room.gm, await room.more(room.gm, "Set a timer"), label="Alarm")
    await room.more(room.gm, "Skip")
    board = await room.export()
    assert board["combatants"][1] | {"wounds": -1, "effects": ["Prone"]} == board["combatants"][1]
    assert board["up"] == ["Rook"]
    assert {"name": "Alarm", "at": 7} in board["order"]
    await room.press(room.gm, "Undo")
    assert room.board.content.startswith("Undone: ~~Wisp passes.")


@pytest.mark.parametrize("system", all_systems())
async def test_every_form_under_more_opens(room, system):
    await room.type(room.gm, "init start", system=system, rolls="manual")
    await room.type(room.gm, "init join", name="Wisp", stats=all_systems()[system].sheet.example)
    await room.type(room.gm, "init begin")
    menu = (await room.press(room.gm, "More")).response
    forms = [
        label for label in choices(menu) if re.match("Roll dice|Damage|Heal|Add|Remove|Edit|Set|Join|Go|Queue", label)
    ]
    assert len(forms) >= 11
    for label in forms:
        assert 1 <= len((await room.pick(room.gm, label, menu)).modal["components"]) <= 5


async def test_the_tables_dice_can_be_typed_into_a_form(room):
    await room.type(room.gm, "init start", system="exploding-d6", rolls="manual")
    await room.type(room.ann, "init join", name="Vex", stats="dex 3 per 4")
    await room.press(room.gm, "Begin")
    await room.fill(room.ann, await room.press(room.ann, "Type the dice"), name="Vex", faces="6 3")
    assert (await room.export())["order"] == [{"name": "Vex", "at": 13}, {"name": "Vex", "at": 3}]


async def test_a_slow_fight_offers_queue_on_the_board(room):
    await room.shadowrun()
    assert "Queue" not in labels(room.board)
    await room.type(room.gm, "init pace", deadline="24h")
    assert (await room.fill(room.bob, await room.press(room.bob, "Queue"), note="dives")).ephemeral
    await room.press(room.ann, "End turn")
    assert room.board.content.startswith("Wisp acts. Rook acts.\n> dives")


async def test_a_bad_form_is_refused_in_private(room):
    await room.type(room.gm, "init start", system="shadowrun4")
    result = await room.fill(room.ann, await room.press(room.ann, "Join"), name="Wisp", stat_reaction="5")
    assert result.ephemeral
    assert "lack intuition" in result.response.content


async def test_a_double_click_on_undo_takes_back_one_step_even_a_secret_one(room):
    await room.shadowrun()
    await room.type(room.gm, "effect add", name="Wisp", label="Cursed", hidden=True)
    await room.press(room.gm, "Undo")
    assert "double click" in (await room.press(room.gm, "Undo")).response.content
    board = await room.export()
    assert (board["phase"], board["combatants"][0]["effects"]) == ("acting", [])
