"""Orders by the Queue button and by command."""

from tests.cogs.test_attacks import boxes, firefight, listed
from tests.support.room import labels, text


async def slow_firefight(room, first):
    await firefight(room, first)
    await room.type(room.gm, "init remove", name="Sniper")
    await room.type(room.gm, "init pace", deadline="1d")


async def test_a_player_orders_an_attack_from_lists_in_one_private_form(room):
    await slow_firefight(room, first="Guard")
    posted = len(room.public)
    form = await room.press(room.ann, "Queue")
    shown = boxes(form)
    assert list(shown) == ["target", "then", "with_", "span", "note"]
    assert (listed(shown["target"]), shown["target"]["max_values"]) == (["Guard 1", "Guard 2"], 1)
    given = await room.fill(
        room.ann, form, target="Guard 2", then="Guard 1", with_="Katana", span="Every turn, even if hurt"
    )
    assert (given.ephemeral, len(room.public)) == (True, posted)
    assert "attack Guard 2 or else Guard 1 with Katana, every turn, even if hurt" in text(given.response)
    while "Wisp" not in room.board.content:
        await room.type(room.gm, "act")
    assert "Wisp attacks Guard 2 with the Katana" in room.board.content


async def test_the_gm_orders_several_npcs_at_once_and_presses_for_each_round(room):
    await slow_firefight(room, first="Wisp")
    form = await room.press(room.gm, "Queue")
    assert listed(boxes(form)["target"])[0] == "Wisp"
    await room.fill(room.gm, form, name=["Guard 1", "Guard 2"], target="Wisp", span="Every turn, until hurt")
    await room.type(room.ann, "defend", always=True)
    await room.type(room.gm, "init edit", name="Wisp", stats="physical boxes 999 tolerance 999")
    await room.type(room.ann, "queue act", repeat=True, keep=True)
    assert (room.pinged, (await room.export())["round"]) == ({room.gm}, 2)
    await room.press(room.gm, "Next round")
    assert "Guard 2 attacks Wisp" in room.board.content
    assert (await room.export())["round"] == 3


async def test_with_no_target_the_form_ends_the_turn_unless_a_weapon_is_picked(room):
    await slow_firefight(room, first="Guard")
    given = await room.fill(room.ann, await room.press(room.ann, "Queue"), note="ducks")
    assert "Queued for Wisp: act (ducks)" in text(given.response)
    refused = await room.fill(room.ann, await room.press(room.ann, "Queue"), with_="Ares")
    assert ("needs a target" in text(refused.response), labels(refused.response)) == (True, ["Change what I typed"])


async def test_the_command_suggests_targets_and_weapons_that_she_knows(room):
    await firefight(room, first="Guard")
    assert await room.suggested(room.ann, "queue attack", "with") == ["Ares", "Katana"]
    assert await room.suggested(room.ann, "queue attack", "target", "Guard 2, 1") == ["Guard 2, Guard 1"]
    assert await room.suggested(room.ann, "queue attack", "target", "sni") == []
    assert await room.suggested(room.gm, "queue attack", "target", "sni") == ["Sniper"]
    assert await room.suggested(room.gm, "queue attack", "with", name="Guards") == ["Uzi"]
