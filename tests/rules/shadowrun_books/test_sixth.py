"""Shadowrun 6."""

import pytest

from rules.moves.attack import Attack
from rules.moves.defend import Defend
from tests.rules.common.fights import facts, hurt
from tests.rules.shadowrun_books.fights import SIXTH, answer, attack, dice_asked, fight
from tests.support.commands import End, turn_move

RICH = {"Ann": "edge left 7"}


def test_the_score_is_rolled_once_and_wounds_do_not_move_it():
    table = fight(SIXTH, Ann=22, Goon=21)
    hurt(table, "Ann", 6)
    table.act("ann", "gm")
    assert (table.round, table.order) == (2, "Ann@22, Goon@21")


@pytest.mark.parametrize(("dice", "minors"), [(1, 2), (4, 5), (5, 5)])
def test_the_actions_of_a_round(dice, minors):
    assert facts(fight(SIXTH, Ann=9, stats={"Ann": f"dice {dice}"}), "Ann", "major", "minor") == (1, minors)


def test_a_major_serves_for_a_minor_and_the_next_round_gives_them_back():
    table = fight(SIXTH, Ann=9, Goon=8)
    for _ in range(3):
        table.move("ann", "act", "minor")
    assert facts(table, "Ann", "major", "minor") == (0, 0)
    table.refused("ann", Attack(target="Goon", damage="3P", total=1), "no Major action left")
    table.act("ann", "gm")
    assert facts(table, "Ann", "major", "minor") == (1, 2)


@pytest.mark.parametrize(
    ("action", "dice", "left"),
    [("dodge", 12, (1, 1)), ("block", 11, (1, 1)), ("hit the dirt", 9, (1, 1)), ("full defense", 13, (0, 2))],
)
def test_what_is_left_after_her_turn_pays_for_defenses(action, dice, left):
    table = fight(SIXTH, Ann=20, Goon=10, stats={"Ann": "athletics 3 close combat 2"})
    table.act("ann")
    attack(table, "gm", "Ann", "3P melee", total=1)
    table.play("ann", Defend(with_=action, faces="5 " * dice))
    assert facts(table, "Ann", "major", "minor") == left


def test_earlier_defenses_cost_nothing_and_body_alone_soaks():
    table = fight(SIXTH, Goon=20, Ann=10, stats={"Goon": "dice 3", "Ann": "dr 12"})
    attack(table, "gm", "Ann", "3P", total=1)
    answer(table, "ann", 2)
    attack(table, "gm", "Ann", "3P", total=2)
    assert dice_asked(table, "ann") == "9 dice"
    answer(table, "ann", 2)
    assert dice_asked(table, "ann") == "4 dice"
    answer(table, "ann", 1)
    assert table["Ann"]["physical"] == 2


@pytest.mark.parametrize(("rating", "edge"), [("ar 12", (4, 3)), ("ar 11", (3, 3)), ("ar 4", (3, 4)), ("", (3, 3))])
def test_a_lead_of_4_gives_edge(rating, edge):
    table = fight(SIXTH, Ann=20, Goon=10, stats={"Goon": "dr 8"})
    attack(table, "ann", "Goon", f"3P {rating}", total=1)
    assert (table["Ann"]["edge"], table["Goon"]["edge"]) == edge


@pytest.mark.parametrize(("before", "after"), [(3, 5), (6, 7)])
def test_edge_gained_is_at_most_2_a_round_and_7_in_all_and_goes_with_the_fight(before, after):
    stats = {"Ann": f"edge left {before}", "Bob": "dr 1", "Cat": "dr 1", "Goon": "dr 1"}
    table = fight(SIXTH, Ann=20, Bob=9, Cat=8, Goon=7, stats=stats)
    attack(table, "ann", "Bob, Cat, Goon", "3P ar 9", total=1)
    assert table["Ann"]["edge"] == after
    table.play("gm", End())
    assert table["Ann"]["edge"] == 3


@pytest.mark.parametrize(("use", "hits", "cost"), [("reroll one", 2, 1), ("hit", 2, 3), ("reroll", 4, 4)])
def test_boosts_to_her_own_roll(use, hits, cost):
    table = fight(SIXTH, Ann=20, Bob=10, stats=RICH)
    attack(table, "ann", "Bob", "3P", dice="4", faces="5 2 2 2")
    table.refused("bob", turn_move("edge", words="reroll one"), "no such roll")
    table.loaded_dice = [6] * 3
    table.move("ann", "edge", use)
    assert f"attack on Bob: {hits} hits" in table.said
    assert table["Ann"]["edge"] == 7 - cost


def test_a_glitch_cannot_be_rerolled_and_edge_dice_cost_4():
    table = fight(SIXTH, Ann=20, Bob=10, stats=RICH)
    attack(table, "ann", "Bob", "3P", dice="4", faces="5 1 1 1")
    table.refused("ann", turn_move("edge", words="reroll"), "glitch")
    table.refused("bob", Defend(modifier="edge"), "costs 4")
    table.act("ann")
    answer(table, "bob", 5)
    attack(table, "bob", "Ann", "3P", total=1)
    table.play("ann", Defend(modifier="edge", total=5))
    assert table["Ann"]["edge"] == 3


def test_edge_heals_a_box():
    table = fight(SIXTH, Ann=20, stats=RICH)
    hurt(table, "Ann", 2)
    hurt(table, "Ann", 2, "stun")
    table.move("ann", "edge", "heal stun")
    table.move("ann", "edge", "heal physical")
    assert facts(table, "Ann", "physical", "stun", "edge") == (1, 1, 0)


def test_edge_adds_3_to_the_score_for_good():
    table = fight(SIXTH, Goon=20, Bob=12, Ann=10)
    table.move("ann", "edge", "initiative")
    table.act("gm", "ann", "bob")
    assert (table.order, table["Ann"]["edge"]) == ("Goon@20, Ann@13, Bob@12", 2)


@pytest.mark.parametrize(("mode", "score", "minors"), [("cold sim", 16, 3), ("hot sim", 19, 4), ("astral", 13, 3)])
def test_a_mode_moves_the_score_and_the_minors(mode, score, minors):
    table = fight(SIXTH, Goon=30, Ann=12, stats={"Ann": "data processing 6 logic 3"})
    table.dice = lambda sides: 3
    table.move("ann", "act", mode)
    assert facts(table, "Ann", "score", "minor") == (score, minors)


def test_surprise_costs_her_actions_and_edge_in_round_1():
    table = fight(SIXTH, surprise=True, Goon=3, Ann=2, stats={"Ann": "dr 9"})
    table.roll(Goon=12, Ann=10)
    attack(table, "gm", "Ann", "3P ar 1", total=1)
    answer(table, "ann", 2)
    assert facts(table, "Ann", "major", "minor", "edge") == (0, 0, 3)
    table.refused("ann", turn_move("edge", words="other"), "surprised")
    table.act("gm", "ann")
    assert facts(table, "Ann", "major", "minor") == (1, 2)


def test_a_held_turn_gets_a_last_call():
    table = fight(SIXTH, Ann=12, Goon=10)
    table.move("ann", "hold")
    table.act("gm")
    table.refused("ann", turn_move("hold"), "last call")


def test_a_block_is_for_melee_and_she_is_told_if_she_lacks_its_skill():
    table = fight(SIXTH, Goon=20, Ann=10, Bob=5)
    attack(table, "gm", "Ann", "3P", total=1)
    table.refused("ann", Defend(with_="block", total=1), "doesn't help")
    table.move("bob", "interrupt", "block")
    assert "Bob has no close combat, so that adds no dice" in table.told("bob")
