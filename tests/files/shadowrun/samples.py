"""Small files in the shapes that Chummer and Genesis write, and ways to look at what is read from them."""

import json
import lzma

from bot.files.uploads import read_characters
from rules import system_named
from tests.support.standin.chummer import improvement, save, xml

SKILL_IDS = {"Pistols": "adf31a50", "Blades": "48763fa5", "Unarmed Combat": "4fcd40cb", "Gymnastics": "a9fa961d"}
SKILL_IDS |= {"Exotic Melee Weapon": "a1366ec2", "Throwing Weapons": "867a6fa0", "Heavy Weapons": "64841e6e"}
PISTOL = {"name": "Pistol", "category": "Heavy Pistols", "type": "Ranged", "damage": "5P", "ap": "-1"}
SWORD = {"name": "Sword", "category": "Blades", "type": "Melee", "damage": "(STR/2+3)P", "ap": "-"}


def stats(data):
    """By their fields, as the saved system reads them."""
    cast = read_characters(data)
    return system_named(cast.system).sheet.read(cast.profiles[0].stats)


def macros(data):
    cast = read_characters(data)
    return system_named(cast.system).change_macros({}, cast.profiles[0].macros)


def fourth_skill(name, rating, pool, **fields):
    return {"name": name, "rating": rating, "totalvalue": pool, "attribute": "AGI", **fields}


def fifth_skill(name, base=0, karma=0, **fields):
    return {"suid": f"{SKILL_IDS[name]}-0000", "skillcategory": "Combat Active", "base": base, "karma": karma, **fields}


def fourth(*weapons, skills=(), **rest):
    return save("Wren", skills={"skill": list(skills)}, weapons={"weapon": list(weapons)}, **rest)


def fifth(*weapons, skills=(), groups=(), **rest):
    learned = {"skills": {"skill": list(skills)}, "groups": {"group": list(groups)}}
    return save("Wren", edition=5, newskills=learned, weapons={"weapon": list(weapons)}, **rest)


def fitted(weapon, *accessories):
    return weapon | {"accessories": {"accessory": list(accessories)}}


def packed(data):
    return lzma.compress(data, lzma.FORMAT_ALONE, preset=0)


def printed(**changes):
    """One character of Chummer 5's print export."""
    totals = {"BOD": 3, "REA": 4, "INT": 5, "WIL": 3, "EDG": 2, "ESS": "5,5"}
    attributes = [{"name_english": name, "name": "Ü", "total": str(total)} for name, total in totals.items()]
    skills = [{"name_english": name, "rating": rating} for name, rating in [("Gymnastics", "2"), ("Blades", "4")]]
    pistol = {"name": "Pistol", "type": "Ranged", "dicepool": "11", "damage": "8K", "damage_english": "8P"}
    sword = {"name": "Sword", "type": "Melee", "skill": "Blades", "dicepool": "9", "damage_english": "6P"}
    weapons = [pistol | {"ap_english": "-1", "accuracy_english": "5 (7)"}, sword | {"ap": "-", "accuracy": "6"}]
    return {
        "name": "Wren",
        "alias": "",
        "attributes": ["0", {"attribute": attributes}],
        "skills": {"skill": skills},
        "initvalue": "9",
        "initdice": "2",
        "physicalcm": "11",
        "stuncm": "10",
        "cmthreshold": "3",
        "dodge": "9",
        "armor": "12",
        "armordicephysical": "16",
        "weapons": {"weapon": weapons},
        **changes,
    }


def as_json(*characters):
    """Chummer writes a list only where there are several."""
    return json.dumps({"characters": {"character": characters if characters[1:] else characters[0]}}).encode()


def as_xml(*characters):
    return xml(characters={"character": list(characters)}).encode()


def genesis(**changes):
    values = {"BODY": 3, "REACTION": 5, "INTUITION": 4, "WILLPOWER": 3, "LOGIC": 2, "EDGE": 4, "MAGIC": -1}
    export = {
        "name": "Wren Hale",
        "streetName": "Wren",
        "attributes": [{"id": name, "points": 1, "modifiedValue": value} for name, value in values.items()],
        "initiatives": [
            {"id": "INITIATIVE_ASTRAL", "value": 6, "dice": "+3D6"},
            {"id": "INITIATIVE_PHYSICAL", "value": 9, "dice": "+2D6"},
        ],
        "skills": [{"id": "athletics", "rating": 3, "pool": 8}, {"id": "close_combat", "rating": 4, "pool": 9}],
        "longRangeWeapons": [{"name": "Pistol", "pool": 11, "damage": "3P", "attackRating": "10/9/8/-/-"}],
        "closeCombatWeapons": [{"name": "Baton", "pool": 9, "damage": "5S(e)", "attackRating": "6/-/-/-/-"}],
        "armors": [{"rating": 4, "isIgnored": False}, {"rating": 3, "isIgnored": True}, {"rating": 1}],
        "matrixItems": [{"name": "Link", "dataProcessing": 1}, {"name": "Jack", "dataProcessing": 5}],
    }
    return json.dumps(export | changes).encode()


def well_equipped(edition):
    """A save that has something of everything that is read."""
    gun = fitted(PISTOL | {"accuracy": 5, "ammoloaded": "a1"}, {"name": "Smartgun System", "accuracy": 2})
    vest = {"name": "Vest", "b": 6, "i": 4, "armor": 9, "equipped": True}
    rest = {
        "armors": {"armor": [vest | {"armormods": {"armormod": {"b": 1, "armor": "Rating", "equipped": True}}}]},
        "gears": {"gear": [{"guid": "a1", "weaponbonus": {"ap": -4}}, {"response": 3, "dataprocessing": 3}]},
        "improvements": [improvement("Initiative", 1), improvement("Skill", 1, improvedname="Pistols")],
    }
    if edition == 5:
        return fifth(gun, SWORD, skills=[fifth_skill("Pistols", 3)], groups=[{"name": "Firearms", "base": 1}], **rest)
    return fourth(gun, SWORD, skills=[fourth_skill("Pistols", 3, 9)], **rest)
