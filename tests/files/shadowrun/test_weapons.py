"""The macros that a save's weapons become. She has Agility 5 and Strength 3."""

import pytest

from bot.files.shadowrun.chummer.formulas import evaluate
from bot.files.uploads import read_characters
from rules import limits
from tests.files.shadowrun.samples import PISTOL, SWORD, fifth, fifth_skill, fitted, fourth, fourth_skill, macros
from tests.support.standin.chummer import improvement

SMARTGUN = {"name": "Smartgun System, Internal", "accuracy": 2, "included": True}
GUN = PISTOL | {"accuracy": 5}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("(STR/2+3)", 6), ("(STR/2)+1", 4), ("({STR}-2)", 3), ("(min(STR,4)+2)", 6), ("-{STR}*0.5", -3), ("+5", 5),
        ("3+number({STR} >= 5)+number({STR} >= 7)", 4), ("STR div 2", 3),
        *((odd, None) for odd in ("-", "", "Special", "1/0", "9**9**9", "STR.real", "min()", "open(1)", "(1,2)")),
    ],
)  # fmt: skip
def test_formulas(formula, value):
    assert evaluate(formula, {"STR": 5}) == value


@pytest.mark.parametrize(
    ("weapon", "body"),
    [
        (PISTOL, "9 5P ap -1"),
        (SWORD, "4 5P melee"),
        (PISTOL | {"damage": "6S(e)", "ap": "-half"}, "9 6S ap half impact"),
        (PISTOL | {"damage": "9P(f)", "ap": "+5"}, "9 9P ap +5 impact"),
        (PISTOL | {"damage": "8P/12S(e) (0/-4/m)", "ap": "0/-half"}, "9 8P impact"),
        (PISTOL | {"spec": "Revolvers"}, "11 5P ap -1"),
        (PISTOL | {"useskill": "Blades"}, "4 5P ap -1"),
        (PISTOL | {"category": "Gear", "damage": "10P (-2/m)", "ap": "-2"}, "7 10P ap -2 impact"),
        (PISTOL | {"category": "Gear", "name": "Minigrenade: Frag"}, "6 5P ap -1"),
        (SWORD | {"category": "Cyberware"}, "8 5P melee"),
        (SWORD | {"category": "Exotic Melee Weapons", "name": "Steel Whip"}, "10 5P melee"),
        (fitted(PISTOL, {"dicepool": 1}, {"dicepool": 3, "installed": False}, SMARTGUN), "10 5P ap -1"),
        (PISTOL | {"weaponmods": {"weaponmod": {"dvbonus": 2, "apbonus": -1, "dicepool": "Rating", "rating": 3}}},
         "12 7P ap -2"),
    ],
)  # fmt: skip
def test_the_fourth_edition(weapon, body):
    skills = [
        fourth_skill("Pistols", 4, 9, spec="Revolvers"),
        fourth_skill("Pistols", 6, 20, knowledge=True),
        fourth_skill("Blades", 0, 4),
        fourth_skill("Unarmed Combat", 3, 8),
        fourth_skill("Throwing Weapons", 2, 7),
        fourth_skill("Heavy Weapons", 1, 6),
        fourth_skill("Exotic Melee Weapon", 5, 10, spec="Whip"),
    ]
    assert macros(fourth(weapon, skills=skills))[weapon["name"]] == body


@pytest.mark.parametrize(
    "smartlink", [{"improvements": [improvement("Smartlink", 0)]}, {"cyberwares": {"cyberware": {"name": "Smartlink"}}}]
)
def test_a_smartlink_adds_two_dice_to_a_smartgun_in_the_fourth_edition(smartlink):
    data = fourth(fitted(PISTOL, SMARTGUN), PISTOL, skills=[fourth_skill("Pistols", 4, 9)], **smartlink)
    assert macros(data).items() >= {"Pistol": "11 5P ap -1", "Pistol 2": "9 5P ap -1"}.items()


def test_the_wounds_in_a_saved_pool_are_taken_out():
    data = fourth(PISTOL, skills=[fourth_skill("Pistols", 4, 7)], improvements=[improvement("ConditionMonitor", -2)])
    assert macros(data)["Pistol"] == "9 5P ap -1"


def bonus(kind, value, name, **fields):
    return improvement(kind, value, improvedname=name, **fields)


@pytest.mark.parametrize(
    ("skill", "bonuses", "pool"),
    [
        ({}, [], 4),
        ({"base": 2, "karma": 1}, [], 8),
        ({"base": 2, "specs": {"spec": [{"name": "Tasers"}, {"name": "Heavy Pistols"}]}}, [], 9),
        ({}, [bonus("SkillBase", 2, "Pistols"), bonus("SkillGroupBase", 1, "Firearms")], 8),
        ({"base": 1}, [bonus("Skill", 2, "Pistols"), bonus("Skill", 4, "Blades")], 8),
        ({}, [bonus("Skill", 2, "Pistols", addtorating=True)], 4),
        ({"base": 1}, [bonus("SkillGroup", 1, "Firearms"), bonus("SkillCategory", 1, "Combat Active")], 8),
        ({"base": 1}, [bonus("SkillGroup", 1, "Firearms", exclude="Pistols")], 6),
        ({"base": 1}, [bonus("WeaponCategoryDice", 1, "Heavy Pistols")], 7),
        ({"base": 1}, [bonus("Hardwire", 4, "Pistols")], 9),
        ({}, [bonus("Activesoft", 6, "Pistols"), improvement("Skillwire", 3), improvement("SkillsoftAccess", 4)], 8),
    ],
)
def test_the_fifth_editions_pool(skill, bonuses, pool):
    data = fifth(GUN, skills=[fifth_skill("Pistols") | skill], improvements=bonuses)
    assert macros(data)["Pistol"] == f"{pool} 5P ap -1 acc 5"


