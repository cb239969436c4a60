"""Ties, Delay, and being knocked out in Pathfinder."""

import pytest

from tests.rules.common.fights import edit, facts, heal, hurt
from tests.rules.d20.fights import attack, defend, give, pathfinder
from tests.support.commands import Defend, Edit, SetPace, turn_move
from tests.support.table import Table


def test_npcs_win_ties_and_then_the_higher_bonus():
    table = pathfinder(Ann=12, Bob=12, Orc=12, stats={"Ann": "perception 8", "Bob": "perception 9"})
    assert table.order == "Orc@12, Bob@12, Ann@12"


def test_she_returns_after_the_present_turn_for_good_even_between_ties():
    table = pathfinder(Ann=20, Imp=10, Orc=10, stats={"Imp": "bonus 1"})
    table.move("ann", "hold")
    table.refused("ann", turn_move("interrupt", words="reaction"), "while delaying")
    table.move("ann", "interrupt")
    assert (table.order, table["Ann"]["reaction"]) == ("Imp@10, Ann@10, Orc@10", True)
    table.act("gm", "ann", "gm")
    assert (table.round, table.order) == (2, "Imp@10, Ann@10, Orc@10")
    edit(table, "Ann", score=3)
    assert table.order == "Imp@10, Orc@10, Ann@3"


def test_two_who_return_in_one_turn_keep_their_places():
    table = pathfinder(Ann=20, Bob=15, Orc=10)
    for verb in ("hold", "interrupt"):
        table.move("ann", verb)
        table.move("bob", verb)
    table.act("gm", "bob", "ann")
    assert table.order == "Orc@10, Bob@10, Ann@10"


@pytest.mark.parametrize("group", ["", "Pack"])
def test_copies_who_return_together_keep_their_order(group):
    table = Table("pathfinder2", manual=False)
    table.dice = lambda sides: 5
    table.join("ann", "Ann", "bonus 0 hp 9")
    table.add("Wolf", "bonus 10 hp 9", count=3, group=group)
    table.begin()
    table.move("gm", "hold", name="Wolf")
    table.move("gm", "interrupt", name="Wolf")
    assert table.order == "Ann@5, Wolf 1@5, Wolf 2@5, Wolf 3@5"


def test_returning_in_the_next_round_gives_one_turn_in_it():
    table = pathfinder(Imp=20, Orc=15, Ann=10)
    table.act("gm", "gm")
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    assert (table.round, table.order) == (2, "Imp@20, Ann@20, Orc@15")


def test_a_whole_rounds_delay_loses_the_turn_and_keeps_the_place():
    table = pathfinder(Ann=20, Orc=10)
    table.move("ann", "hold")
    table.act("gm")
    assert (table.order, table["Ann"]["holding"]) == ("Ann@20, Orc@10", False)


@pytest.mark.parametrize("returns", [True, False])
def test_persistent_damage_hurts_as_she_delays_and_next_in_her_turn_after_that(returns):
    table = pathfinder(Ann=20, Orc=10)
    table.dice = lambda sides: 1
    give(table, "Ann", "Persistent 3 fire")
    table.move("ann", "hold")
    assert table["Ann"]["hp"] == 17
    if returns:
        table.move("ann", "interrupt")
        table.act("gm", "ann")
    table.act("gm")
    assert table["Ann"]["hp"] == 17
    table.act("ann")
    assert table["Ann"]["hp"] == 14


def test_knocked_out_as_she_delays_she_is_not_delaying():
    table = pathfinder(Ann=20, Orc=10)
    table.dice = lambda sides: 1
    give(table, "Ann", "Persistent 20 fire")
    table.move("ann", "hold")
    assert (table.up, facts(table, "Ann", "holding", "dying")) == (["Orc"], (False, 1))


def test_a_turn_with_an_attack_in_it_cannot_be_delayed():
    table = pathfinder(Ann=20, Orc=10)
    attack(table, "ann", "Orc", total=1)
    table.refused("ann", turn_move("hold"), "has attacked")


def test_a_new_place_does_not_give_away_a_hidden_number():
    table = pathfinder(Ann=20, Bob=18, Shade=13, Cat=5, hidden=["Shade"])
    table.move("ann", "hold")
    table.act("bob")
    hurt(table, "Cat", 20)
    table.move("ann", "interrupt")
    assert (table.order, table["Cat"]["score"]) == ("Shade@13, Ann@18", 18)


def ann_is_down(stats="hp 20 ac 15", total=15):
    table = pathfinder(Bob=20, Orc=15, Ann=10, stats={"Ann": stats})
    table.act("bob")
    attack(table, "gm", "Ann", damage="20", total=total)
    return table


def test_knocked_out_she_moves_to_just_before_the_turn_that_is_up():
    table = ann_is_down()
    table.act("gm")
    assert (table.round, table.order) == (2, "Bob@20, Ann@15, Orc@15")


def test_knocked_out_in_her_own_turn_she_keeps_her_place_and_the_turn_ends():
    table = pathfinder(Ann=20, Orc=15)
    hurt(table, "Ann", 20)
    assert (table.up, facts(table, "Ann", "score", "dying")) == (["Orc"], (20, 1))


@pytest.mark.parametrize(("wounded", "total", "dying"), [(0, 15, 1), (0, 25, 2), (1, 25, 3), (3, 15, 4)])
def test_dying_starts_at_1_or_2_plus_wounded(wounded, total, dying):
    table = ann_is_down(f"hp 20 ac 15 wounded {wounded}", total)
    assert facts(table, "Ann", "hp", "dying", "dead", "out") == (0, dying, dying == 4, dying == 4)


