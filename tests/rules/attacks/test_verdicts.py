"""The four systems that leave hitting to their rulebooks. Ash is up, and then come Birch and Goon."""

import pytest

from rules import Screen
from rules.model.offers import handle
from tests.rules.attacks.fights import attack, classic, defend
from tests.rules.common.fights import edit, facts, heal, hurt
from tests.rules.pace.fights import awaited, fight
from tests.support.commands import Defend

SYSTEMS = ["bureau13", "exploding-d6", "future-imperfect", "novus"]


def attacked(system):
    table = fight(system)
    edit(table, "Birch", "hp 20")
    attack(table, "ann", "Birch", [3, 4], dice="2d6+1", damage="1d6+2")
    return table


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_targets_owner_is_asked_and_a_hit_rolls_the_damage(system):
    table = attacked(system)
    assert ("Ash attacks Birch: 8" in table.said, table.pinged) == (True, {"bob"})
    table.refused("ann", Defend("Birch", "miss"))
    defend(table, "bob", [4])
    assert table["Birch"]["hp"] == 14


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_miss_rolls_nothing_and_ends_the_wait(system):
    table = attacked(system)
    defend(table, "bob", with_="miss")
    assert (table["Birch"]["hp"], "verdict Birch" in awaited(table)) == (20, False)


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_in_bureau_13_does_an_attack_spend_the_turn(system):
    assert ("Ash" in attacked(system).up) == (system != "bureau13")


def test_one_of_the_systems_own_defenses_costs_what_it_usually_does_and_leaves_the_verdict_to_give():
    by_defend, by_interrupt = attacked("bureau13"), attacked("bureau13")
    defense = next(word for word in by_defend.suggested("bob", Defend(), "with_") if word not in ("hit", "miss"))
    by_defend.play("bob", Defend(with_=defense))
    by_interrupt.move("bob", "interrupt", defense)
    assert by_defend.export() == by_interrupt.export()
    assert "verdict Birch" in awaited(by_defend)


@pytest.mark.parametrize("system", SYSTEMS)
def test_temporary_hit_points_go_first(system):
    table = attacked(system)
    heal(table, "Birch", 3, "temporary")
    hurt(table, "Birch", 4)
    assert facts(table, "Birch", "hp", "temp") == (19, 0)


def one_has_hidden(second):
    """The Imp was attacked, and hid before the verdict. The board asks for the verdict on another."""
    table = classic(usual="hp 20", Ann="", Imp="", Orc="", Bob="")
    attack(table, "ann", "Imp", total=11, damage="3")
    edit(table, "Imp", hidden=True)
    attack(table, "ann", second, total=12, damage="5")
    return table


def test_the_boards_hit_answers_the_attack_that_it_shows_and_no_other():
    table = one_has_hidden("Orc")
    shown = table.saved
    table.play("gm", Defend(), offered=shown)
    table.refused("gm", Defend(), "That button", offered=shown)
    assert (table["Imp"]["hp"], table["Orc"]["hp"]) == (20, 15)
    defend(table, "gm")
    assert table["Imp"]["hp"] == 17


def test_a_players_hit_button_does_not_answer_for_the_gms_hidden_npc():
    table = one_has_hidden("Bob")
    table.refused("gm", Defend(), "That button", offered=table.saved)


def test_the_console_shows_the_attack_that_each_of_its_buttons_answers():
    table = one_has_hidden("Orc")
    plain, picked = (table.view().console(screen) for screen in (Screen(), Screen(handle("Imp"))))
    assert [console.above[0].offer.label for console in (plain, picked)] == ["Hit: Orc", "Hit: Imp"]
    assert "Imp may be hit by Ann's attack: 11." in picked.text
