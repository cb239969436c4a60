"""Attacks by buttons and forms."""

import pytest

from rules import all_systems
from tests.support.room import choices, text


def boxes(form):
    return {row["component"]["custom_id"]: row["component"] for row in form.modal["components"]}


def listed(box):
    return [option["label"] for option in box["options"]]


async def firefight(room, first="Wisp"):
    """With 90 dice against 1, an attack misses about once in 10 million million."""
    quick = {name: "initiative 29" if name == first else "initiative 9" for name in ("Wisp", "Guard")}
    await room.type(room.gm, "init start", system="shadowrun4")
    stats = f"{quick['Wisp']} rea 1 body 1 armor 0 edge 2 physical boxes 99 tolerance 99"
    await room.type(room.ann, "init join", name="Wisp", stats=stats, macros="Ares 90 5P; Katana 90 7P melee; Spot 4")
    stats = f"{quick['Guard']} rea 1 body 1 armor 0 physical boxes 999 tolerance 999"
    await room.type(room.gm, "init add", name="Guard", count=2, group="Guards", stats=stats, macros="Uzi 90 4P")
    await room.type(room.gm, "init add", name="Sniper", stats="rea 1 int 1", hidden=True)
    await room.type(room.gm, "init begin")


async def test_an_attack_on_an_npc_is_a_press_a_form_and_one_message(room):
    await firefight(room)
    before = len(room.public)
    form = await room.press(room.ann, "Attack")
    assert (listed(boxes(form)["target"]), listed(boxes(form)["with_"])) == (["Guard 1", "Guard 2"], ["Ares", "Katana"])
    await room.fill(room.ann, form, target="Guard 2", with_="Ares", end=False)
    told, dice, _ = room.board.content.split("\n")
    assert (room.presses, len(room.public) - before) == (1, 1)
    assert told.startswith("Wisp fires the Ares at Guard 2: ")
    assert told.endswith("hits. Guard 2 is hit.")
    assert dice.startswith("-# Wisp rolls Ares: 90 dice")


async def test_again_is_one_press(room):
    await firefight(room)
    await room.type(room.ann, "attack", target="Guard 2", **{"with": "Katana"})
    await room.press(room.ann, "Again")
    assert room.board.content.startswith("Wisp attacks Guard 2 with the Katana")


async def test_a_defense_is_one_press_and_the_damage_waits_for_edge(room):
    await firefight(room, first="Guard")
    await room.fill(room.gm, await room.press(room.gm, "Attack"), name="Guard 1", target="Wisp", with_="Uzi", end=False)
    assert (room.pinged, "Uzi" in text(room.board)) == ({room.ann}, False)
    await room.press(room.ann, "Defend")
    assert (await room.export())["combatants"][0]["physical"] == 0
    await room.press(room.ann, "Take it")
    assert (await room.export())["combatants"][0]["physical"] > 0


async def test_guards_who_are_up_in_a_row_fire_from_one_form(room):
    await firefight(room, first="Guard")
    form = await room.press(room.gm, "Attack")
    assert listed(boxes(form)["name"]) == ["Guard 1", "Guard 2"]
    await room.fill(room.gm, form, name=["Guard 1", "Guard 2"], target="Wisp", with_="Uzi", end=True)
    assert "2 attacks to answer" in text(room.board)


async def test_with_completes_macros_and_defenses(room):
    await firefight(room)
    assert await room.suggested(room.ann, "attack", "with") == ["Ares", "Katana"]
    assert await room.suggested(room.bob, "attack", "with", name="Guard 1") == []
    assert await room.suggested(room.ann, "defend", "with") == ["full defense"]
    assert await room.suggested(room.ann, "roll", "dice", "sp") == ["sp", "Spot"]


async def test_macros_are_given_seen_changed_and_rolled_by_buttons(room):
    await room.type(room.gm, "init start", system="classic")
    await room.fill(room.ann, await room.press(room.ann, "Join"), name="Ash", macros="Axe +5 1d8; Stealth +6")
    sheet = (await room.more(room.ann, "Stats and macros")).response
    assert "Macros: Axe: +5 1d8; Stealth: +6" in text(sheet)
    await room.fill(room.ann, await room.press(room.ann, "Change", sheet), name="Ash", macros="axe none")
    assert room.board.content == "Ash now has these macros: Stealth: +6."
    assert text((await room.more(room.ann, "Roll Stealth")).response).startswith("Ash rolls Stealth: ")


async def test_a_gm_reveals_an_npc_and_moves_for_a_player_by_buttons(room):
    await firefight(room)
    menu = (await room.more(room.gm, "Sniper")).response
    await (room.pick if "Reveal" in choices(menu) else room.press)(room.gm, "Reveal", menu)
    assert room.board.content.startswith("Sniper is revealed.")
    refusal = (await room.press(room.gm, "End turn")).response
    await room.press(room.gm, "Do it for Wisp", refusal)
    assert room.board.content.startswith("Wisp acts.")


async def test_ending_the_fight_from_a_list_asks_first(room):
    await firefight(room)
    question = (await room.more(room.gm, "End the fight")).response
    assert (await room.export())["phase"] == "acting"
    await room.press(room.gm, "End the fight", question)
    assert (await room.export())["phase"] == "ended"


@pytest.mark.parametrize("system", all_systems())
async def test_the_usual_board_has_at_most_two_rows_of_buttons(room, system):
    sheet = {"stats": all_systems()[system].sheet.example, "macros": all_systems()[system].attack.example}
    await room.type(room.gm, "init start", system=system)
    await room.type(room.ann, "init join", name="Wisp", **sheet)
    await room.type(room.gm, "init add", name="Goon", **sheet)
    await room.type(room.gm, "init begin")
    for _ in range(8):
        assert len(room.board.components) <= 2
        await room.type(room.gm, "init skip")


async def test_help_on_attacks_adds_how_this_system_resolves_them(room):
    await firefight(room)
    assert "each net hit adds to the damage" in text((await room.type(room.ann, "help", topic="attacks")).response)
