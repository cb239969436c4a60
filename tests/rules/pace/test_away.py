import pytest

from tests.rules.pace.fights import DECLARING, HOLDING, PLANS, SYSTEMS, awaited, declaring, due_in, fight, seated
from tests.support.commands import Away, Back, Undo, queue_move, turn_move
from tests.support.table import DAY, HOUR, PEOPLE

CAT = PEOPLE["cat"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_stand_in_is_pinged_and_reminded_and_moves(system):
    table = fight(system, remind="12h")
    table.play("bob", Away(standin=CAT))
    table.act("ann")
    assert table.pinged == {"cat"}
    table.wait(DAY)
    assert table.pinged == {"cat"}
    table.act("cat")
    assert table.up == ["Goon"]


def test_a_stand_in_has_a_whole_deadline():
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.play("ann", Away(standin=CAT))
    assert (table.pinged, due_in(table)) == ({"cat"}, DAY)
    table.wait(DAY + 1)
    assert table.up == ["Birch"]


def test_back_takes_the_character_from_the_stand_in():
    table = fight()
    table.play("ann", Away(standin=CAT))
    table.play("ann", Back())
    table.refused("cat", turn_move("act", name="Ash"))
    table.refused("ann", Back(), "not away")


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_no_stand_in_the_bot_moves_in_the_step_that_brings_her_turn(system):
    table = fight(system)
    table.play("bob", Away())
    table.act("ann")
    assert (table.up, table["Birch"]["holding"], table.pinged) == (["Goon"], system in HOLDING, {"gm"})
    table.play("ann", Undo())
    assert table.up == ["Ash"]


def test_going_away_while_up_moves_at_once():
    table = fight()
    table.play("ann", Away())
    assert table.up == ["Birch"]


def test_the_bot_rolls_for_her():
    table = seated()
    table.play("ann", Away())
    table.begin()
    assert (table.up, table.pinged) == (["Birch", "Goon"], {"bob"})


@pytest.mark.parametrize("system", DECLARING)
def test_the_bot_declares_nothing_unless_she_sealed_a_plan(system):
    table = declaring(system)
    table.move("ann", "declare", PLANS[system])
    table.play("ann", Away())
    table.play("bob", Away())
    table.move("gm", "declare", PLANS[system])
    assert "Birch declares nothing" in table.said
    assert f"Ash declares {PLANS[system]}" in table.said


def test_her_queued_move_comes_before_the_bots():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("bob", Away())
    table.act("ann")
    assert "Birch acts" in table.said


def test_moves_for_the_absent_are_not_timeouts():
    table = fight(names="Goon Ash Birch Cedar", deadline="24h")
    table.play("ann", Away())
    table.play("bob", Away())
    table.act("gm")
    table.wait(DAY + 1)
    assert (table.round, table.game().fight.timeouts) == (2, 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_everyone_away_the_fight_waits_for_the_gms_skip(system):
    table = fight(system, "Ash Birch")
    table.play("ann", Away())
    table.play("bob", Away())
    assert (table.round, awaited(table), table.pinged) == (2, ["skip"], {"gm"})


@pytest.mark.parametrize(("until", "hours"), [("3d", 72), ("2027-01-06", 35), ("2027-01-06 18:00", 53)])
def test_until_ends_the_absence_in_the_fights_time_zone(until, hours):
    table = fight(timezone="Europe/Berlin")  # where it is 13:00 on the 4th
    table.play("ann", Away(until, CAT))
    table.wait(hours * HOUR - 1)
    assert table.pinged == {"cat"}
    table.wait(2)
    assert table.pinged == {"ann"}


def test_an_absence_that_ran_out_during_an_outage_costs_no_turn():
    table = fight()
    table.play("bob", Away("1h"))
    table.now += DAY
    table.act("ann")
    assert table.up == ["Birch"]


@pytest.mark.parametrize("standin", ["ann", "cat"])
def test_while_the_stand_in_is_away_too_the_bot_moves(standin):
    table = fight(names="Goon Birch Ash")
    table.play("bob", Away(standin=PEOPLE[standin]))
    table.play(standin, Away(standin=PEOPLE["dev"]))
    table.act("gm")
    assert (table.up, table.pinged) == (["Ash"], {"dev" if standin == "ann" else "ann"})
    table.play(standin, Back())
    table.act("ann", "gm")
    assert (table.round, table.up) == (2, ["Birch"])


@pytest.mark.parametrize(
    ("user", "command", "saying"),
    [
        ("ann", Away(standin=PEOPLE["ann"]), "yourself"),
        ("ann", Away("whenever"), "can't read"),
        ("ann", Away("2026-12-24"), "in the future"),
        ("onlooker", Away(), "/init join"),
        ("gm", Away(standin=PEOPLE["ann"]), "/init gm"),
    ],
)
def test_an_absence_that_makes_no_sense_is_refused(user, command, saying):
    fight().refused(user, command, saying)
