"""A target that is named in a declaration phase."""

from tests.support import commands as c
from tests.support.table import PEOPLE, Table


def test_it_is_asked_to_defend_when_the_last_of_the_plan_comes_up():
    table = Table("novus")
    table.join("ann", "Bran", "initiative 0")
    table.add("Orc", "initiative 0")
    table.play("gm", c.SetPace(window="1h"))
    table.begin(Bran=5, Orc=15)
    table.move("ann", "declare", "half move")
    table.move("gm", "declare", "full melee, snap move", target="Bran")
    assert table.pinged == set()
    table.act("gm")
    assert table.pinged == {"ann"}
    table.refused("gm", c.turn_move("act"), "Bran may still answer")
    table.move("ann", "interrupt", "half move to snap dodge")
    table.act("gm")
    assert table.round == 2


def test_a_hidden_combatants_player_is_awaited_but_never_pinged_in_public():
    table = Table("classic")
    table.add("Shade", hidden=True, player=PEOPLE["ann"])
    table.begin(Shade=9)
    assert table.seats.find(PEOPLE["ann"]) in table.outcome.awaited
    assert table.pinged == set()
