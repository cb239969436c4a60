"""A late player costs the table one deadline a round."""

import pytest

from tests.rules.pace.fights import HOLDING, SYSTEMS, awaited, due_in, fight, seated
from tests.support.commands import Edit, RollDice, Skip, Undo, queue_move
from tests.support.table import DAY, PEOPLE


def deadlines_in_a_round(table, silent):
    """The GM moves everyone else at once. The count is of the times that the table has to wait for the silent."""
    this_round, deadlines = table.round, 0
    while table.round == this_round:
        if any(ask.endswith(silent) for ask in awaited(table)):
            table.wait(DAY + 1)
            deadlines += 1
        else:
            table.play("gm", Skip())
    return deadlines


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_silent_player_costs_one_deadline_in_each_round(system):
    table = seated(system, deadline="24h")
    table.begin()
    assert [deadlines_in_a_round(table, "Ash") for _ in range(3)] == [1, 1, 1]


def test_her_several_combatants_and_turns_cost_one_deadline_together():
    table = seated("shadowrun4", deadline="24h")
    table.play("gm", Edit("Birch", player=PEOPLE["ann"]))
    table.begin(Ash=35, Birch=24, Goon=19)
    assert deadlines_in_a_round(table, ("Ash", "Birch")) == 1


@pytest.mark.parametrize("system", HOLDING)
def test_no_queued_act_waits_for_a_hold_that_the_bot_made(system):
    table = fight(system, deadline="24h", window="4h")
    table.play("bob", queue_move("act"))
    table.play("gm", queue_move("act"))
    table.wait(DAY + 1)
    assert table.round == 2


@pytest.mark.parametrize("system", HOLDING)
def test_nobody_waits_for_the_bots_hold_even_once_she_is_back_but_she_can_use_it(system):
    table = fight(system, deadline="24h", window="4h")
    table.wait(DAY + 1)
    table.play("ann", RollDice("d6"))
    table.move("bob", "declare")
    assert awaited(table) == ["turn Birch"]
    table.move("ann", "interrupt")
    assert table.up == ["Ash"]


def test_a_silent_holder_costs_one_deadline_with_her_last_call():
    table = fight(deadline="24h")
    table.move("ann", "hold")
    table.play("gm", queue_move("act"))
    table.act("bob")
    table.wait(DAY + 1)
    assert table.round == 2


def test_once_she_does_anything_she_has_a_whole_deadline_again():
    table = seated("shadowrun4", deadline="24h")
    table.begin(Ash=19, Birch=18, Goon=1)
    table.wait(DAY + 1)
    table.play("ann", RollDice("d6"))
    table.act("bob")
    assert (table.up, due_in(table)) == (["Ash"], DAY)


def test_she_is_not_asked_to_defend():
    table = fight(deadline="24h", window="4h")
    table.wait(DAY + 1)
    table.move("bob", "declare", target="Ash")
    assert awaited(table) == ["turn Birch"]


def test_an_undo_of_a_later_move_leaves_her_late():
    table = seated("shadowrun4", deadline="24h")
    table.begin(Ash=19, Birch=18, Goon=1)
    table.wait(DAY + 1)
    table.act("bob")
    table.play("gm", Undo())
    table.act("bob")
    assert table.up == ["Birch"]


def test_a_forgotten_players_turn_calls_the_gm_and_has_no_deadline():
    table = fight(deadline="24h")
    table.seats.people[table.seats.find(PEOPLE["bob"])] = None
    table.act("ann")
    assert (table.up, table.pinged, due_in(table)) == (["Birch"], {"gm"}, None)
