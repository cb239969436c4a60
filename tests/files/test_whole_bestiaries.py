"""Sheets of thousands of monsters, and those that a program made."""

import pytest

from bot.files.spreadsheets import MOST_CELLS, MOST_DICE
from bot.files.uploads import read_characters
from rules import Refusal, limits


def read(*lines):
    cast = read_characters("\n".join(lines).encode(), system="dnd5e")
    return cast.profiles, " ".join(cast.notes)


def rats(count, cells):
    return [f"Rat {number},{cells}" for number in range(count)]


def test_as_many_load_as_a_user_can_keep():
    profiles, _ = read("name,hp", *rats(limits.SAVED_NPCS, "3"))
    assert len(profiles) == limits.SAVED_NPCS


@pytest.mark.parametrize(
    "cells", [",a" * (MOST_CELLS // 1000), ",1d6" * (MOST_DICE // 1000 + 1)], ids=["cells", "dice"]
)
def test_a_sheet_that_would_be_too_slow_to_read_is_refused(cells):
    with pytest.raises(Refusal, match="at most"):
        read("name,hp", *rats(1000, "3" + cells))


@pytest.mark.parametrize(
    ("row", "saved", "note"),
    [
        ("Bat,2,bites a lot", 301, "Row 302, “Bat”: “bites a lot”"),
        ("\u200b,2,", 300, "no name were passed over: 302"),
    ],
)
def test_one_bad_row_does_not_cost_the_rest(row, saved, note):
    profiles, notes = read("name,hp,macros", *rats(300, "3,Bite +1 1d4"), row)
    assert len(profiles) == saved
    assert note in notes


def test_monsters_whose_figures_could_be_in_the_wrong_columns_are_all_named_and_nothing_loads():
    with pytest.raises(Refusal, match="Rows 302 and 303 have more cells than the header"):
        read("name,hp,macros", *rats(300, "3,Bite +1 1d4"), "Bat,12,2,7", "Cat" + ",2" * 30)


@pytest.mark.parametrize(
    ("cell", "kinds"),
    [
        ("one of fire, lightning, cold, or poison; acid", "acid"),
        ("acid, cold, and poison (in its lair); fire", "fire"),
        ("acid, cold, and poison", "acid cold poison"),
    ],
)
def test_a_list_that_is_qualified_as_a_whole_is_left_out(cell, kinds):
    assert read("name,resistances", f'Imp,"{cell}"')[0][0].stats == f"resist {kinds}"


def test_a_score_that_is_missing_costs_only_its_own_save():
    profiles, _ = read("name,str,dex,con,int,wis,cha,sr", "Mold,18,10,14,-,8,2,11")
    assert profiles[0].stats == "dex 10, str save 4, dex save 0, con save 2, wis save -1, cha save -4"


def test_a_magic_weapon_keeps_its_plus():
    action = "Multiattack. It attacks twice. Mace +2. Melee Weapon Attack: +6 to hit. Hit: 7 (1d6 + 4) fire damage."
    assert read("name,actions", f"Priest,{action}")[0][0].macros == "Mace +2: +6 1d6+4 fire"


def test_a_save_whose_damage_is_misprinted_makes_no_macro():
    action = "Spit. Make a DC 11 Dexterity saving throw or take 22 (Sd8) acid damage."
    assert read("name,hp,actions", f"Newt,3,{action}")[0][0].macros == ""


def test_cells_may_carry_their_own_headings():
    profiles, _ = read("Title:Wolf,ArmorClass:13,HPMax:11", "Title:Bat,ArmorClass:12,HPMax:1")
    assert profiles == [("Wolf", "ac 13, hp 11", ""), ("Bat", "ac 12, hp 1", "")]


def test_flattened_json_is_read_with_all_of_each_list():
    profiles, _ = read(
        "name,ac/0/value,ac/0/armor/0/name,proficiencies/0/value,proficiencies/0/of/name,immunities/0,immunities/1",
        "Imp,13,Hide,5,Saving Throw: CON,fire,poison",
        "Bat,12",
    )
    assert profiles == [("Imp", "ac 13, con save 5, immune fire poison", ""), ("Bat", "ac 12", "")]
