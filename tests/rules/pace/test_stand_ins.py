"""A stand-in moves the absent player's combatant, and no more."""

import pytest

from tests.rules.pace.fights import DECLARING, PLANS, declaring, due_in, fight
from tests.support.commands import Away, Back, Damage, Defend, Edit, Remove, Undo, queue_move
from tests.support.looks import notes
from tests.support.table import DAY, PEOPLE

CAT_STANDS_IN = Away(standin=PEOPLE["cat"])


@pytest.mark.parametrize("command", [Edit("Birch", rename="Oak"), Edit("Birch", "bonus 9"), Remove("Birch")], ids=repr)
def test_she_cannot_rename_restat_or_remove(command):
    table = fight()
    table.play("bob", CAT_STANDS_IN)
    table.refused("cat", command, "not yours")
    assert table.suggested("cat", type(command)(), "name") == []


@pytest.mark.parametrize("ending", [Back(), Away(standin=PEOPLE["dev"])], ids=repr)
def test_her_queued_move_ends_with_her_standing_in(ending):
    table = fight()
    table.play("bob", CAT_STANDS_IN)
    table.play("cat", queue_move("act"))
    table.play("bob", ending)
    assert "as it was the stand-in's" in table.said
    table.act("ann")
    assert table.up == ["Birch"]


def test_her_queued_move_ends_when_the_absence_runs_out():
    table = fight()
    table.play("bob", Away("1d", PEOPLE["cat"]))
    table.play("cat", queue_move("act"))
    table.wait(2 * DAY)
    table.act("ann")
    assert table.up == ["Birch"]


@pytest.mark.parametrize("system", DECLARING)
def test_her_sealed_plan_ends_with_her_standing_in(system):
    table = declaring(system)
    table.play("bob", CAT_STANDS_IN)
    table.move("cat", "declare", PLANS[system])
    table.play("bob", Back())
    table.move("gm", "declare", "nothing")
    assert table.up == ["Birch"]


def test_the_players_own_queued_move_outlasts_her_absence():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("bob", CAT_STANDS_IN)
    table.play("bob", Back())
    assert "queued: act" in notes(table, "Birch", "bob")


def test_an_undo_does_not_bring_back_the_move_that_a_return_dropped():
    table = fight()
    table.play("bob", CAT_STANDS_IN)
    table.play("cat", queue_move("act"))
    table.play("gm", Damage("Goon", 1))
    table.play("bob", Back())
    table.play("gm", Undo())
    table.act("ann")
    assert table.up == ["Birch"]


def test_a_gm_who_stands_in_is_never_timed_out():
    table = fight(deadline="24h")
    table.play("ann", Away(standin=PEOPLE["gm"]))
    table.wait(5 * DAY)
    assert (table.up, table["Ash"]["holding"]) == (["Ash"], False)


def test_one_who_was_late_earlier_in_the_round_still_gets_a_whole_deadline():
    table = fight(deadline="24h")
    table.wait(DAY + 1)
    table.play("bob", Away(standin=PEOPLE["ann"]))
    assert (table.up, due_in(table)) == (["Birch"], DAY)


def test_she_has_the_bot_defend_only_her_own():
    table = fight()
    table.play("bob", Away(standin=PEOPLE["ann"]))
    table.refused("ann", Defend("Ash, Birch", always=True), "Only Birch's own player")
    table.play("ann", Defend(always=True))
    assert [who.name for who in table.game().fight.combatants if who.always_defends is not None] == ["Ash"]