@pytest.mark.parametrize(
    ("weapon", "body"),
    [
        (fitted(GUN, SMARTGUN, {"name": "Laser Sight", "accuracy": 1}, {"accuracy": 1}), "4 5P ap -1 acc 8"),
        (fitted(GUN, SMARTGUN | {"wirelesson": True}), "6 5P ap -1 acc 7"),
        (fitted(GUN | {"wirelesson": False}, SMARTGUN | {"wirelesson": True}), "4 5P ap -1 acc 7"),
        (GUN | {"damage": "({STR}+2)P", "accuracy": "Physical-1", "ap": "-1//-2"}, "4 5P ap -1 acc 4"),
        (GUN | {"damage": "(Rating+2)P", "ap": "-(Rating/4)", "rating": 5}, "4 7P ap -2 acc 5"),
        (GUN | {"damage": "10S (10m Radius)", "accuracy": 0}, "4 10S ap -1"),
    ],
)
def test_the_fifth_editions_figures(weapon, body):
    data = fifth(weapon, skills=[fifth_skill("Pistols")], improvements=[improvement("Smartlink", 2)])
    assert macros(data)["Pistol"] == body


def test_a_built_in_weapon_shares_the_smartgun_above_it():
    rifle = fitted(GUN, SMARTGUN) | {"underbarrel": {"weapon": GUN | {"name": "Shotgun", "included": True}}}
    assert macros(fifth(rifle))["Shotgun"] == "4 5P ap -1 acc 7"


@pytest.mark.parametrize(
    ("loaded", "damage", "rounds", "body"),
    [
        ({"ammoloaded": "a1"}, "5P", {"ap": -1, "damage": 1}, "6P ap -2"),
        ({"ammoloaded": "a1"}, "5P", {"apreplace": "-half", "damagereplace": "6S(e)"}, "6S ap half impact"),
        ({"ammoloaded": "a1"}, "5P", {"ap": 2, "damage": -1, "damagetype": "S"}, "4S ap +1 impact"),
        ({"ammoloaded": "a1"}, "7P(f)", {"ap": 5, "damage": 2, "damagetype": "P(f)"}, "7P ap -1 impact"),
        ({"clips": {"clip": [{"id": "b2"}, {"id": "a1"}]}, "activeammoslot": 2}, "5P", {"ap": -4}, "5P ap -5"),
        ({"clips": {"clip": [{"id": "b2"}, {"id": "a1"}]}, "activeammoslot": 1}, "5P", {"ap": -4}, "5P ap -1"),
    ],
)
def test_loaded_ammunition_counts(loaded, damage, rounds, body):
    gears = {"gear": {"name": "Bag", "children": {"gear": {"guid": "a1", "weaponbonus": rounds}}}}
    assert macros(fourth(PISTOL | loaded | {"damage": damage}, gears=gears))["Pistol"] == f"4 {body}"


def test_everyone_has_fists_and_an_adepts_are_deadly():
    powers = [improvement("UnarmedDV", 3), improvement("UnarmedDVPhysical", 0), improvement("UnarmedAP", -1)]
    assert macros(fifth(skills=[fifth_skill("Unarmed Combat")])) == {"Unarmed Attack": "4 3S acc 5 melee"}
    assert macros(fourth(improvements=powers)) == {"Unarmed Attack": "4 5P ap -1 melee"}


def test_a_weapon_that_fills_no_boxes_is_named_and_left_out():
    data = fourth(*(PISTOL | {"name": code, "damage": code} for code in ("1-8S(e)", "Gas (10m Radius)")))
    assert list(macros(data)) == ["Unarmed Attack"]
    assert "“1-8S(e)” and “Gas (10m Radius)”" in read_characters(data).notes[0]


def test_a_weapon_that_she_has_no_dice_for_is_named_and_left_out():
    data = fifth(SWORD | {"category": "Exotic Melee Weapons"}, agility=1)
    assert macros(data) == {}
    assert "“Sword” and “Unarmed Attack”: the character's pool has no dice" in read_characters(data).notes[0]


def test_any_name_makes_a_macro():
    names = ["Pistol", "Pistol", "Grenade: Frag; 12", "", "x" * 60, "x" * 61, "M 202\nLMG"]
    made = ["Pistol", "Grenade: Frag 12", "Weapon", "x" * 40, "M 202 LMG", "Unarmed Attack"]
    assert list(macros(fourth(*(PISTOL | {"name": name} for name in names)))) == made


def test_weapons_past_the_limit_of_macros_are_named():
    data = fourth(*(PISTOL | {"name": f"Gun {at}"} for at in range(limits.MACROS + 1)))
    assert len(macros(data)) == limits.MACROS
    assert "no room for “Gun 30” and “Unarmed Attack”" in read_characters(data).notes[0]
