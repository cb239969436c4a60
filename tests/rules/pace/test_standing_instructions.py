"""An undo passes over queued moves, sealed plans, absences and stances, and gives back those that it takes back."""

import pytest

from tests.rules.pace.fights import DECLARING, HOLDING, PLANS, SYSTEMS, awaited, declaring, due_in, fight, roll
from tests.support.commands import (
    AddEffect,
    Away,
    Back,
    ClearQueue,
    Damage,
    Edit,
    Join,
    Remove,
    RollDice,
    Undo,
    queue_move,
)
from tests.support.looks import notes
from tests.support.table import HOUR, PEOPLE


def undo(table, times=1):
    for _ in range(times):
        table.play("gm", Undo())


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_undo_takes_back_the_hit_and_leaves_the_move_that_was_queued_since(system):
    table = fight(system)
    table.play("gm", Damage("Birch", 1))
    table.play("bob", queue_move("act"))
    undo(table)
    assert "Birch takes 1" in table.said
    table.act("ann")
    assert table.up == ["Goon"]


def test_undoing_a_hit_mends_the_move_that_it_spoiled():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", Damage("Birch", 1))
    undo(table)
    table.act("ann")
    assert table.up == ["Goon"]


def test_a_chain_of_undos_keeps_what_was_queued_between_its_steps():
    table = fight("classic", "Ash Birch Cedar Goon")
    table.play("gm", AddEffect("Goon", "Prone"))
    table.play("bob", queue_move("act", note="first"))
    table.play("gm", Damage("Goon", 1))
    table.play("cat", queue_move("act", note="second"))
    table.act("ann")
    undo(table, 3)
    assert (table.up, table["Goon"]["effects"]) == (["Ash"], [])
    table.act("ann")
    assert table.said == "Ash acts. Birch acts. first Cedar acts. second"


def test_a_chain_of_undos_does_not_bring_back_a_move_that_was_cleared():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", Damage("Goon", 1))
    table.play("gm", Damage("Goon", 2))
    table.play("bob", ClearQueue())
    undo(table, 2)
    table.act("ann")
    assert table.up == ["Birch"]


def test_a_move_queued_for_the_next_round_waits_out_the_turn_that_an_undo_gives_back():
    table = fight()
    table.act("ann")
    table.play("ann", queue_move("act", note="next round"))
    undo(table)
    table.play("gm", Damage("Goon", 1))
    assert table.up == ["Ash"]
    table.act("ann", "bob", "gm")
    assert (table.round, table.up, "next round" in table.said) == (2, ["Birch"], True)


def test_an_undo_across_a_rounds_end_gives_back_the_move_that_the_new_round_played():
    table = fight()
    table.act("ann", "bob")
    table.play("ann", queue_move("act", note="opens the round"))
    table.act("gm")
    undo(table)
    assert (table.round, table.up) == (1, ["Goon"])
    assert "stands again" in table.told("ann")
    table.act("gm")
    assert (table.round, table.up) == (2, ["Birch"])


@pytest.mark.parametrize("system", DECLARING)
def test_a_player_cannot_undo_the_step_that_revealed_a_sealed_plan_and_the_gms_undo_seals_it_again(system):
    table = declaring(system, "Goon Ash Birch")
    table.move("ann", "declare", PLANS[system])
    table.move("bob", "declare", "nothing")
    table.refused("bob", Undo(), "revealed")
    undo(table)
    assert (table.up, notes(table, "Ash", "bob")) == (["Birch"], notes(table, "Ash"))
    assert f"sealed: {PLANS[system]}" in notes(table, "Ash", "ann")


@pytest.mark.parametrize("system", DECLARING)
def test_a_plan_sealed_for_the_next_round_outlasts_an_undo_of_the_rounds_end(system):
    table = fight(system)
    table.act("ann", "bob", "gm")
    table.move("bob", "declare", "nothing")
    undo(table)
    assert (table.round, table.up) == (1, ["Goon"])
    table.act("gm")
    table.move("gm", "declare", "nothing")
    assert table.up == ["Ash"]


