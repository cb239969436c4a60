"""A file may hold a sealed plan in any spelling."""

import json

from tests.files.loading import exported, loaded
from tests.rules.pace.fights import declaring
from tests.support.commands import (
    Skip,
)


def test_a_sealed_plan_in_another_spelling_plays():
    document = json.loads(exported(declaring("novus")))
    document["state"][2]["combatants"][1]["sealed"] = {"plan": "ranged", "round": 1}
    table = loaded(json.dumps(document).encode())
    table.play("gm", Skip())
    assert (table.up, "Birch declares half ranged" in table.said) == (["Ash"], True)
