"""What people type into the forms of Join and Add NPCs."""

import pytest

from rules import all_systems
from tests.support.commands import Add, Join
from tests.support.table import Table


@pytest.mark.parametrize("system", all_systems())
def test_the_example_among_the_stats_makes_a_group(system):
    table = Table(system)
    example = next(box.example for box in table.view().form(Add()).boxes if box.key == "stats")
    table.play("gm", Add().filled_with({"name": "Goon", "stats": example, "count": "2"}))
    assert [who.group for who in table.game().fight.combatants] == ["Goons", "Goons"]


def test_stats_may_follow_the_group():
    table = Table("shadowrun4")
    table.add("Goon", "group Gang rea 4 int 3")
    (goon,) = table.game().fight.combatants
    assert (goon.group, goon.reaction) == ("Gang", 4)


@pytest.mark.parametrize("typed", ["four", "Four ", "rea four"])
def test_a_word_in_a_numbers_box_gets_that_stats_refusal(typed):
    join = Join().filled_with({"name": "Wisp", "stat reaction": typed, "stat intuition": "4"})
    assert str(Table("shadowrun4").refused("ann", join)).startswith("Reaction ")
