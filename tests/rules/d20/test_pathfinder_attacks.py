"""Degrees of success and conditions in Pathfinder."""

import pytest

from tests.rules.common.fights import facts
from tests.rules.d20.fights import attack, defend, give, pathfinder, ready
from tests.support.commands import AddEffect, Edit, RollDice
from tests.support.looks import notes


@pytest.mark.parametrize(
    ("bonus", "face", "taken"),
    [(5, 9, 0), (5, 10, 7), (5, 19, 7), (6, 19, 14), (-5, 20, 14), (-6, 20, 7), (-15, 20, 0), (14, 1, 0), (24, 1, 7)],
)
def test_degrees_against_ac_15_and_a_critical_doubles_it_all(bonus, face, taken):
    table = pathfinder(Ann=20, Orc=10)
    table.loaded_dice = [4]
    attack(table, "ann", "Orc", f"{bonus:+}", "1d6+3", faces=str(face))
    assert table["Orc"]["hp"] == 20 - taken


@pytest.mark.parametrize("save", ["dc 20 basic reflex", "dc 20 ref basic", "dc 20 reflex"])
@pytest.mark.parametrize(("total", "taken"), [(30, 0), (29, 3), (20, 3), (19, 7), (11, 7), (10, 14)])
def test_a_basic_save_gives_none_half_all_or_double(save, total, taken):
    table = pathfinder(Orc=20, Ann=10)
    attack(table, "gm", "Ann", save, "7 fire")
    defend(table, "ann", total=total)
    assert table["Ann"]["hp"] == 20 - taken


def test_a_critical_failure_that_knocks_her_out_is_dying_2():
    table = pathfinder(Orc=20, Ann=10)
    attack(table, "gm", "Ann", "dc 20 will", "10")
    defend(table, "ann", with_="critical failure")
    assert table["Ann"]["dying"] == 2


@pytest.mark.parametrize(("damage", "totals"), [("1", [15, 10, 5, 5]), ("1 agile", [15, 11, 7, 7])])
def test_later_attacks_in_a_turn_take_a_penalty_which_a_readied_one_keeps(damage, totals):
    table = pathfinder(Ann=20, Orc=10)
    for total in totals:
        attack(table, "ann", "Orc", damage=damage, faces="10")
        assert f"Orc: {total}," in table.said
    ready(table, "ann")
    table.move("ann", "interrupt")
    for total in (totals[-1], 15):
        attack(table, "ann", "Orc", damage=damage, faces="10", end=True)
        assert f"Orc: {total}," in table.said
        table.act("gm")


def test_any_other_attack_out_of_turn_has_no_penalty():
    table = pathfinder(Ann=20, Orc=10)
    for end in (True, False):
        attack(table, "ann", "Orc", faces="10", end=end)
    assert "Orc: 15," in table.said


@pytest.mark.parametrize(
    ("label", "penalties"),
    [("Clumsy 2", (0, 2, 0)), ("Drained 2", (2, 0, 0)), ("Stupefied 2", (0, 0, 2)), ("Fatigued", (1, 1, 1))],
)
def test_conditions_lower_their_own_saves(label, penalties):
    table = pathfinder(Orc=20, Ann=10, stats={"Ann": "hp 99 fortitude 0 reflex 0 will 0"})
    give(table, "Ann", label)
    for save, penalty in zip(("fortitude", "reflex", "will"), penalties, strict=True):
        attack(table, "gm", "Ann", f"dc 15 {save}")
        defend(table, "ann", faces="10")
        assert f"with {10 - penalty}." in table.said


def test_quickened_shows_one_more_action():
    table = pathfinder(Ann=20)
    give(table, "Ann", "Quickened")
    assert "4 actions" in notes(table, "Ann")


@pytest.mark.parametrize(
    ("labels", "armor_class"),
    [
        (["Off-guard"], 13),
        (["Clumsy 2", "Fatigued"], 13),
        (["Confused", "Enfeebled 2"], 13),
        (["Frightened 2"], 13),
        (["Frightened 2", "Off guard", "Prone"], 11),
        (["Frightened 2", "Sickened 1"], 13),
        (["Frightened 3", "Frightened 1"], 14),
    ],
)
def test_conditions_lower_ac_and_like_penalties_do_not_add_up(labels, armor_class):
    table = pathfinder(Ann=20, Orc=10)
    for label in labels:
        give(table, "Orc", label)
    for total in (armor_class - 1, armor_class):
        attack(table, "ann", "Orc", total=total)
    assert table["Orc"]["hp"] == 16


def test_frightened_is_on_her_rolls_and_drops_as_her_turn_ends():
    table = pathfinder(Ann=20, Orc=10)
    table.play("ann", Edit("Ann", macros="Stealth +6"))
    give(table, "Ann", "Frightened 2")
    table.loaded_dice = [10]
    table.play("ann", RollDice("stealth"))
    assert "= 14, with Frightened" in table.said
    table.act("ann")
    assert table["Ann"]["effects"] == ["Frightened 1"]
    table.act("gm", "ann")
    assert table["Ann"]["effects"] == []


def test_stunned_and_slowed_show_her_actions_and_stunned_is_used_up():
    table = pathfinder(Orc=20, Ann=10)
    give(table, "Orc", "Stunned 5")
    give(table, "Orc", "Slowed 1")
    for shown in ("0 actions", "1 action", "2 actions"):
        assert shown in notes(table, "Orc")
        table.act("gm", "ann")


@pytest.mark.parametrize(("check", "effects"), [(14, ["Persistent 1d6 fire"]), (15, [])])
def test_persistent_damage_hurts_as_her_turn_ends_and_15_ends_it(check, effects):
    table = pathfinder(Ann=20, Orc=10)
    give(table, "Ann", "Persistent 1d6 fire")
    table.loaded_dice = [5, check]
    attack(table, "ann", "Orc", total=1, end=True)
    assert facts(table, "Ann", "hp", "effects") == (15, effects)
    assert "Ann takes 5 fire damage" in table.said


def test_persistent_damage_that_knocks_her_out_leaves_her_place_and_goes_on():
    table = pathfinder(Ann=20, Orc=10)
    give(table, "Ann", "Persistent 20 bleed")
    table.loaded_dice = [1, 1]
    table.act("ann", "gm")
    defend(table, "ann", faces="10")
    assert facts(table, "Ann", "score", "dying") == (20, 3)


def test_persistent_damage_needs_an_amount():
    pathfinder(Ann=20).refused("gm", AddEffect("Ann", "Persistent fire"), "how much")
