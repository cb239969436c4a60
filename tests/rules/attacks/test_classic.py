"""Attacks against an armor class, and hit points. The usual fighter has 20 hit points and armor class 13."""

import pytest

from tests.rules.attacks.fights import attack, classic, defend
from tests.rules.common.fights import edit, facts, heal, hurt
from tests.rules.pace.fights import awaited
from tests.support.commands import Heal
from tests.support.looks import notes

FIREBALL = "Fireball dc 15 dex half 3d6 fire"


@pytest.mark.parametrize(
    ("modifier", "faces", "hp"),
    [
        ("", [7], 20),
        ("", [8, 4], 13),
        ("-2", [9], 20),
        ("+1d4", [5, 3, 4], 13),
        ("adv", [2, 8, 4], 13),
        ("dis", [19, 7], 20),
        ("adv dis", [8, 4], 13),
        ("adv -2", [9, 10, 1], 16),
    ],
)
def test_a_total_of_at_least_the_armor_class_hits_at_once(modifier, faces, hp):
    table = classic(Orc="", Ann="")
    attack(table, "gm", "Ann", faces, modifier=modifier)
    assert (table["Ann"]["hp"], awaited(table)) == (hp, ["turn Orc"])


def test_a_d20_is_rolled_once_for_each_target():
    table = classic(Ann="", Orc="", Imp="")
    attack(table, "ann", "npcs", [2, 18], [5])
    assert (table["Orc"]["hp"], table["Imp"]["hp"]) == (20, 12)


def test_damage_with_a_save_is_rolled_once_for_all_and_a_save_halves_it():
    table = classic(macros=FIREBALL, Orc="", Ann="", Bob="")
    attack(table, "gm", "players", [6, 4, 1])
    assert (table.pinged, "DC 15 dex" in table.said) == ({"ann", "bob"}, True)
    defend(table, "bob", with_="miss")
    defend(table, "ann")
    assert (table["Ann"]["hp"], table["Bob"]["hp"]) == (20 - 11, 20 - 5)


def test_with_no_armor_class_the_owner_is_asked():
    table = classic(usual="hp 20", Ann="", Orc="")
    attack(table, "ann", "Orc", [2])
    assert table.pinged == {"gm"}
    defend(table, "gm", [1])
    assert table["Orc"]["hp"] == 16


def test_dice_and_damage_override_a_macros():
    table = classic(Ann="", Orc="")
    attack(table, "ann", "Orc", [6, 6], [2], dice="2d6+1")
    attack(table, "ann", "Orc", [8], with_="Sword", damage="1")
    assert table["Orc"]["hp"] == 20 - 5 - 1


def test_temporary_hit_points_go_first_and_the_higher_stays():
    table = classic(Ann="", Orc="")
    heal(table, "Ann", 5, "temporary")
    table.refused("ann", Heal("Ann", 3, "temporary"), "don't add up")
    heal(table, "Ann", 6, "temporary")
    hurt(table, "Ann", 4)
    assert facts(table, "Ann", "hp", "temp") == (20, 2)
    hurt(table, "Ann", 4)
    assert facts(table, "Ann", "hp", "temp") == (18, 0)


@pytest.mark.parametrize(("maximum", "left"), [(15, 12), (12, 12), (5, 5)])
def test_a_lower_maximum_caps_what_she_has_and_takes_nothing_more(maximum, left):
    table = classic(Ann="", Orc="")
    hurt(table, "Ann", 8)
    edit(table, "Ann", f"hp {maximum}")
    assert facts(table, "Ann", "hp", "out") == (left, False)


@pytest.mark.parametrize(("damage", "word"), [(0, None), (9, "hurt"), (10, "bloodied")])
@pytest.mark.parametrize("options", ["health", ""])
def test_the_health_option_shows_an_npc_as_hurt_or_bloodied(options, damage, word):
    table = classic(options=options, Ann="", Orc="")
    if damage:
        hurt(table, "Orc", damage)
    assert list(notes(table, "Orc")) == ([word] if word and options else [])
