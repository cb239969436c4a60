"""Stat blocks, laid out as each game's books print them."""

import pytest

from rules.model.refusal import Refusal
from rules.systems import all_systems, system_named

SAVES = "str save -1, dex save {}, con save 0, int save 0, wis save {}, cha save -1"
BLOCKS = [
    (
        "shadowrun4",
        "B 4 A 4 R 3(5) S 3 C 2 I 3 L 2 W 3 Init 6(8) IP 1(2)",
        "body 4, reaction 5, intuition 3, willpower 3, initiative 8, passes 2",
    ),
    (
        "shadowrun4-book",
        "B A R S C I L W ESS Init IP CM\n4 4 3 (5) 3 2 3 2 3 4.2 6 (8) 1 (2) 10\nArmor (B/I): 8/6\n"
        "Skills: Clubs 2, Dodge 3, Pistols 4 (Revolvers +2) Gear: Armor vest, commlink (Response 3)",
        "body 4, rea 5, int 3, wil 3, init 8, ip 2, grunt, physical boxes 10, armor 8, impact 6, dodge 3",
    ),
    ("shadowrun4", "Initiative: 8 + 2D6 edg 3", "initiative 8, passes 2, edge 3"),
    ("shadowrun4", "Dice Pools: Dodge 7, Unarmed Combat 6 (8) Init 7", "initiative 7"),
    ("shadowrun5", "Initiative: 8 + 2D6", "initiative 8, dice 2"),
    ("shadowrun5", "Initiative 7(9) + 1(3)D6", "initiative 9, dice 3"),
    ("shadowrun5", "Initiative 7 (9) + 1D6 (3D6)", "initiative 9, dice 3"),
    ("shadowrun5", "Initiative 7 + 1D6 (9 + 3D6)", "initiative 9, dice 3"),
    (
        "shadowrun5",
        "B A R S W L I C M ESS 3 3 4 2 5 4 4 3 – 6 Astral Initiative 8 + 2D6 Condition Monitor (P/S) 10/11 "
        "Limits: Physical 4, Mental 6, Social 6 Armor 9 Powers: Improved Reaction 1 Skills: Unarmed Combat 2",
        "body 3, rea 4, wil 5, int 4, physical boxes 10, stun boxes 11, armor 9, unarmed 2",
    ),
    (
        "shadowrun6",
        "B A R S W L I C ESS 3 2 2(+2) 2 2 1 3 1 6 DR I/ID AC CM MOVE 5 7/3 A1, I4 10 10/15/+1 "
        "Skills: Athletics 2, Close Combat 3, Firearms 4",
        "body 3, rea 4, wil 2, logic 1, int 3, dr 5, init 7, dice 3, grunt, physical boxes 10, athletics 2, "
        "close combat 3",
    ),
    ("dnd5e", "AC 15 HP 7 (2d6) DEX 14 (+2)", "ac 15, hp 7, dex 14"),
    (
        "dnd5e",
        "Small fey, neutral **Armor Class** 15 (hide, shield) Hit Points 9 (2d6 + 2) Speed 30 ft., fly 40 ft. (hover) "
        "STR DEX CON INT WIS CHA 8 (−1) 14 (+2) 10 (+0) 10 (+0) 8 (–1) 8 (-1) Saving Throws Dex +4, Wis +1 "
        "Skills Perception +1 Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks "
        "Damage Immunities fire, poison Condition Immunities poisoned Senses darkvision 60 ft., passive Perception 11 "
        "Languages Common Challenge 1/4 (50 XP)",
        f"ac 15, hp 9, dex 14, {SAVES.format(4, 1)}, resist cold, immune fire poison",
    ),
    (
        "dnd5e",
        "AC 15 Initiative +5 (15) HP 10 (3d6) Speed 30 ft. MOD SAVE MOD SAVE Str 8 −1 −1 Dex 15 +2 +5 Con 10 +0 +0 "
        "Int 10 +0 +0 Wis 8 −1 −1 Cha 8 −1 −1 Immunities Poison; Charmed, Poisoned CR 1/4 (XP 50; PB +2)",
        f"ac 15, bonus 5, hp 10, dex 15, {SAVES.format(5, -1)}, immune poison",
    ),
    (
        "pathfinder2",
        "Creature –1 Perception +2; darkvision Languages Common Skills Stealth +5 Str +0, Dex +3, Con +1, Int +0, "
        "Wis –1, Cha +1 Items knife, shortbow (10 arrows) AC 16; Fort +5, Ref +7, Will +3 HP 6 Speed 25 feet",
        "bonus 2, ac 16, fortitude 5, reflex 7, will 3, hp 6",
    ),
    ("dnd5e", "DEX 10 (+0) Languages Common, Elvish Challenge 17 (18,000 XP) Proficiency Bonus +6", "dex 10"),
    ("dnd5e", "Armor Class 11 in humanoid form, 12 (hide) in bear or hybrid form Hit Points 58", "ac 11, hp 58"),
    ("dnd5e", "> - **Hit Points** 9 >___ >|STR|DEX|CON| >|:---:|:---:|:---:| >|8 (-1)|14 (+2)|10 (+0)|", "hp 9 dex 14"),
    (
        "shadowrun4",
        "Skills: Dodge (Ranged) 4 (+2), Blades 3 Gear: Armor Clothing (4/0), Armor Vest (6/4), Commlink (Rating 3)",
        "dodge 4, armor 6, impact 4",
    ),
    ("shadowrun5", "Gear: Armor jacket [12], knife [Acc 5, DV 4P]", "armor 12"),
    ("shadowrun5", "Armor 14 Gear: Armor jacket [12]", "armor 14"),
    ("pathfinder2", "Perception +2 initiative +5", "bonus 5"),
    ("classic", "AC 15 HP 7 (2d6) DEX 14 (+2)", "ac 15, hp 7, bonus 2"),
    ("classic", "initiative +1 STR 50 DEX 65 (+2)", "bonus 1"),
    ("classic", "DEX 65", ""),
    ("novus", "Initiative: +2 Hits 24 DEF 18 AR 2 Str 14 (+1) Move 4", "initiative 2, hp 24"),
    ("bureau13", "STR 12 CON 9 AGL 14 LCK 8 HPT 30", "agility 14, hp 30"),
    ("exploding-d6", "Str 2 Dex 3 Per 4 Hit Points: 12", "dexterity 3, perception 4, hp 12"),
    ("future-imperfect", "Reflex 2d8 Strength 3d6 Health 9", "reflex 2d8, hp 9"),
]


