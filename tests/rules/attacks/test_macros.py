"""Macros as people type them, where they can be given, and /roll with them."""

import pytest

from tests.rules.attacks.fights import attack, classic, pool, rolling, shadowrun
from tests.rules.common.fights import edit, hurt
from tests.support.commands import Attack, Edit, RollDice


def macros(table, name):
    return next(who.macros for who in table.game().fight.combatants if who.name == name)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ares 3 5P ap -1", "Ares"),
        ("Ares Predator IV 3 5p AP-1", "Ares Predator IV"),
        ("Remington 990: 3 5P ap −1", "Remington 990"),
        ("AK-97 3, 5P, AP -1", "AK-97"),
        ("  Ares   1+2 5 P ap -1;", "Ares"),
    ],
)
def test_ways_to_type_a_gun(typed, name):
    table = shadowrun(macros=typed, Ann="", Goon="")
    attack(table, "ann", "Goon", pool(3, 1), pool(4, 0), pool(8, 0))
    assert (list(macros(table, "Ann")), table["Goon"]["physical"]) == ([name], 6)


@pytest.mark.parametrize(
    "typed",
    [
        "Long sword +5 1d8+3 slashing",
        "Dagger d20+5 d8+3",
        "Axe 1d20 + 5 1d8 + 3",
        "Sword +1: +5 1D8+3",
        "Bow +5, 1d8+3, piercing",
    ],
)
def test_ways_to_type_a_blade(typed):
    table = classic(macros=typed, Ann="", Orc="")
    attack(table, "ann", "Orc", [8, 2])
    assert table["Orc"]["hp"] == 15


def test_a_name_given_again_replaces_and_none_removes():
    table = shadowrun(Ann="", Goon="")
    table.play("ann", Edit("Ann", macros="ares 9 6P; Perception none; Sneak 7"))
    assert macros(table, "Ann") == {"ares": "9 6P", "Sneak": "7"}


def test_thirty_is_the_most():
    table = shadowrun(macros="; ".join(f"Skill{number} 4" for number in range(30)), Ann="", Goon="")
    table.refused("ann", Edit("Ann", macros="More 4"), "at most 30")
    assert len(macros(table, "Ann")) == 30


def test_with_several_attacks_she_has_to_say_which():
    table = shadowrun(Ann="", Goon="")
    edit(table, "Ann", macros="Katana 12 7P melee")
    table.refused("ann", Attack(target="Goon"), "Ares or Katana")


@pytest.mark.parametrize(("typed", "size"), [("perception", 3), ("Perception-2", 1), ("perc +2", 5), ("4", 4)])
def test_a_rolled_macro_takes_her_wounds_and_plain_dice_do_not(typed, size):
    table = shadowrun(Goon="", Ann="")
    hurt(table, "Ann", 3)
    rolling(table, "ann", RollDice(typed), pool(size, 1))
    assert table.said.startswith("Ann rolls")


def test_a_rolled_macro_takes_advantage():
    table = classic(Orc="", Ann="")
    rolling(table, "ann", RollDice("stealth adv"), [3, 11])
    assert "= 17" in table.said


@pytest.mark.parametrize("end", ["", ":"])
def test_a_name_can_go_on_after_a_colon(end):
    table = shadowrun(macros=f"Grenade: Flash-Bang{end} 8 6S", Ann="", Goon="")
    assert macros(table, "Ann") == {"Grenade: Flash-Bang": "8 6S"}
    table.play("ann", Edit("Ann", macros=f"Grenade: Flash-Bang{end} none"))
    assert macros(table, "Ann") == {}
