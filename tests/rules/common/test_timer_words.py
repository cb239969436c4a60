"""How a timer is spoken of."""

from tests.rules.pace.fights import fight
from tests.support.commands import Remove, SetTimer
from tests.support.looks import notes


def test_a_removed_timer_does_not_leave_the_fight():
    table = fight()
    table.play("gm", SetTimer("Grenade"))
    table.play("gm", Remove("Grenade, Goon"))
    assert table.said == "The timer Grenade is removed. Goon leaves the fight."


def test_a_timer_that_is_up_goes_off_now():
    table = fight()
    table.play("gm", SetTimer("Grenade"))
    table.act("ann", "bob", "gm")
    assert notes(table, "Grenade") == ["goes off now"]
