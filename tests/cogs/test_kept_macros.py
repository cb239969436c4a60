"""Macros that come from a roster or from a saved character."""

import pytest

from tests.support.room import text


@pytest.mark.parametrize("heading", ["macros", "Weapons"])
async def test_a_roster_has_a_column_for_them(room, heading):
    await room.type(room.gm, "init start", system="classic")
    roster = f'name,bonus,{heading}\nOrc,1,"Axe +5 1d8; Bite +2 3"\n'
    await room.type(room.gm, "init load", file=("orcs.csv", roster.encode()))
    assert await room.suggested(room.gm, "attack", "with", name="Orc") == ["Axe", "Bite"]


async def test_a_saved_character_keeps_them_and_joins_with_them(room):
    await room.type(room.ann, "character save", name="Ash", system="classic", stats="hp 9", macros="Axe +5 1d8")
    await room.type(room.ann, "character save", name="Ash", system="classic", macros="Bow +4 1d6")
    refusal = await room.type(room.ann, "character save", name="Ash", system="classic", macros="Ares 12 5P")
    assert "+12" in text([refusal.response, *refusal.followups][-1])
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.ann, "init join")
    assert await room.suggested(room.ann, "attack", "with") == ["Axe", "Bow"]