def test_a_player_cannot_undo_the_step_that_played_anothers_queued_move_but_can_her_own():
    table = fight()
    table.play("bob", queue_move("act"))
    table.act("ann")
    table.refused("ann", Undo(), "revealed")
    table = fight()
    table.play("gm", Edit("Birch", player=PEOPLE["ann"]))
    table.play("ann", queue_move("act", "Birch"))
    table.act("ann")
    table.play("ann", Undo())
    assert table.up == ["Ash"]


def test_an_undo_says_all_that_it_took_back():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", queue_move("act"))
    table.act("ann")
    undo(table)
    assert table.said == "Undone: Ash acts. Birch acts. Goon acts. Round 2 begins."


def test_an_undo_after_dice_takes_back_the_dice_and_not_the_move_before():
    table = fight()
    table.act("ann")
    table.play("ann", RollDice("2d66"))
    table.refused("ann", Undo(), "Dice were rolled")
    undo(table)
    assert (table.up, "2d66" in table.said) == (["Birch"], True)


def test_an_undo_leaves_an_absence_and_a_return_as_they_are():
    table = fight()
    table.play("gm", Damage("Goon", 1))
    table.play("bob", Away(standin=PEOPLE["cat"]))
    undo(table)
    assert "away" in notes(table, "Birch")
    table.play("gm", Damage("Goon", 1))
    table.play("bob", Back())
    undo(table)
    assert "away" not in notes(table, "Birch")


@pytest.mark.parametrize("system", HOLDING)
def test_an_undo_leaves_a_stance(system):
    table = fight(system, window="1h")
    table.move("ann", "hold")
    table.play("gm", Damage("Goon", 1))
    table.move("ann", "interrupt", "pass all")
    undo(table)
    table.move("bob", "declare")
    assert awaited(table) == ["turn Birch"]


@pytest.mark.parametrize("command", [AddEffect("Ash", "Prone"), Damage("Ash", 1), Remove("Ash"), Join("Fir")], ids=repr)
def test_a_step_and_its_undo_do_not_restart_her_deadline(command):
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.play("ann", command)
    table.play("ann", Undo())
    assert due_in(table) == 4 * HOUR


@pytest.mark.parametrize("verb", ["act", "hold", "declare"])
def test_a_move_and_its_undo_do_not_restart_her_deadline(verb):
    table = fight(deadline="24h")
    table.wait(20 * HOUR)
    table.move("ann", verb)
    table.play("ann", Undo())
    assert due_in(table) == 4 * HOUR


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Edit("Birch", out=True), "as they are out"),
        (Edit("Birch", player=PEOPLE["cat"]), "as someone else now plays them"),
        (Remove("Birch"), "as they have left"),
    ],
)
def test_whoever_loses_a_queued_move_is_told_why_and_an_undo_gives_it_back(command, why):
    table = fight()
    table.play("bob", queue_move("act", note="a secret"))
    table.play("gm", command)
    assert (f"queued move dropped, {why}" in table.said, "a secret" in table.said) == (True, False)
    assert "bob" in table.pinged
    undo(table)
    table.act("ann")
    assert table.up == ["Goon"]


def test_whoever_loses_a_queued_move_to_the_undo_of_her_joining_is_told():
    table = fight()
    table.join("cat", "Cedar")
    table.play("cat", queue_move("act"))
    undo(table)
    assert ("as their joining is undone" in table.said, "cat" in table.pinged) == (True, True)


def test_undoing_the_last_roll_gives_back_the_queued_move_that_it_set_off():
    table = declaring("future-imperfect", "Ash")
    table.move("ann", "declare", "attack")
    table.play("ann", queue_move("act"))
    roll(table)
    undo(table)
    assert (table.round, table.phase) == (1, "rolling")
    assert "queued: act" in notes(table, "Ash", "ann")
