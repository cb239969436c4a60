"""Attacking with dice that were rolled at the table."""

import pytest

from tests.rules.attacks.fights import duel
from tests.support.commands import Attack

SWORD = "Sword +4 1d6+2 slashing"


def boxes(table):
    return {box.key: box for box in table.view("ann").form(Attack()).boxes}


def test_faces_and_damage_go_with_her_only_attack():
    table = duel("dnd5e", SWORD, orc="hp 99 ac 19 resist slashing")
    table.play("ann", Attack(target="Orc", faces="15", damage="8"))
    assert table["Orc"]["hp"] == 95


def test_of_several_attacks_she_has_to_name_one():
    table = duel("dnd5e", f"{SWORD}; Bow +2 1d8")
    table.refused("ann", Attack(target="Orc", faces="15", damage="8"), "Say which attack")


@pytest.mark.parametrize("system", ["classic", "dnd5e", "pathfinder2"])
def test_the_form_takes_the_damage_too(system):
    label = boxes(duel(system, SWORD))["damage"].label
    assert ("before any doubling" in label) == (system == "pathfinder2")


@pytest.mark.parametrize(("system", "tick"), [("dnd5e", "yes"), ("pathfinder2", "")])
def test_one_strike_is_not_a_whole_turn_in_pathfinder(system, tick):
    assert boxes(duel(system, SWORD))["end"].value == tick
