"""Shadowrun's files through the real cogs."""

import pytest

from tests.files.shadowrun.samples import as_json, genesis, packed, printed, well_equipped
from tests.files.test_characters import keep, private

FILES = {
    "shadowrun4": well_equipped(4),
    "shadowrun5": packed(well_equipped(5)),
    "printed": as_json(printed()),
    "shadowrun6": genesis(),
}
SHADOWRUNS = ["shadowrun4", "shadowrun4-book", "shadowrun5", "shadowrun6"]


@pytest.mark.parametrize("system", SHADOWRUNS)
@pytest.mark.parametrize("kind", FILES)
async def test_each_file_is_an_npc_in_each_edition(room, kind, system):
    await room.type(room.gm, "init start", system=system)
    await room.type(room.gm, "init load", file=("wren", FILES[kind]))
    assert "Pistol" in await room.suggested(room.gm, "attack", "with", name="Wren")


async def test_a_correction_can_be_given_in_another_editions_words(room):
    await keep(room, room.ann, "Wren", "shadowrun5", "rea 4 int 3 gymnastics 2")
    corrected = await keep(room, room.ann, "Wren", "shadowrun4", "passes 3 response 4")
    assert "(shadowrun5): reaction 4, intuition 3, dice 3, data processing 4, gymnastics 2" in corrected
    assert "lacks one of those stats" in await keep(room, room.ann, "Wren", "shadowrun4", "dodge 3 edge 5")
    assert "edge" not in await private(room, room.ann, "character list")


@pytest.mark.parametrize("kind", FILES)
async def test_each_file_is_imported_and_joins_the_fourth_edition(room, kind):
    assert "Pistol: " in await private(room, room.ann, "character import", file=("wren", FILES[kind]))
    await room.type(room.gm, "init start", system="shadowrun4")
    await room.press(room.ann, "Join")
    assert "Pistol" in await room.suggested(room.ann, "attack", "with")


async def test_an_import_replaces_her_from_another_edition_and_keeps_typed_macros(room):
    typed = {"stats": "rea 1 int 1", "macros": "Pistol 1 1P; Perception 9"}
    await room.type(room.ann, "character save", name="Wren", system="shadowrun4", **typed)
    await private(room, room.ann, "character import", file=("wren", FILES["printed"]))
    saved = await private(room, room.ann, "character list")
    assert "(shadowrun5): reaction 4" in saved
    assert "Perception: 9; Pistol: 11 8P" in saved


async def test_an_import_leaves_a_namesake_from_another_game_alone(room):
    await keep(room, room.ann, "Wren")
    assert "saved for exploding-d6" in await private(room, room.ann, "character import", file=("wren", genesis()))
