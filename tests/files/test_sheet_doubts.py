"""Nothing in a sheet is read wrong in silence: what is in doubt is left out, and the answer counts it."""

import pytest

from bot.files.uploads import read_characters
from tests.files.loading import upload

LEAD = "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit:"
NIP = f"Nip. {LEAD} 5 (1d6 + 2) piercing damage."


def imported(sheet, system="dnd5e"):
    cast = read_characters(sheet.encode(), system=system)
    return cast.profiles, " ".join(cast.notes)


def long_sheet(heading, usual, odd, system):
    """The stats of the one odd row, and the answer."""
    rows = "".join(f'Newt {number},3,"{usual}"\n' for number in range(20))
    profiles, notes = imported(f'name,init,{heading}\n{rows}Odd,3,"{odd}"', system)
    return profiles[-1].stats, notes


@pytest.mark.parametrize(
    "doubtful",
    [
        "stomp 3d6+11 (DC 21)",
        "-1 cudgel (1d6)",
        "+2 pike 1d10+5",
        "chill +5 (1d4 Wisdom drain)",
        "jab +5 (1d4+1 plus 1d6 bleed)",
        "jab +5 (1d4 plus 2d6 fire or 2d6 cold)",
        "jab +5 (1d4; 2d4 against giants)",
        "jab +5 12 (1d4+1)",
        "lasso +5 ranged (entangle)",
        "nip +9 (1d6)",
    ],
)
def test_a_brief_attack_that_is_in_doubt_is_counted(doubtful):
    (newt,), notes = imported(f'name,hp,attacks\nNewt,5,"Nip +4 (1d6); {doubtful}"', "classic")
    assert newt.macros == "Nip: +4 1d6"
    assert "1 attack that I'm not sure of. Row 2, “Newt”" in notes


@pytest.mark.parametrize(
    ("cell", "made"),
    [
        ("Hoof +4 melee (1d4), or 2 hooves +4 melee (1d4) and gore -1 melee (1d8)", "Hoof: +4 1d4; Gore: -1 1d8"),
        ("Fist +104 (9d8+6/19-20 plus 1d6 fire and grab) melee", "Fist: +104 9d8+6+1d6 fire"),
        ("+10 cruel knife +54/+49 (1d4+21/17-20) melee", "Cruel knife: +54 1d4+21"),
        ("Dart +3 melee (1d4) or dart +5 ranged (1d4)", "Dart: +3 1d4; Dart ranged: +5 1d4 ranged"),
        ("Nip: +9 to hit, 10 ft. reach, one target. Hit: 15 (2d10+4) damage.", "Nip: +9 2d10+4"),
    ],
)
def test_a_brief_attack_is_read_whole_and_once(cell, made):
    (newt,), notes = imported(f'name,hp,attacks\nNewt,5,"{cell}"', "classic")
    assert (newt.macros, notes) == (made, "")


@pytest.mark.parametrize(
    "doubtful",
    [
        "Jab. Weapon Atack +6 to hit. Hit: 5 (1d6 + 2) piercing damage.",
        "Jab. Melee Weapon Attack: +3 plus PB to hit. Hit: 5 (1d6 + 2) piercing damage.",
        f"Jab. {LEAD} 5 (ld6 + 2) piercing damage.",
        f"Jab. {LEAD} 5 (1d6 + 2) peircing damage plus 3 (1d6) fire damage.",
        f"Jab. {LEAD} 5 (1d6 + 2) piercing damage plus 3 (1d6) fire.",
        "Hot Hide. Whoever touches it takes 3 (1d6) fire damage.",
        "Belch. It must make a DC 12 Dexterity saving throw, taking 35 (l0d6) fire damage on a failed save.",
        "Belch. It takes 7 (2d6) fire damage, and must make a DC 12 Strength saving throw.",
        "Belch. It must make a DC 12 Dexterity saving throw or take 7 (2d6) fire damage, halved by a shield.",
        "Rays. It picks one: a DC 12 Wisdom saving throw or flee; a DC 14 Constitution saving throw or "
        "take 7 (2d6) cold damage.",
    ],
)
def test_an_action_that_is_in_doubt_is_counted(doubtful):
    (newt,), notes = imported(f'name,hp,actions\nNewt,5,"{NIP} {doubtful}"')
    assert newt.macros == "Nip: +4 1d6+2 piercing"
    assert "1 attack that I'm not sure of" in notes


@pytest.mark.parametrize(
    "action",
    [
        "Nip. Melee Weapon Attack (newt form only): +4 to hit. Hit: 5 (1d6 + 2) piercing damage.",
        "Nip. Melee Weapon Attack. +4 to hit. Hit: 5 (1d6 + 2) piercing damage.",
        f"Nip. {LEAD} 1d6 + 2 piercing damage.",
    ],
)
def test_an_action_keeps_its_roll_and_its_dice(action):
    (newt,), notes = imported(f'name,hp,actions\nNewt,5,"{action}"')
    assert (newt.macros, notes) == ("Nip: +4 1d6+2 piercing", "")


def test_an_attack_does_not_take_the_save_of_an_action_with_an_odd_title():
    odd = "Wall of ice. It must make a DC 12 Dexterity saving throw or take 7 (2d6) cold damage."
    (newt,), notes = imported(f'name,hp,actions\nNewt,5,"{NIP}\n{odd}"')
    assert (newt.macros, "part of 1 attack" in notes) == ("Nip: +4 1d6+2 piercing", True)


