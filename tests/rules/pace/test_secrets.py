"""Players must not be able to tell a fight with a secret from the same fight without it."""

import pytest

from tests.rules.pace.fights import DECLARING, HOLDING, PLANS, SYSTEMS, awaited, declaring, due_in, fight
from tests.support.commands import AddEffect, ClearQueue, Undo, queue_move
from tests.support.table import DAY, HOUR

PACE = {"deadline": "24h", "remind": "12h", "window": "4h"}


def public(table):
    return table.said, table.pinged, table.outcome.board, table.export("onlooker")


def about(table):
    """The same, give or take the microseconds that each step adds to a due time."""
    for prompt in table.outcome.board.prompts:
        prompt.due = prompt.due and round(prompt.due)
    return public(table)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_reminder_for_a_hidden_turn_names_only_the_gm(system):
    table = fight(system, "Ghost Ash", **PACE)
    table.wait(9 * DAY)
    assert (table.said, table.pinged, due_in(table)) == ("A reminder for the GM.", {"gm"}, None)
    assert "Ghost" not in repr(public(table))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_queued_move_shows_in_no_board_and_no_reminder(system):
    plain, table = fight(system, **PACE), fight(system, **PACE)
    plain.wait(HOUR)
    table.wait(HOUR)
    for command in (queue_move("act"), ClearQueue(), queue_move("act", note="kicks the lantern")):
        outcome = table.play("bob", command)
        assert (outcome.board, table.said, not outcome.is_public) == (None, "", True)
    plain.wait(12 * HOUR)
    table.wait(12 * HOUR)
    assert about(table) == about(plain)


@pytest.mark.parametrize("system", DECLARING)
def test_a_sealed_declaration_shows_in_no_reminder(system):
    plain, table = declaring(system, **PACE), declaring(system, **PACE)
    assert table.move("ann", "declare", PLANS[system], target="Birch").board is None
    plain.wait(DAY)
    table.wait(DAY)
    assert about(table) == about(plain)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hidden_queued_move_plays_with_no_trace_and_waits_for_no_holder(system):
    plain, table = fight(system, "Ash Birch", **PACE), fight(system, "Ash Ghost Birch", **PACE)
    table.play("gm", queue_move("act", note="slips away"))
    for each in (plain, table):
        each.move("ann", "hold" if system in HOLDING else "act")
    assert (table.up, table.pinged) == (["Birch"], {"bob"})
    assert table.said == plain.said
    assert "Ghost" not in repr(public(table))


@pytest.mark.parametrize("system", HOLDING)
def test_a_hidden_holder_or_target_is_neither_pinged_nor_waited_for(system):
    table = fight(system, "Ghost Ash Birch", **PACE)
    table.move("gm", "hold")
    table.move("ann", "declare")
    assert (awaited(table), table.pinged) == (["turn Ash"], set())
    table.move("gm", "declare", name="Ash", target="Ghost")
    assert (awaited(table), "Ghost" in table.said) == (["turn Ash"], False)


def test_a_hidden_attacker_asks_for_no_defense():
    table = fight(names="Ghost Ash", **PACE)
    assert table.move("gm", "declare", target="Ash").board is None
    table.wait(DAY)
    assert table.pinged == {"gm"}


def test_a_hidden_effect_spoils_no_queued_move():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", AddEffect("Birch", "Cursed", hidden=True))
    table.act("ann")
    assert table.up == ["Goon"]


def test_a_secret_move_does_not_restart_a_paused_clock():
    table = fight(names="Ash Birch Cedar", deadline="24h")
    table.wait(9 * DAY)
    outcome = table.play("cat", queue_move("act"))
    assert (outcome.board, outcome.due) == (None, None)


def test_undoing_a_secret_step_shows_nothing():
    table = fight(**PACE)
    table.wait(10 * HOUR)
    table.play("bob", AddEffect("Birch", "Disguised", hidden=True))
    assert (table.play("bob", Undo()).board, due_in(table)) == (None, 14 * HOUR)


def test_undoing_a_hidden_jump_in_restarts_the_window_that_it_cut_short():
    table = fight(names="Ghost Ash Birch", **PACE)
    table.move("gm", "hold")
    table.move("ann", "hold")
    table.act("bob")
    table.move("gm", "interrupt")
    table.wait(DAY)
    table.play("gm", Undo())
    assert (awaited(table), due_in(table)) == (["reaction Ash"], 4 * HOUR)
