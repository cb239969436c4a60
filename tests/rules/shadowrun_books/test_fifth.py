"""Shadowrun 5."""

import pytest

from rules.moves.defend import Defend
from tests.rules.common.fights import facts, gather, hurt
from tests.rules.shadowrun_books.fights import FIFTH, USUAL, answer, attack, dice_asked, fight
from tests.support.commands import SetTimer, turn_move

SKILLED = {"Ann": "gymnastics 3 unarmed 2 weapon skill 6 armor 8"}


def test_every_score_drops_by_10_once_the_pass_is_over():
    table = fight(FIFTH, Ann=22, Goon=11, Bob=9)
    table.act("ann", "gm")
    assert table["Ann"]["score"] == 22
    table.act("bob")
    assert [table[name]["score"] for name in ("Ann", "Goon", "Bob")] == [12, 1, -1]


def test_wounds_move_the_score_at_once_and_nobody_acts_twice_in_a_pass():
    table = fight(FIFTH, Ann=12, Goon=11, Bob=10)
    table.act("ann")
    hurt(table, "Ann, Goon", 6)
    assert table.order == "Bob@10, Goon@9"


@pytest.mark.parametrize("action", ["dodge", "block", "parry", "intercept", "hit the dirt", "full defense"])
def test_an_interrupt_action_needs_its_cost(action):
    cost = 10 if action == "full defense" else 5
    table = fight(FIFTH, Goon=20, Ann=cost, Bob=cost - 1)
    table.refused("bob", turn_move("interrupt", words=action), f"at least {cost}")
    table.move("ann", "interrupt", action)
    assert table["Ann"]["score"] == 0


@pytest.mark.parametrize(("action", "dice"), [("dodge", 12), ("block", 11), ("parry", 15), ("full defense", 13)])
def test_what_an_action_adds_to_the_defense_and_for_how_long(action, dice):
    table = fight(FIFTH, Goon=30, Ann=20, stats=SKILLED)
    table.move("ann", "interrupt", action)
    attack(table, "gm", "Ann", "5P melee", total=1)
    assert dice_asked(table, "ann") == f"{dice} dice"
    answer(table, "ann", 1)
    attack(table, "gm", "Ann", "5P melee", total=1)
    assert dice_asked(table, "ann") == ("12 dice" if action == "full defense" else "8 dice")


def test_a_block_is_for_melee_and_lapses_with_the_round_as_full_defense_does():
    table = fight(FIFTH, Goon=9, Ann=15, stats=SKILLED)
    table.move("ann", "interrupt", "full defense")
    table.move("ann", "interrupt", "block")
    attack(table, "gm", "Ann", "5P", total=1)
    table.refused("ann", Defend(with_="parry"), "doesn't help")
    assert dice_asked(table, "ann") == "13 dice"
    answer(table, "ann", 1)
    table.act("gm")
    table.roll(Goon=9, Ann=5)
    attack(table, "gm", "Ann", "5P melee", total=1)
    assert dice_asked(table, "ann") == "8 dice"  # She has had no turn since her last defense.


def test_a_held_turn_costs_a_die():
    table = fight(FIFTH, Ann=9, Goon=8)
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    attack(table, "ann", "Goon", "5P", dice="12")
    assert "12 − 1 for a held turn = 11 dice" in table.said


def test_blitz_makes_one_roll_five_dice():
    table = gather(FIFTH, Ann="rea 1 int 1 edge 1")
    table.move("ann", "edge", "blitz")
    table.begin(Ann="1 1 1 1 2")
    assert facts(table, "Ann", "score", "edge") == (8, 0)
    table.act("ann")
    table.roll(Ann="3")
    assert table["Ann"]["score"] == 5


def test_go_first_leads_each_of_her_passes_even_after_a_declaration():
    table = fight(FIFTH, Goon=25, Ann=12)
    table.move("gm", "declare")
    table.move("ann", "edge", "go first")
    assert table.order == "Ann@12, Goon@25, Ann@2, Goon@15, Goon@5"