@pytest.mark.parametrize(("system", "block", "typed"), BLOCKS, ids=lambda value: value[:20])
def test_a_block_gives_the_same_as_its_stats_typed_out(system, block, typed):
    sheet = system_named(system).sheet
    assert sheet.read(block) == sheet.read(typed)


def test_a_lone_score_gives_no_saves():
    assert system_named("dnd5e").sheet.read("str 18 dex 14") == {"dex": 14}


@pytest.mark.parametrize("system", all_systems().values(), ids=lambda system: system.id)
def test_a_word_that_cannot_be_placed_is_refused_by_name(system):
    assert system.sheet.read(f"strength 3 {system.sheet.example}") == system.sheet.read(system.sheet.example)
    with pytest.raises(Refusal, match="“mojo” is not a stat"):
        system.sheet.read(f"strength 3 mojo 4 {system.sheet.example}")


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("dex +2", "Give a modifier as initiative"),
        ("resistances lightnig", "Is it lightning"),
        ("speed 30 ft. hpp 7", "“hpp” is not a stat"),
        ("Senses darkvision 60 ft. hitpoins 22", "“hitpoins” is not a stat"),
        ("AC 9 HP 7 Speed 30 ft. DEX 9 CR 1 Sneaky. It hides.", "“sneaky.” is not a stat.*before its traits"),
        ("hp 7 hit points 8", "given twice"),
    ],
)
def test_what_would_be_misread_is_refused(text, saying):
    with pytest.raises(Refusal, match=saying):
        system_named("dnd5e").sheet.read(text)


def test_a_modifier_is_not_taken_for_a_whole_initiative_attribute():
    with pytest.raises(Refusal, match="whole attribute"):
        system_named("shadowrun4").sheet.read("rea 4 int 4 initiative +2")


@pytest.mark.parametrize("listed", ["cold, fire (except in water)", "cold; fire while in water"])
def test_a_resistance_that_holds_only_sometimes_is_left_out(listed):
    assert system_named("dnd5e").sheet.read(f"Damage Resistances {listed}") == {"resist": "cold"}
