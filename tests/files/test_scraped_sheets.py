"""Sheets that came out of another program, or went through Excel on the way."""

import pytest

from bot.files.uploads import read_characters
from rules import Refusal
from tests.files import workbooks
from tests.files.test_sheet_doubts import LEAD, NIP, imported

UNNAMED = f"{LEAD} 7 (2d4 + 2) slashing damage."


def with_actions(actions):
    (newt,), notes = imported(f'name,hp,actions\nNewt,5,"{actions}"')
    return newt.macros, notes


@pytest.mark.parametrize("gap", ["| ", "\n", " "])
@pytest.mark.parametrize(
    "before",
    [
        "The newt strikes once with its tail or Numbing Spit.",
        "Old Warty makes two attacks.",
        "The newt glows.",
        "Frenzy. While it is wounded, the newt uses Numbing Spit.",
    ],
)
def test_an_attack_is_not_named_after_the_sentence_before_it(before, gap):
    macros, notes = with_actions(f"{NIP}| {before}{gap}{UNNAMED}")
    assert macros == "Nip: +4 1d6+2 piercing"
    assert "1 attack that I'm not sure of" in notes


@pytest.mark.parametrize("title", ["Rake.\n", "Rake.| ", "Rake;; ", "Rake.;; ", "It hides in mud when it can Rake. "])
def test_a_title_names_its_attack_however_it_ends(title):
    assert with_actions(title + UNNAMED) == ("Rake: +4 2d4+2 slashing", "")


def test_each_attack_that_has_no_name_is_counted():
    assert "3 attacks that I'm not sure of" in with_actions(f"{UNNAMED}| {NIP}| {UNNAMED}| {UNNAMED}")[1]


def test_a_column_that_made_no_macro_says_what_an_attack_needs():
    assert "“actions” (an attack needs a name" in with_actions(UNNAMED)[1]


@pytest.mark.parametrize(
    "hit",
    [
        "{one} plus {fire}, or {two} plus {fire} if used with two hands.",
        "{one} plus {fire}, or {two} plus {fire} when used with two hands.",
        "{one}, or {two} if used with two hands, plus {fire}.",
    ],
)
def test_each_grip_adds_its_extra_damage_once(hit):
    hit = hit.format(one="3 (1d6) slashing damage", two="4 (1d8) slashing damage", fire="2 (1d4) fire damage")
    macros, notes = with_actions(f"Axe. {LEAD} {hit}")
    assert (macros, notes) == ("Axe: +4 1d6 slashing+1d4 fire; Axe two handed: +4 1d8 slashing+1d4 fire", "")


def test_a_second_roll_for_a_ranged_attack_is_in_doubt():
    (newt,), notes = imported("name,hp,attacks\nNewt,5,Sling +2 ranged (1d4) or sling +1 ranged (1d4)", "classic")
    assert newt.macros == "Sling: +2 1d4 ranged"
    assert "1 attack that I'm not sure of" in notes


@pytest.mark.parametrize(
    "cell",
    [
        "[{'type': 'armor', 'value': 14, 'armor': [{'name': 'Shell'}, {'name': 'Lid', 'value': 2}]}]",
        "[{'value': 14, 'spell': {'name': 'Slime Coat'}}]",
    ],
)
def test_an_armor_class_is_read_whatever_it_is_made_of(cell):
    assert imported(f'name,ac\nNewt,"{cell}"')[0][0].stats == "ac 14"


def test_skills_among_proficiencies_are_not_counted_as_lost_saves():
    cell = "[{'value': 3, 'of': {'name': 'Saving Throw: CON'}}, {'value': 4, 'of': {'name': 'Skill: Stealth'}}]"
    (newt,), notes = imported(f'name,hp,proficiencies\nNewt,5,"{cell}"')
    assert (newt.stats, notes) == ("hp 5, con save 3", "")


@pytest.mark.parametrize(
    ("headings", "cells", "stats"),
    [
        ("natural_ac", "13", "ac 13, hp 5"),
        ("natural_ac", "3", "hp 5"),
        ("touch_ac", "13", "hp 5"),
        ("natural_ac,worn_ac", "13,15", "hp 5"),
        ("natural_ac,ac", "13,15", "ac 15, hp 5"),
    ],
)
def test_a_qualified_heading_gives_the_armor_class_only_if_nothing_else_could(headings, cells, stats):
    (newt,), notes = imported(f"name,hp,{headings}\nNewt,5,{cells}")
    assert newt.stats == stats
    assert " ac”" in notes


def test_of_two_columns_that_agree_the_fuller_counts():
    profiles, notes = imported("name,armor class,ac\nNewt,12,12\nEft,,14")
    assert [one.stats for one in profiles] == ["ac 12", "ac 14"]
    assert "“armor class” (“ac” gives that stat)" in notes


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
def test_columns_headed_by_a_kind_of_damage_are_named_first_and_together(system):
    (newt,), notes = imported("name,hp,book,fire,cold\nNewt,5,Ponds,0,0.5", system)
    assert newt.stats == "hp 5"
    assert "passed over: “fire” and “cold” (list kinds of damage under Resistances" in notes


@pytest.mark.parametrize(("used", "wrong"), [";,", ",;", "\t,"])
@pytest.mark.parametrize("as_workbook", [True, False])
def test_a_file_that_excel_opened_as_one_column_is_split_again(used, wrong, as_workbook):
    lines = ["Name|Armor Type|AC|HP", f"Newt|hide{wrong} lid|14|5", "Eft|none|11|3"]
    rows = [[*line.replace("|", used).split(wrong), ""][:2] for line in lines]
    data = workbooks.xlsx(Monsters=rows) if as_workbook else "\n".join(map(wrong.join, rows)).encode()
    profiles = read_characters(data, system="dnd5e").profiles
    assert [(one.name, one.stats) for one in profiles] == [("Newt", "ac 14, hp 5"), ("Eft", "ac 11, hp 3")]


def test_a_missing_header_is_named_before_a_stray_cell():
    with pytest.raises(Refusal, match="no header row"):
        imported("Newt,1,12\nEft,2,11\nOlm,,3,10\nToad,0,9")
