"""Late joiners, spirits and sprites."""

import pytest

from tests.rules.common.fights import facts, gather, shadowrun
from tests.support.commands import Join, Remove, turn_move

SPIRIT = "initiative 8 edge 2"
TASK = turn_move("act", "Ann", "task Ember")


def summoned(total, **totals):
    table = shadowrun(**totals)
    table.join("ann", "Ember", SPIRIT, master="Ann")
    table.roll(Ember=total)
    return table


@pytest.mark.parametrize(
    ("begun", "order"), [(False, "Bob@23, Bob@13, Ann@9, Bob@3"), (True, "Ann@9, Bob@23, Bob@13, Bob@3")]
)
def test_a_late_joiner_gets_all_the_turns_of_a_full_roll(begun, order):
    table = shadowrun(Ann=9)
    if begun:
        table.move("ann", "declare")
    table.join("bob", "Bob", SPIRIT)
    table.roll(Bob=23)
    assert table.order == order


def test_a_spirit_above_its_master_holds_each_turn_until_it_has_a_task():
    table = summoned(25, Ann=14, Goon=12)
    assert table.up == ["Ann"]
    table.act("ann")
    assert (table.up, facts(table, "Ember", "score", "holding")) == (["Goon"], (5, True))
    table.refused("ann", turn_move("interrupt", "Ember"), "task")
    for use in ("jump in", "test", "go first"):
        table.refused("ann", turn_move("edge", "Ember", use), "task")
    table.play("ann", TASK)
    table.move("ann", "interrupt")
    assert table.order == "Ember@-, Goon@12, Ember@5, Ann@4, Goon@2"


def test_a_task_ends_no_turn_and_only_the_master_gives_it():
    table = summoned(19, Ann=14, Bob=12)
    table.refused("bob", turn_move("act", words="task Ember"), "no spirit")
    table.play("ann", TASK)
    table.refused("ann", TASK, "no spirit")
    table.act("ann")
    assert table.up == ["Ember"]


def test_a_spirit_that_only_equals_its_master_needs_no_task():
    table = summoned(14, Ann=14)
    table.act("ann")
    assert table.up == ["Ember"]


def test_a_spirit_is_measured_against_its_masters_current_score():
    table = shadowrun(Ann=14, Goon=12)
    table.act("ann")
    table.join("ann", "Ember", SPIRIT, master="Ann")
    table.roll(Ember=5)
    table.act("gm")
    assert (table.up, table["Ember"]["holding"]) == (["Ann"], True)


def test_a_spirit_goes_on_waiting_in_the_next_round():
    table = summoned(9, Ann=5)
    table.act("ann")
    table.roll(Ann=5, Ember=9)
    assert (table.up, facts(table, "Ember", "score", "holding")) == (["Ann"], (-1, True))


@pytest.mark.parametrize("rolls", [{"Ann": 5, "Ember": 9}, {"Ember": 9, "Ann": 5}])
def test_a_spirit_added_while_the_round_is_being_rolled_waits_too(rolls):
    table = gather("shadowrun4", "Ann")
    table.begin()
    table.join("ann", "Ember", SPIRIT, master="Ann")
    table.roll(**rolls)
    assert table.up == ["Ann"]


def test_a_spirit_from_before_the_fight_needs_no_task():
    table = gather("shadowrun4", "Ann")
    table.join("ann", "Ember", SPIRIT, master="Ann")
    table.begin(Ann=5, Ember=9)
    assert table.up == ["Ember"]


def test_a_spirit_whose_master_leaves_is_free():
    table = summoned(9, Ann=5, Goon=3)
    table.play("ann", Remove("Ann"))
    assert table.up == ["Ember"]


def test_the_master_must_be_the_callers_own():
    shadowrun(Ann=9).refused("bob", Join("Ember", SPIRIT, "Ann"), "your own")
