"""Monsters in the shape of 5e-database's, and the macros that their actions make."""

import json

import pytest

from bot.files.bestiary import MOST_MONSTERS
from bot.files.uploads import read_characters
from rules import Refusal, system_named
from tests.files.loading import upload

HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
TOAD = {
    "name": "Cinder Toad",
    "armor_class": [{"type": "natural", "value": 13}, {"type": "spell", "value": 16}],
    "hit_points": 30,
    "strength": 16,
    "dexterity": 12,
    "constitution": 14,
    "intelligence": 3,
    "wisdom": 10,
    "charisma": 5,
    "proficiencies": [
        {"value": 4, "proficiency": {"index": "saving-throw-con"}},
        {"value": 3, "proficiency": {"index": "skill-stealth"}},
    ],
    "damage_resistances": ["acid", "bludgeoning, piercing, and slashing from nonmagical weapons"],
    "damage_immunities": ["fire"],
    "damage_vulnerabilities": ["cold"],
    "actions": [
        {"name": "Multiattack", "desc": "The toad bites twice."},
        {"name": "Bite", "desc": f"{HIT}7 (1d8 + 3) piercing damage.", "attack_bonus": 5},
        {
            "name": "Belch",
            "dc": {"dc_type": {"index": "dex"}, "dc_value": 12, "success_type": "half"},
            "damage": [{"damage_type": {"index": "fire"}, "damage_dice": "3d6"}],
        },
    ],
    "legendary_actions": [{"name": "Hop", "desc": "The toad moves.", "attack_bonus": 0}],
}
BESTIARY = json.dumps([TOAD, TOAD | {"name": "Tadpole", "armor_class": 9, "actions": []}]).encode()


def test_a_monster_brings_its_stats_and_attacks():
    toad, tadpole = read_characters(BESTIARY).profiles
    assert toad.stats == (
        "ac 13, hp 30, dex 12, str save 3, dex save 1, con save 4, int save -4, wis save 0, cha save -3, "
        "resist acid, immune fire, vulnerable cold, legendary 3"
    )
    assert toad.macros == "Bite: +5 1d8+3 piercing; Belch: dc 12 dex half 3d6 fire"
    assert (tadpole.stats[:4], tadpole.macros) == ("ac 9", "")


@pytest.mark.parametrize(
    ("figures", "macros"), [({}, "Gulp: auto 2d6 acid"), ({"attack_bonus": 4}, "")], ids=["no roll", "a roll"]
)
def test_damage_simply_hits_only_if_the_figures_have_no_roll(figures, macros):
    gulp = {"name": "Gulp", "desc": "Its prey takes 7 (2d6) acid damage."} | figures
    monster = json.dumps(TOAD | {"actions": [gulp]}).encode()
    assert read_characters(monster).profiles[0].macros == macros


def test_one_monster_alone_loads_into_a_fight():
    assert upload("dnd5e", json.dumps(TOAD))["Cinder Toad"]["hp"] == 30


@pytest.mark.parametrize(
    ("text", "macros"),
    [
        (f"Fang. {HIT}1 piercing damage plus 3 (1d6) cold damage.", {"Fang": "+5 1 piercing + 1d6 cold"}),
        (
            f"Staff. {HIT}3 (1d6) bludgeoning damage, or 4 (1d8) bludgeoning damage if used with two hands.",
            {"Staff": "+5 1d6 bludgeoning", "Staff two handed": "+5 1d8 bludgeoning"},
        ),
        (
            f"Sting. {HIT}2 (1d4) piercing damage, and the target must make a DC 11 Constitution saving throw, "
            "taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.",
            {"Sting": "+5 1d4 piercing", "Sting poison": "dc 11 con half 2d6 poison"},
        ),
        ("Net (Recharge 6). Ranged Weapon Attack: +4 to hit. Hit: It is caught.", {"Net (Recharge 6)": "+4 0 ranged"}),
        (
            "<p><em><strong>Jab.</strong></em> <em>Melee Attack Roll:</em> +4, reach 5 ft. 5 (1d6 + 2) Piercing damage "
            "plus 2 (1d4) Piercing damage if the roll had Advantage.</p><p><strong>Glare.</strong> Wisdom Saving "
            "Throw: DC 13, one creature. Failure: It is Frightened.</p>",
            {"Jab": "+4 1d6+2 piercing", "Glare": "dc 13 wis"},
        ),
        ("Multiattack. It makes two attacks.", {}),
    ],
)
def test_an_action_makes_macros(text, macros):
    system = system_named("dnd5e")
    assert system.wording.attacks(text).macros == macros
    for body in macros.values():
        system.attack.check_macro(body)


@pytest.mark.parametrize(
    ("monsters", "system", "saying"),
    [
        ([TOAD, TOAD | {"hit_points": "many"}], "", "Monster 2 is not as 5e-database writes them.*hit_points"),
        ([TOAD, TOAD | {"name": "Big", "hit_points": 50_000}], "", "“Big”: Hit points must be"),
        ([TOAD] * (MOST_MONSTERS + 1), "", "at most 5,000 monsters"),
        ([TOAD], "novus", "is for D&D 5e, not Novus"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bestiary_is_refused_whole(monsters, system, saying):
    with pytest.raises(Refusal, match=saying):
        read_characters(json.dumps(monsters).encode(), system=system)


async def test_after_one_upload_a_name_is_all_that_a_gm_types(room):
    await room.type(room.gm, "character import", file=("monsters.json", BESTIARY), npc=True)
    await room.type(room.gm, "init start", system="dnd5e")
    await room.type(room.gm, "init add", name="Cinder Toad", count=3)
    assert [who["hp"] for who in (await room.export())["combatants"]] == [30] * 3
    assert "Belch" in await room.suggested(room.gm, "attack", "with", name="Cinder Toad 2")
