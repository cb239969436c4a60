"""When a turn has begun, what displaces one that hasn't, and the free action that it brings."""

import pytest

from tests.rules.common.fights import edit, facts, gather, heal, hurt, shadowrun
from tests.support.commands import Join, RollDice, SetTimer, turn_move

FREE = turn_move("act", words="free")


@pytest.mark.parametrize(
    ("command", "begun"),
    [
        (turn_move("declare"), True),
        (SetTimer("Grenade", ticks=9), True),
        (Join("Ember", "initiative 3", master="Ann"), True),
        (FREE, False),
        (RollDice("6"), False),
        (turn_move("edge", words="other"), False),
    ],
)
def test_wounds_displace_a_turn_until_it_has_begun(command, begun):
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", command)
    hurt(table, "Ann", 6)
    assert table.order == ("Ann@7, Goon@8" if begun else "Goon@8, Ann@7")


@pytest.mark.parametrize(("verb", "words"), [("interrupt", ""), ("edge", "go first")])
def test_being_interrupted_begins_a_turn(verb, words):
    table = shadowrun(Bob=10, Ann=9, Goon=8)
    table.move("bob", "hold")
    table.move("bob", verb, words)
    hurt(table, "Ann", 6)
    table.act("bob")
    assert table.order == "Ann@7, Goon@8"


def test_a_begun_turn_outlasts_a_score_of_0_but_not_going_out():
    table = shadowrun(Ann=2, Goon=1)
    table.move("ann", "declare")
    hurt(table, "Ann", 9)
    assert table.order == "Ann@-1, Goon@1"
    hurt(table, "Ann", 1)
    assert table.order == "Goon@1"


def test_the_gms_score_goes_next_only_after_a_begun_turn():
    table = shadowrun(Ann=9, Goon=8)
    edit(table, "Goon", score=10)
    assert table.order == "Goon@10, Ann@9"
    table.move("gm", "declare")
    edit(table, "Ann", score=20)
    assert table.order == "Goon@10, Ann@20, Ann@10"


def test_whoever_is_displaced_gets_her_hold_and_her_free_action_back():
    table = shadowrun(Ann=18, Goon=17)
    table.move("ann", "hold")
    table.act("gm")
    assert (table.up, table["Ann"]["holding"]) == (["Ann"], False)
    hurt(table, "Ann", 6)
    assert (table.up, facts(table, "Ann", "holding", "free")) == (["Goon"], (True, True))


def test_whoever_is_displaced_gains_no_free_action():
    table = shadowrun(Ann=9, Goon=8)
    hurt(table, "Ann", 6)
    assert not table["Ann"]["free"]
    heal(table, "Ann", 6)
    assert facts(table, "Goon", "free") + facts(table, "Ann", "free") == (False, True)


@pytest.mark.parametrize(("away", "back"), [({"score": 7}, {"score": 9}), ({"out": True}, {"out": False})])
def test_a_turn_that_comes_up_twice_brings_one_free_action(away, back):
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", FREE)
    edit(table, "Ann", **away)
    edit(table, "Ann", **back)
    assert table.up == ["Ann"]
    table.refused("ann", FREE, "no free action")


def test_a_free_action_from_a_turn_that_was_lost_does_not_cost_next_rounds():
    table = gather("shadowrun4", "Ann", "Goon")
    table.move("ann", "act", "hot sim")
    table.begin(Ann=5, Goon=4)
    table.move("ann", "act", "physical")
    assert table.order == "Goon@4"
    table.act("gm")
    table.roll(Ann=9, Goon=4)
    assert table["Ann"]["free"]


def test_the_free_action_comes_with_the_turn_and_lasts_into_the_next_round():
    table = shadowrun(Goon=9, Ann=8)
    table.refused("ann", FREE, "no free action")
    table.act("gm", "ann")
    table.roll(Goon=9, Ann=8)
    table.play("ann", FREE)
    table.refused("ann", FREE)
    assert table.order == "Goon@9, Ann@8"


def test_free_actions_do_not_pile_up():
    table = shadowrun(Ann=15)
    table.act("ann")
    table.play("ann", FREE)
    table.refused("ann", FREE)


def test_a_held_action_brings_no_second_free_action():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", FREE)
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    table.refused("ann", FREE)
