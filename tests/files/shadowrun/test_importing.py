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
