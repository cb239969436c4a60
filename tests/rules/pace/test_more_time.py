"""More time: one more deadline, once a fight for each player."""

import pytest

from rules import all_systems, command_for
from rules.moves.more_time import MoreTime
from tests.rules.pace.fights import due_in, fight, fight_in
from tests.support.commands import AddEffect, Attack, Away, Back, SetPace, Undo
from tests.support.table import DAY, HOUR, PEOPLE


def is_offered(table):
    return "More time" in [offer.label for offer in table.view(None).board().buttons]


@pytest.mark.parametrize("system", all_systems())
def test_it_gives_one_more_deadline_once_and_in_public(system):
    table = fight_in(system, deadline="1d")
    assert is_offered(table)
    table.wait(20 * HOUR)
    table.refused("bob", MoreTime(), "No deadline is running for you")
    table.play("ann", MoreTime())
    assert ("More time for Ash" in table.said, due_in(table), is_offered(table)) == (True, 28 * HOUR, False)
    table.refused("ann", MoreTime(), "once in this fight")
    table.wait(28 * HOUR + 1)
    assert (table.up, due_in(table), is_offered(table)) == (["Birch"], DAY - 1, True)


def test_it_is_offered_only_where_a_deadline_runs():
    for table in (fight(), fight(remind="1h"), fight(names="Goon Ash", deadline="1d")):
        assert not is_offered(table)
        table.refused("gm", MoreTime(), "No deadline")


def test_she_is_reminded_once_more():
    table = fight(deadline="1d", remind="12h")
    table.wait(13 * HOUR)
    table.play("ann", MoreTime())
    table.wait(23 * HOUR + 1)
    assert ("reminder" in table.said, table.pinged, due_in(table)) == (True, {"ann"}, 12 * HOUR - 1)


def test_an_undo_neither_gives_it_back_nor_takes_it_away():
    table = fight(deadline="1d")
    table.play("gm", AddEffect(name="Goon", label="Prone"))
    table.play("ann", MoreTime())
    table.play("gm", Undo())
    assert due_in(table) == 2 * DAY
    table.act("ann")
    table.play("ann", Undo())
    assert due_in(table) == 2 * DAY
    table.act("ann", "bob", "gm")
    assert (table.up, due_in(table), is_offered(table)) == (["Ash"], DAY, False)


def test_it_outlasts_a_stand_in_and_a_new_pace():
    table = fight(deadline="1d")
    table.play("ann", MoreTime())
    table.play("ann", Away(standin=PEOPLE["bob"]))
    table.play("ann", Back())
    assert due_in(table) == 2 * DAY
    table.play("gm", SetPace(deadline="2h"))
    assert due_in(table) == 4 * HOUR


def test_in_a_block_it_is_hers_alone_unless_the_gm_gives_it():
    table = fight(deadline="1d", blocks=True)
    table.play("ann", MoreTime())
    assert (due_in(table), is_offered(table)) == (DAY, True)
    [confirm] = table.refused("gm", MoreTime(), "Give Birch one more deadline?").instead
    table.play("gm", command_for(confirm))
    assert ("More time for Birch:" in table.said, due_in(table)) == (True, 2 * DAY)


def test_it_also_serves_for_an_answer_to_an_attack():
    table = fight(names="Goon Ash", deadline="1d")
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    table.play("ann", MoreTime())
    assert due_in(table) == 2 * DAY


def test_an_old_board_does_not_spend_it():
    table = fight(names="Ash Goon", deadline="1d")
    old = table.saved
    table.act("ann")
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    table.refused("ann", MoreTime(), "moment that is over", offered=old)
