"""In D&D, initiative is an ability check."""

import pytest

from tests.support.commands import AddEffect
from tests.support.table import Table


@pytest.mark.parametrize(("edition", "label"), [("2024", "Poisoned"), ("2014", "Frightened"), ("2014", "Exhaustion")])
def test_a_condition_that_hampers_checks_gives_disadvantage(edition, label):
    table = Table("dnd5e", edition)
    table.join("ann", "Ann", "bonus 1")
    table.play("gm", AddEffect("Ann", label))
    table.begin(Ann="17 4")
    assert table["Ann"]["score"] == 5