@pytest.mark.parametrize(
    ("face", "dying", "wounded"), [(20, 0, 1), (12, 1, 0), (11, 3, 0), (3, 3, 0), (2, 4, 0), (1, 4, 0)]
)
def test_the_recovery_check_is_flat_and_at_dying_2_has_dc_12(face, dying, wounded):
    table = ann_is_down(total=25)
    give(table, "Ann", "Blessed", modifier="+1")
    table.act("gm", "bob")
    defend(table, "ann", faces=str(face))
    assert (table.up, facts(table, "Ann", "dying", "wounded")) == (["Orc"], (dying, wounded))


@pytest.mark.parametrize(("total", "dying"), [(8, 1), (9, 2), (19, 3)])
def test_unconscious_she_has_6_less_ac_and_damage_adds_1_or_2(total, dying):
    table = ann_is_down()
    attack(table, "gm", "Ann", total=total)
    assert table["Ann"]["dying"] == dying


def test_healing_starts_from_0_and_wounded_rises_once():
    table = ann_is_down()
    heal(table, "Ann", 1, "stable")
    heal(table, "Ann", 4)
    assert facts(table, "Ann", "hp", "dying", "wounded") == (4, 0, 1)
    hurt(table, "Ann", 9)
    assert table["Ann"]["dying"] == 2
    heal(table, "Ann", 4)
    assert facts(table, "Ann", "hp", "dying", "wounded") == (4, 0, 2)


@pytest.mark.parametrize(("doomed", "dead"), [(1, False), (2, True)])
def test_doomed_brings_death_nearer(doomed, dead):
    table = ann_is_down()
    give(table, "Ann", f"Doomed {doomed}")
    hurt(table, "Ann", 1)
    assert facts(table, "Ann", "dying", "dead") == (2, dead)


@pytest.mark.parametrize(("amount", "is_told"), [(39, False), (40, True)])
def test_a_blow_of_twice_her_maximum_is_left_to_the_gm(amount, is_told):
    table = pathfinder(Orc=20, Ann=10)
    hurt(table, "Ann", amount)
    assert ("twice Ann's maximum" in table.said, table["Ann"]["dying"]) == (is_told, 1)


@pytest.mark.parametrize("hidden", [[], ["Shade"]])
@pytest.mark.parametrize("first", [{}, {"Orc": 25}])
def test_knocked_out_she_goes_ahead_of_whoever_has_returned_behind_that_turn(hidden, first):
    table = pathfinder(**first, Ann=19, Shade=12, Bob=5, hidden=hidden)
    table.act(*["gm" for _ in first])
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    attack(table, "gm", "Bob", damage="20", total=15, end=True)
    table.act("ann")
    seen = [turn["name"] for turn in table.export()["order"] if turn["name"] != "Shade"]
    assert (table.round, seen) == (2, [*first, "Bob", "Ann"])


def block_with_a_shade_at(number):
    table = pathfinder(Ann=16, Cat=12, Bob=8, Wolf=2, Shade=number, hidden=["Shade"])
    table.play("gm", SetPace(blocks=True))
    return table


@pytest.mark.parametrize("number", [14, 11, 6])
def test_returning_behind_a_hidden_turn_puts_her_after_the_whole_block(number):
    table = block_with_a_shade_at(number)
    table.move("ann", "hold")
    table.act("cat", "bob")
    table.move("ann", "interrupt")
    assert table.order == f"Shade@{number}, Ann@8, Wolf@2"


@pytest.mark.parametrize("number", [14, 11, 6])
@pytest.mark.parametrize("waits", [False, True])
def test_knocked_out_by_a_hidden_attacker_she_moves_to_the_end_of_the_block(number, waits):
    table = block_with_a_shade_at(number)
    table.play("gm", Edit("Ann", "reacts" if waits else "hp 20"))
    table.act("ann", "cat", "bob")
    attack(table, "gm", "Ann", damage="20", total=15, end=True)
    if waits:
        table.play("ann", Defend())
    assert (table["Ann"]["dying"], table["Ann"]["score"]) == (1, 2 if waits else 8)


@pytest.mark.parametrize("number", [14, 6])
def test_she_returns_ahead_of_a_second_hidden_turn_whatever_its_number(number):
    table = pathfinder(Ann=16, Shade=15, Imp=number, Bob=8, Wolf=2, hidden=["Shade", "Imp"])
    table.play("gm", SetPace(blocks=True))
    table.move("ann", "hold")
    table.act("bob")
    table.move("ann", "interrupt")
    assert table.order == f"Shade@15, Ann@8, Imp@{number}, Wolf@2"


def test_knocked_out_while_delaying_she_takes_persistent_damage_in_her_next_turn():
    table = pathfinder(Ann=20, Orc=10)
    table.dice = lambda sides: 1
    give(table, "Ann", "Persistent 3 fire")
    table.move("ann", "hold")
    hurt(table, "Ann", 17)
    table.act("gm")
    table.play("ann", Defend(faces="5"))
    assert table["Ann"]["dying"] == 3


def test_persistent_damage_that_came_during_a_delay_hurts_as_the_turn_ends():
    table = pathfinder(Ann=20, Orc=10)
    table.dice = lambda sides: 1
    table.move("ann", "hold")
    give(table, "Ann", "Persistent 3 fire")
    table.move("ann", "interrupt")
    table.act("gm", "ann")
    assert table["Ann"]["hp"] == 17
