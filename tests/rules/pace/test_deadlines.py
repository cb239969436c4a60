import pytest

from tests.rules.pace.fights import DECLARING, HOLDING, SYSTEMS, awaited, declaring, due_in, fight, outage, seated
from tests.support.commands import AddEffect, Damage, End, RollDice, SetGm, SetPace, SetTimer, Undo
from tests.support.table import DAY, HOUR, PEOPLE


@pytest.mark.parametrize("system", SYSTEMS)
def test_at_the_deadline_the_bot_holds_where_a_hold_can_jump_in_and_otherwise_passes(system):
    table = fight(system, deadline="24h")
    assert due_in(table) == DAY
    table.wait(DAY - 1)
    assert table.up == ["Ash"]
    table.wait(2)
    assert (table.up, table["Ash"]["holding"], table.pinged) == (["Birch"], system in HOLDING, {"bob"})


@pytest.mark.parametrize("system", DECLARING)
def test_at_the_deadline_the_bot_declares_nothing(system):
    table = declaring(system, "Goon Birch Ash", deadline="24h")
    table.wait(DAY + 1)
    assert "Ash declares nothing" in table.said
    assert (table.phase, table.up) == ("declaring", ["Birch"])


def test_at_the_deadline_the_bot_rolls_for_every_player_but_not_for_the_gm():
    table = seated(deadline="24h")
    table.begin()
    table.wait(9 * DAY)
    assert (table.phase, table.up) == ("rolling", ["Goon"])


def test_a_late_joiner_has_a_deadline_of_her_own():
    table = fight(names="Goon Ash", deadline="24h")
    table.wait(HOUR)
    table.join("bob", "Birch")
    table.wait(DAY - 1)
    assert table["Birch"]["score"] is None
    table.wait(2)
    assert table["Birch"]["score"] is not None


def test_one_who_cannot_hold_passes_until_she_can_and_spends_no_edge():
    table = seated("shadowrun4", "Ash Goon", deadline="24h")
    table.begin(Ash=25, Goon=9)
    table.wait(DAY + 1)
    assert table.order == "Goon@9, Ash@5"
    assert table.said == "Time is up for Ash. Ash passes. Ash holds."
    assert (table["Ash"]["edge"], table.pinged) == (2, {"gm"})


def test_one_who_has_rolled_passes():
    table = fight("shadowrun4", deadline="24h")
    table.move("ann", "declare")
    table.play("ann", RollDice("sr6"))
    table.wait(DAY + 1)
    assert (table.up, table["Ash"]["holding"]) == (["Birch"], False)


def test_a_hold_that_the_bot_made_lapses_with_no_last_call():
    table = fight(names="Ash Goon", deadline="24h")
    table.wait(DAY + 1)
    table.act("gm")
    assert (table.round, table.up, due_in(table)) == (2, ["Ash"], DAY)
    assert "Ash loses the held turn" in table.said


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_gm_is_reminded_once_and_never_moved_for(system):
    table = fight(system, "Goon Ash", deadline="24h", remind="12h")
    steps = len(table.history)
    table.wait(60 * DAY)
    assert (table.up, table.pinged, len(table.history) - steps, due_in(table)) == (["Goon"], {"gm"}, 1, None)


def test_a_player_who_is_also_a_gm_is_never_moved_for():
    table = fight(deadline="24h")
    table.play("gm", SetGm(PEOPLE["ann"]))
    table.wait(9 * DAY)
    assert table.up == ["Ash"]


def test_a_players_timer_waits_for_the_gm():
    table = fight(names="Ash", deadline="24h")
    table.play("ann", SetTimer("Fuse"))
    table.act("ann")
    table.wait(9 * DAY)
    assert table.up == ["Fuse"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_owner_is_reminded_once(system):
    table = fight(system, remind="12h")
    steps, step = len(table.history), table.export()["step"]
    table.wait(12 * HOUR - 1)
    assert len(table.history) == steps
    table.wait(9 * DAY)
    assert (table.pinged, table.said) == ({"ann"}, "A reminder for Ash.")
    assert (len(table.history), table.export()["step"]) == (steps + 1, step)


def test_a_reminder_leaves_out_those_who_have_rolled():
    table = seated(remind="12h")
    table.begin(Ash=9)
    table.wait(DAY)
    assert table.pinged == {"bob", "gm"}


def test_other_moves_leave_the_wait_running():
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.play("gm", Damage("Ash", 1))
    table.play("ann", AddEffect("Ash", "Prone"))
    assert (due_in(table), table.pinged) == (4 * HOUR, set())


def test_setting_the_pace_restarts_the_wait_and_its_reminder():
    table = fight(deadline="24h", remind="12h")
    table.wait(20 * HOUR)
    table.play("gm", SetPace(weekends=True))
    assert due_in(table) == DAY
    table.wait(12 * HOUR + 1)
    assert table.pinged == {"ann"}


@pytest.mark.parametrize("command", [SetPace(deadline="off"), End()])
def test_the_clock_can_be_stopped(command):
    table = fight(deadline="24h")
    assert table.play("gm", command).due is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_gm_can_undo_a_timeout_which_restarts_the_wait(system):
    table = fight(system, deadline="24h", remind="12h")
    before = table.export("ann")
    table.wait(DAY + 13 * HOUR)  # past Birch's reminder
    table.refused("ann", Undo(), "only a GM")
    table.play("gm", Undo())
    assert (table.export("ann"), due_in(table), table.pinged) == (before, DAY, {"ann"})


def test_a_reminder_does_not_keep_a_player_from_undoing():
    table = fight(remind="12h")
    table.act("ann")
    table.wait(DAY)
    table.play("ann", Undo())
    assert table.up == ["Ash"]


def test_three_timeouts_in_a_row_pause_the_clock_until_someone_moves():
    table = fight(names="Ash Birch Cedar", deadline="24h", remind="12h")
    table.wait(30 * DAY)
    assert "pauses" in table.said
    assert (table.round, awaited(table), table.outcome.due) == (2, ["turn Ash"], None)
    table.play("bob", RollDice("2d6"))
    assert due_in(table) is None
    table.play("gm", Damage("Ash", 1))
    assert due_in(table) == DAY


def test_a_move_by_a_person_starts_the_count_of_timeouts_again():
    table = fight(names="Ash Birch Cedar", deadline="24h")
    table.wait(2 * DAY + 1)
    table.play("gm", Damage("Ash", 1))
    table.wait(2 * DAY + 1)
    assert due_in(table) is not None
    table.wait(DAY)
    assert due_in(table) is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_after_an_outage_one_timeout_fires_and_the_next_is_timed_from_then(system):
    table = fight(system, deadline="24h", remind="12h")
    outage(table, 10 * DAY)
    assert "reminder" not in table.said
    assert (table.up, due_in(table)) == (["Birch"], DAY)


def test_after_a_short_outage_the_reminder_comes_late_and_the_deadline_stands():
    table = fight(deadline="24h", remind="12h")
    outage(table, 20 * HOUR)
    assert (table.pinged, due_in(table)) == ({"ann"}, 4 * HOUR)
