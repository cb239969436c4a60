"""The order goes on while an attack waits, and that changes neither what its target may do nor what it costs her."""

import pytest

from tests.rules.common.fights import facts
from tests.rules.d20 import fights as d20
from tests.rules.shadowrun_books import fights as books
from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, FOURTH, SIXTH, answer, attack, dice_asked
from tests.support.commands import AddEffect, Declare, Defend, SetTimer, turn_move

whether_it_ends_the_turn = pytest.mark.parametrize("end", [False, True])
REACTS = {"Ann": "hp 20 ac 15 reacts"}


@whether_it_ends_the_turn
@pytest.mark.parametrize(("score", "action", "left"), [(18, "full defense", -2), (12, "dodge", -3), (7, "dodge", -8)])
def test_the_end_of_a_pass_takes_no_defense_from_her(end, score, action, left):
    table = books.fight(FIFTH, Bob=25, Ann=score, Goon=3)
    table.act("bob", "ann")
    attack(table, "gm", "Ann", "5P", total=1, end=end)
    table.play("ann", Defend(with_=action, total=1))
    if not end:
        table.act("gm")
    assert (table.up, table["Ann"]["score"]) == (["Bob"], left)


@whether_it_ends_the_turn
def test_nor_does_it_give_her_one(end):
    table = books.fight(FIFTH, Bob=25, Ann=9, Goon=3)
    table.act("bob", "ann")
    attack(table, "gm", "Ann", "5P", total=1, end=end)
    table.refused("ann", Defend(with_="full defense", total=1), "at least 10, and Ann's is 9")


@whether_it_ends_the_turn
@pytest.mark.parametrize("has_a_holder", [False, True])
@pytest.mark.parametrize(("system", "price"), [(FOURTH, "the turn in pass 1"), ("shadowrun4", "10 off the score")])
def test_full_defense_takes_the_same_turn_even_if_a_holder_jumps_in(end, has_a_holder, system, price):
    table = books.fight(system, Bob=9, Goon=8, Ann=7)
    table.move("bob", "hold" if has_a_holder else "act")
    attack(table, "gm", "Ann", "5P", total=1, end=end)
    if has_a_holder:
        table.move("bob", "interrupt" if system == FOURTH else "edge", "jump in")
    table.play("ann", Defend(with_="full defense", total=1))
    assert f"Ann goes on full defense, which costs {price}." in table.said


@whether_it_ends_the_turn
def test_the_sixth_editions_actions_are_those_of_the_attacks_round(end):
    table = books.fight(SIXTH, Ann=20, Goon=10)
    table.move("ann", "act", "major")
    table.act("ann")
    attack(table, "gm", "Ann", "5P", total=1, end=end)
    table.refused("ann", Defend(with_="full defense", total=1), "takes a Major action")


@pytest.mark.parametrize("system", [*EDITIONS, "shadowrun4"])
def test_an_effect_that_lasts_until_her_turn_counts_for_her_defense(system):
    table = books.fight(system, Goon=9, Ann=7)
    table.play("gm", AddEffect("Ann", "Cover", until="start of Ann", modifier="+2"))
    attack(table, "gm", "Ann", "5P", total=1, end=True)
    assert dice_asked(table, "ann") == ("11 dice" if system in (FIFTH, SIXTH) else "7 dice")
    answer(table, "ann", 5)
    assert (table.up, table["Ann"]["effects"]) == (["Ann"], [])


@d20.both
@whether_it_ends_the_turn
def test_a_reaction_to_the_attack_before_her_turn_returns_with_that_turn(system, end):
    table = d20.fight(system, Orc=20, Ann=10, stats=REACTS)
    d20.attack(table, "gm", "Ann", total=16, end=end)
    d20.defend(table, "ann", modifier="+5")
    if not end:
        table.act("gm")
    assert (table.up, facts(table, "Ann", "reaction", "hp")) == (["Ann"], (True, 20))


@d20.both
@pytest.mark.parametrize("lasting", [{"until": "start of Ann"}, {"rounds": 1}])
def test_her_armor_class_keeps_what_lasts_until_her_turn(system, lasting):
    table = d20.fight(system, Orc=20, Ann=10, stats=REACTS)
    table.act("gm")
    table.play("ann", AddEffect("Ann", "Cover +2 AC", **lasting))
    table.act("ann")
    d20.attack(table, "gm", "Ann", total=18, end=True)
    d20.defend(table, "ann", modifier="+2")
    assert facts(table, "Ann", "hp", "effects") == (20, [])


def test_her_menu_of_defenses_works_for_as_long_as_the_attack_waits():
    table = books.fight(books.FIFTH, Goon=20, Imp=19, Ann=15)
    attack(table, "gm", "Ann", "5P", total=1)
    opened = table.saved
    table.act("gm")
    table.play("ann", turn_move("interrupt", "Ann", "dodge"), offered=opened)
    table.play("ann", Defend(total=4))
    table.refused("ann", turn_move("interrupt", "Ann", "full defense"), "moment that is over", offered=opened)


def test_nothing_begins_her_turn_before_she_has_answered():
    table = books.fight("shadowrun4", Goon=10, Ann=9, Imp=8)
    attack(table, "gm", "Ann", "6P", total=1, end=True)
    table.refused("ann", Declare(action="opens fire"), "an attack to answer first")
    table.play("ann", SetTimer("Grenade"))
    table.play("ann", Defend(total=0))
    table.play("ann", Defend(total=0))
    assert table.up == ["Imp"]
