"""The attacks in a monster sheet become macros."""

import pytest

from bot.files.uploads import read_characters
from rules import Refusal, all_systems
from tests.files.loading import upload

BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage."
MACRO = "+4 1d6+2 piercing"


def macros(headings, cells, system="dnd5e"):
    return read_characters(f"name,hp,{headings}\nA,5,{cells}".encode(), system=system).profiles[0].macros


@pytest.mark.parametrize(
    "actions",
    [
        f"Multiattack. It bites twice. | Big Bite. {BITE}",
        f"Multiattack. The newt makes two bite attacks Big Bite. {BITE}",
        f"Multiattack:It bites twice./Big bite:{BITE}",
        f"Big Bite.;; {BITE}",
        f"Big Bite.<br>{BITE.replace('Hit:', '<br>Hit:')}",
        f"[{{'name': 'Multiattack', 'desc': 'It bites twice.'}}, {{'name': 'Big Bite', 'desc': '{BITE}'}}]",
        f"[{{'desc': 'It bites twice.', 'name': 'Multiattack'}}, {{'desc': '{BITE}', 'name': 'Big Bite'}}]",
        f"[{{'damage': [{{'name': 'Piercing'}}], 'desc': '{BITE}', 'name': 'Big Bite'}}]",
        "Multiattack: 2 bites. Big Bite: +4 to hit, 5ft, 1d6+2 piercing.",
        "Big Bite +4 (1d6 + 2 piercing)",
    ],
)
def test_an_attack_keeps_its_own_title_however_the_paragraphs_are_joined(actions):
    assert macros("actions", f'"{actions}"') == f"Big Bite: {MACRO}"


@pytest.mark.parametrize(
    ("system", "heading", "cell", "made"),
    [
        ("dnd5e", "Action 2", "Sling: +3 to hit, range 30/120, 1 bludgeoning", "Sling: +3 1 bludgeoning ranged"),
        ("dnd5e", "actions", "Bow: +3 to hit, 80/320, 1d6 piercing", "Bow: +3 1d6 piercing ranged"),
        ("dnd5e", "actions", "Dirk: +3 to hit, 5ft / 20/60, 1d4 piercing", "Dirk: +3 1d4 piercing"),
        ("dnd5e", "attacks", "Bite +5, 1d8 piercing + 2d6 (7) fire", "Bite: +5 1d8 piercing+2d6 fire"),
        ("dnd5e", "actions", "Spit (recharge 6, DEX DC 13 half 3d6 acid).", "Spit: dc 13 dex half 3d6 acid"),
        ("dnd5e", "lair actions", f"Root. {BITE}", ""),
        ("classic", "Melee", "2 claws +5 (1d4+2), bite +3/-2 (1d8/19-20)", "Claws: +5 1d4+2; Bite: +3 1d8"),
        ("classic", "attacks", "Bite 1d6", ""),
        ("pathfinder2", "strikes", "Melee [one-action] jaws +9 [+4/-1] (finesse), Damage 1d8+4 piercing plus Grab",
         "Jaws: +9 1d8+4 piercing"),
    ],
)  # fmt: skip
def test_a_brief_attack(system, heading, cell, made):
    assert macros(heading, f'"{cell}"', system) == made


@pytest.mark.parametrize(
    ("headings", "cells", "made"),
    [
        ("weapon,to hit,damage,damage type", "Spear,4,1d6+2,Piercing", f"Spear: {MACRO}"),
        ("attack_bonus,dmg_dice,dmg_bonus", "4,1d6,2", "Attack: +4 1d6+2"),
        ("atk1_tohit,atk1_dmg,atk2_tohit,atk2_dmg", "4,1d6,-1,2d4", "Attack 1: +4 1d6; Attack 2: -1 2d4"),
        ("action 1 name,action 1 desc", f'Nip,"{BITE}"', f"Nip: {MACRO}"),
        ("page", '"Newt\nActions\nNip. Melee Attack Roll: +4. Hit: 5 (1d6\n+ 2) Pierc-\ning damage."', f"Nip: {MACRO}"),
        ("attack,hit,damage,attack,hit,damage", "Nip,4,1d6,Kick,2,1d8", "Nip: +4 1d6; Kick: +2 1d8"),
        ("TH bonus,attack 1 damage,attack 2 damage", "7,2d10+1d8+4,2d6", "Attack 1: +7 2d10+1d8+4; Attack 2: +7 2d6"),
        ("attack,damage", "+2,1d6", "Attack: +2 1d6"),
        ("attack,damage", "2,1d6", ""),
        ("attack 1 damage", "1d6", ""),
    ],
)
def test_an_attack_in_other_columns_needs_a_bonus_and_dice(headings, cells, made):
    assert macros(headings, cells) == made


@pytest.mark.parametrize(
    ("headings", "cells", "is_ranged"),
    [
        ("atk_type", "rw", True),
        ("attack type", "Ranged Spell", True),
        ("attack type,range", '"mw,rw",30', False),
        ("attack type,range", "Melee,50", False),
        ("range", "Ranged", True),
        ("range", "20/60", True),
        ("attack range", "120 ft.", True),
        ("range", "36 m", True),
        ("range", "15 ft.", False),
        ("range", "5 ft. / 20/60", False),
        ("reach,range", "5,30", False),
        ("reach,range", "NA,15\nB,5,Nip,4,1d6,5,NA", True),
    ],
)
def test_other_columns_may_say_that_an_attack_is_ranged(headings, cells, is_ranged):
    assert macros(f"weapon,to hit,damage,{headings}", f"Dart,4,1d6,{cells}") == "Dart: +4 1d6" + " ranged" * is_ranged


def test_each_attack_has_its_own_range():
    numbered = "atk1_hit,atk1_dmg,atk1_type,atk2_hit,atk2_dmg,atk2_type"
    assert macros(numbered, "4,1d6,mw,3,1d8,rw") == "Attack 1: +4 1d6; Attack 2: +3 1d8 ranged"
    worded = "melee weapon,melee bonus,melee damage,ranged weapon,ranged bonus,ranged damage"
    assert macros(worded, "Axe,4,1d6,Bow,3,1d8") == "Axe: +4 1d6; Bow: +3 1d8 ranged"


def test_a_type_or_range_of_something_else_is_said_to_be_passed_over():
    cast = read_characters(b"name,hp,to hit,damage,attack type,range\nA,5,4,1d6,natural,Far north", system="dnd5e")
    assert "“attack type” and “range”" in cast.notes[-1]


def test_among_typed_macros_a_mistake_is_refused():
    with pytest.raises(Refusal, match="Row 3"):
        macros("weapons", "Axe +3 1d8\nB,5,Axe")


def test_a_save_with_a_choice_of_two_abilities_is_still_a_save():
    leap = "Leap. Each must make a DC 15 Strength or Dexterity saving throw or take 7 (2d6) fire damage."
    assert macros("actions", f'"{leap}"') == "Leap: dc 15 dex 2d6 fire"


@pytest.mark.parametrize("heading", ["macros", "Weapons", "weapon"])
@pytest.mark.parametrize("system", all_systems().values(), ids=all_systems())
def test_every_system_takes_typed_macros_under_the_usual_headings(system, heading):
    stats = system.sheet.read(system.sheet.example)
    roster = f'name,{",".join(stats)},{heading}\nThug,{",".join(map(str, stats.values()))},"{system.attack.example}"'
    thug = upload(system.id, roster).game().fight.combatants[0]
    assert thug.macros == system.change_macros({}, system.attack.example)