def test_a_description_outranks_the_figures_beside_it():
    belch = "It must make a DC 12 Dexterity saving throw or take 7 (2d6) fire damage."
    headings = "actions/0/name,actions/0/desc,actions/0/attack_bonus,actions/0/damage_dice"
    (newt,), notes = imported(f"name,hp,{headings}\nNewt,5,Belch (Recharge 6),{belch},0,2d6")
    assert (newt.macros, notes) == ("Belch (Recharge 6): dc 12 dex 2d6 fire", "")


@pytest.mark.parametrize("cells", ["0,2d6", ",2d6", "4,", "4,2d6 or 3d6"])
def test_figures_that_make_no_attack_are_counted(cells):
    profiles, notes = imported(f"name,hp,to hit,damage\nNewt,5,4,1d6\nEft,5,{cells}")
    assert [one.macros for one in profiles] == ["Attack: +4 1d6", ""]
    assert "1 attack that I'm not sure of. Row 3, “Eft”" in notes


def test_a_cell_of_attacks_with_no_roll_is_counted():
    assert "no roll in 1 cell" in imported(f'name,hp,actions\nNewt,5,"{NIP}"\nEft,5,It hides')[1]


@pytest.mark.parametrize(
    ("system", "heading", "usual", "odd"),
    [
        ("classic", "hit dice", "2d8 (9 hp)", "900d8+8000 (12,050 hp)"),
        ("classic", "hit dice", "2d8", "4"),
        ("classic", "hp", "9", "varies"),
        ("classic", "ac", "12", "0"),
        ("dnd5e", "ac", "12", "13 plus PB"),
        ("dnd5e", "hp", "9", "5 times its level"),
        ("dnd5e", "resistances", "fire", "spells"),
    ],
)
def test_a_cell_that_is_not_read_is_counted(system, heading, usual, odd):
    stats, notes = long_sheet(heading, usual, odd, system)
    assert stats == "bonus 3"
    assert f"I left out 1 cell that I can't use: 1 under “{heading}”. Row 22, “Odd”: “{odd}”." in notes


@pytest.mark.parametrize(
    ("system", "sheet", "saying"),
    [
        ("classic", "name,ac\nNewt,12", "no hit points for any of them"),
        ("classic", "name,hp\nNewt,2\nNewt,3", "repeat a name were saved apart: “Newt 2”"),
        ("classic", "name,hp,ac\nNewt,2,3 (descending)", "“ac” (it seems to count down"),
        ("dnd5e", "name,hp,resistances\nNewt,2,cold; slashing from nonmagical attacks", "depend on the weapon"),
        ("dnd5e", "name,hp,resist fire\nNewt,2,at night", "“resist fire” (its cells should say yes or no)"),
        ("classic", "name,hp,size,armour\nNewt,2,S,1", "passed over: “armour” and “size”"),
        ("dnd5e", "beast,hp,note\nNewt,2,shy", "passed over: “note”"),
        ("dnd5e", "name,hp,size,spell 1,spell 2,bite\nNewt,2,S,a,b,1d4", "“bite”, “size” and 2 “spell” columns."),
    ],
)
def test_the_answer_says_what_a_gm_would_not_expect(system, sheet, saying):
    assert saying in imported(sheet, system)[1]


def test_a_named_legendary_action_gives_the_usual_uses():
    profiles, _ = imported("name,hp,legendary_actions/0/name\nWyrm,90,Hop\nNewt,2,")
    assert [one.stats for one in profiles] == ["hp 90, legendary 3", "hp 2"]


def test_a_roster_for_a_fight_tells_of_its_doubts_too():
    table = upload("classic", "name,hp,attacks\nNewt,5,Nip +4 (1d6); -1 cudgel (1d6)")
    assert "“-1 cudgel (1d6)”" in table.told("gm")


@pytest.mark.parametrize(
    ("rest", "is_kept"),
    [
        ("+ CON save DC 12 or 7 (2d6) poison", True),
        ("plus DC 12 Con or 2d6 poison", True),
        ("(or 1d8+2 in two hands)", True),
        ("(1d8+2 two-handed)", True),
        ("(1d8+2)", False),
        ("+ CON save DC 12 or 2d6 poison, range 30/90", False),
    ],
)
def test_a_plain_hit_is_kept_and_what_follows_it_is_counted(rest, is_kept):
    (newt,), notes = imported(f'name,hp,actions\nNewt,5,"Nip +4 (1d4). Jab: +4 to hit, 1d6+2 piercing {rest}"')
    assert newt.macros == "Nip: +4 1d4" + "; Jab: +4 1d6+2 piercing" * is_kept
    assert "1 attack that I'm not sure of" in notes


def test_the_first_few_who_are_incomplete_are_named_once_each():
    whole = "".join(f"Newt {number},5,12,Nip +4 (1d6)\n" for number in range(20))
    odd = "".join(f"Eft {number},?,?,Nip +4 (1d6); stomp 3d6; crush 4d6\n" for number in range(8))
    notes = imported(f"name,hp,ac,attacks\n{whole}{odd}")[1]
    others = "Also incomplete: “Eft 1”, “Eft 2”, “Eft 3”, “Eft 4” and 3 more."
    assert f"“Eft 0”: “?”. {others}" in notes
    assert f"“Eft 0”: “stomp 3d6”. {others}" in notes