def test_go_first_waits_for_a_turn_whose_dice_have_fallen():
    table = fight(FIFTH, Goon=9, Bob=8, Ann=2)
    attack(table, "gm", "Bob", "5P", total=0)
    table.move("ann", "edge", "go first")
    assert table.order == "Goon@9, Ann@2, Bob@8"


@pytest.mark.parametrize(("mode", "change"), [("cold sim", 1 + 6), ("hot sim", 1 + 9), ("astral", -1 + 3)])
def test_a_mode_moves_the_score_by_the_attribute_and_the_dice_gained_or_lost(mode, change):
    table = fight(FIFTH, Goon=30, Ann=12, stats={"Ann": "data processing 6"})
    table.dice = lambda sides: 3
    table.move("ann", "act", mode)
    assert table["Ann"]["score"] == 12 + change
    table.move("ann", "act", "physical")
    assert table["Ann"]["score"] == 12


def test_a_timer_is_up_in_the_first_pass_10_below_its_setters_turn():
    table = fight(FIFTH, Ann=17)
    table.play("ann", SetTimer("Charge", 2))
    table.act("ann", "ann")
    table.roll(Ann=5)
    table.act("ann")
    table.roll(Ann=19)
    assert (table.round, table.order) == (3, "Ann@19, Charge@7, Ann@9")


def test_surprise_costs_10_in_round_1_and_her_defense_until_her_first_turn():
    table = fight(FIFTH, surprise=True, Goon=3, Ann=2, stats=SKILLED)
    table.roll(Goon=12, Ann=15)
    assert (table.round, table.order) == (1, "Goon@12, Ann@5, Goon@2")
    attack(table, "gm", "Ann", "1P", total=1)
    assert dice_asked(table, "ann") == "12 dice"  # It is already the soak: Body 4 + armor 8.
    answer(table, "ann", 9)
    table.act("gm", "ann")
    attack(table, "gm", "Ann", "1P", total=1)
    assert dice_asked(table, "ann") == "9 dice"


@pytest.mark.parametrize(("modifier", "physical", "stun"), [("", 0, 7), ("edge", 10, 0)])
def test_accuracy_limits_hits_unless_edge_came_first_and_damage_below_the_armor_is_stun(modifier, physical, stun):
    table = fight(FIFTH, Goon=20, Ann=10, stats=SKILLED)
    attack(table, "gm", "Ann", "4P acc 3", dice="12", total=6, modifier=modifier)
    answer(table, "ann", 0, 0)
    assert facts(table, "Ann", "physical", "stun") == (physical, stun)


def test_accuracy_limits_a_reroll():
    table = gather(FIFTH, Ann=USUAL, Goon=USUAL)
    table.begin(Ann=20, Goon=10)
    attack(table, "ann", "Goon", "4P acc 3", dice="5", faces="5 2 2 2 2")
    table.loaded_dice = [6] * 4
    table.move("ann", "edge", "reroll")
    assert "attack on Goon: 3 hits" in table.said


def test_a_pass_that_only_the_hidden_have_takes_nothing_off_the_scores():
    table = fight(FIFTH, Ghost=25, Ann=8, hidden=["Ghost"])
    table.act("gm", "ann")
    assert (table.order, table["Ann"]["score"]) == ("Ghost@15, Ghost@5", 8)


def test_a_late_joiner_takes_10_off_for_each_pass_that_is_over():
    table = fight(FIFTH, Ann=29)
    table.act("ann", "ann")
    table.add("Goon", USUAL)
    table.roll(Goon=24)
    assert table.order == "Ann@9, Goon@4"


def test_reaction_and_then_intuition_break_a_tie_of_edge():
    table = gather(FIFTH, Ann="rea 4 int 6", Bob="rea 5 int 1", Cat="rea 5 int 2")
    table.begin(Ann=9, Bob=9, Cat=9)
    assert table.order == "Cat@9, Bob@9, Ann@9"


def test_a_new_score_is_also_told_as_the_board_shows_it():
    table = fight(FIFTH, Ann=19, Goon=11)
    table.act("ann")
    hurt(table, "Ann", 3)
    assert "Ann's score is now 18, which is 8 in pass 2." in table.said
