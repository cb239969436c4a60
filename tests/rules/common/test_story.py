"""How a step is told in the channel."""

from tests.support.commands import Damage
from tests.support.table import Table


def story(table):
    return [line.public for line in table.outcome.story]


def test_copies_that_do_the_same_are_told_once_and_a_hidden_one_leaves_no_gap():
    table = Table("classic")
    table.add("Wolf", group="Pack", count=2)
    table.add("Shade", group="Pack", hidden=True)
    table.add("Wolf", group="Pack")
    table.add("Bear")
    table.begin(Bear=1, Pack=9)
    table.move("gm", "act", name="Pack")
    assert story(table) == ["Each of Wolf 1, 2 and 3 acts."]


def test_how_it_is_told_does_not_depend_on_secret_hit_points():
    table = Table("classic")
    for hp in (10, 20, 30):
        table.add("Wolf", f"hp {hp}", count=2)
    table.play("gm", Damage("Wolf", 1))
    assert story(table) == ["Each of Wolf 1, 2, 3, 4, 5 and 6 takes damage."]
