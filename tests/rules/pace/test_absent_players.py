"""Moving for a player who is not there."""

import pytest

from tests.rules.pace.fights import due_in, fight
from tests.support.commands import (
    Away,
    Back,
    ClearQueue,
    End,
    queue_move,
)
from tests.support.table import DAY, HOUR, PEOPLE


def test_a_round_in_which_only_the_bot_has_moved_is_not_counted():
    table = fight()
    table.play("ann", Away())
    table.act("bob", "gm")
    table.play("gm", End())
    assert table.said == "The fight ends after 1 round, at the start of round 2."


def test_the_gm_can_press_act_for_a_forgotten_player():
    table = fight()
    table.seats.people[table.seats.find(PEOPLE["bob"])] = None
    table.act("ann", "gm")
    assert table.up == ["Goon"]


@pytest.mark.parametrize("command", [ClearQueue("Birch"), queue_move("hold", "Birch")], ids=repr)
def test_whoever_loses_a_queued_move_to_the_gms_is_called(command):
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", command)
    assert "bob" in table.pinged


def test_going_away_and_coming_back_does_not_restart_her_deadline():
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.play("ann", Away(standin=PEOPLE["cat"]))
    table.play("ann", Back())
    assert due_in(table) == 4 * HOUR


def test_her_time_stands_still_while_a_stand_in_is_awaited():
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.play("ann", Away("10h", PEOPLE["cat"]))
    assert due_in(table) == DAY
    table.wait(11 * HOUR)
    assert (table.up, due_in(table)) == (["Ash"], 3 * HOUR)


def test_a_weekend_that_does_not_count_is_not_taken_from_her_time():
    table = fight(deadline="6d", weekends=False)
    table.wait(7 * DAY)
    table.play("ann", Away(standin=PEOPLE["cat"]))
    table.wait(7 * DAY)
    table.play("ann", Back())
    assert table.up == ["Ash"]
    assert due_in(table) >= DAY
