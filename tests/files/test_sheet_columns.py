"""A column is read by what its heading and all of its cells say, however the sheet's author put it."""

import pytest

from bot.files.uploads import read_characters
from rules import Refusal
from tests.files.loading import upload

SCORES = "str,dex,con,int,wis,cha"
PLAIN_SAVES = "str save 0, dex save 0, con save 0, int save 0, wis save 0, cha save 0"


def imported(data, system="dnd5e"):
    return read_characters(data.encode(), system=system)


def stats(data, system="dnd5e"):
    return [one.stats for one in imported(data, system).profiles]


def joined(data, *fields, system="dnd5e"):
    return [tuple(getattr(who, field) for field in fields) for who in upload(system, data).game().fight.combatants]


@pytest.mark.parametrize(
    ("heading", "cell", "stat"),
    [
        ("dam_resist", "Fire", "resist fire"),
        ("Dmg Immune", "cold", "immune cold"),
        ("damage_vulns", "acid", "vulnerable acid"),
        ("Immune", '"poison, poisoned"', "immune poison"),
        ("SaveCON", "4", "con save 4"),
        ("Wisdom Save Bonus", "+2", "wis save 2"),
        ("base_ac_value", "14", "ac 14"),
        ("MonsterHP", "9", "hp 9"),
        ("Hit Pts", "9", "hp 9"),
        ("Health Points", "9", "hp 9"),
        ("armor_class/0/value", "14", "ac 14"),
        ("HP Maximum", "9", "hp 9"),
        ("Current HP", "9", "hp 9"),
        ("stats.dexterity", "12", "dex 12"),
        ("Is_Legendary", "TRUE", "legendary 3"),
        ("Sav. Throws", "\"{'dex': '+5'}\"", "dex save 5"),
    ],
)
def test_a_heading_may_be_cut_short_padded_or_in_another_order(heading, cell, stat):
    assert stats(f"name,{heading}\nA,{cell}") == [stat]


@pytest.mark.parametrize(
    "heading", ["Intimidation", "Heal", "Max MP", "AC type", "temp hp", "cond_immune", "resistances_count"]
)
def test_a_heading_with_a_word_of_its_own_is_passed_over(heading):
    cast = imported(f"name,hp,{heading}\nA,9,4")
    assert cast.profiles[0].stats == "hp 9"
    assert "passed over" in cast.notes[0]


def test_a_heading_that_is_only_like_a_stat_gives_way():
    assert stats("name,base ac,ac,enemy health\nA,10,14,hale") == ["ac 14"]


def test_two_columns_for_one_stat_may_agree_and_two_lists_add_up():
    data = "name,hp,hit points,immunities,damage immunities\nA,7,7 (2d6),fire,cold"
    assert stats(data) == ["hp 7, immune cold fire"]


def test_names_under_an_unknown_heading_are_found_and_the_gm_is_told():
    cast = imported("#,Beastie,hp\n1,Newt,2")
    assert cast.profiles[0][:2] == ("Newt", "hp 2")
    assert "those under “beastie”" in cast.notes[0]


def test_the_heading_of_the_names_may_be_in_another_language():
    assert imported("clase,nombre,hp\nmago,Inés,4").profiles[0].name == "Inés"


def test_figures_and_remarks_are_not_taken_for_names():
    with pytest.raises(Refusal, match="a column headed name"):
        imported("id,weight,hp,book\n1,2.5,7,Beasts")


def test_nothing_that_is_saved_is_hidden_so_no_column_is_suspected_of_that():
    assert stats("name,hp,turns invisible\nA,1,yes") == ["hp 1"]


def test_a_sheet_of_names_is_not_saved():
    with pytest.raises(Refusal, match=r"names, but no stats for D&D 5e.*“cr” and “pv”"):
        imported("name,cr,pv\nOgre,2,59")


@pytest.mark.parametrize(
    ("heading", "cell", "stat"),
    [
        ("ac", "AC 15", "ac 15"),
        ("ac", "15/12/13", "ac 15"),
        ("ac", "15, 17 with a shield", "ac 15"),
        ("ac", "[{'type': 'natural', 'value': 17}]", "ac 17"),
        ("hp", "{'formula': '2d8 + 2', 'average': 11}", "hp 11"),
        (
            "proficiencies",
            "[{'value': 6, 'of': {'name': 'Saving Throw: CON'}}, {'value': 2, 'name': 'Arcana'}]",
            "con save 6",
        ),
        ("hp", "2d8 + 2", "hp 11"),
        ("hp", "2d8 (12)", "hp 12"),
        ("hp", "13.5", "hp 13"),
        ("hp", "4/20", "hp 20"),
        ("hit dice", "3d6", "hp 10"),
        ("HD", "2+1 (9 hp)", "hp 9"),
        ("dex", "14/+2/+7", "dex 14"),
        ("Modifier", "2", "bonus 2"),
        ("init", "1d20+3", "bonus 3"),
        ("init", "(+3)", "bonus 3"),
        ("resistances", "Pyschic", "resist psychic"),
        ("resistances", "cold; piercing from non magical weapons", "resist cold"),
        ("WRI", "Coldres, Fireweak, poisonimmu, proneimmu", "resist cold, immune poison, vulnerable fire"),
    ],
)
def test_a_cell_gives_its_figure(heading, cell, stat):
    assert stats(f'name,{heading}\nA,"{cell}"') == [stat]


def test_resistances_may_have_a_column_for_each_kind():
    data = "name,resist_fire,Cold Resistance,immune_acid,fire damage\nA,1,1,0,1\nB,0,0,TRUE,1"
    assert stats(data) == ["resist cold fire", "immune acid"]


def test_a_one_among_zeros_is_a_legendary_creature():
    assert stats("name,hp,legendary\nA,1,0\nB,1,1") == ["hp 1", "hp 1, legendary 3"]


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        ("2,0,3", ["bonus 2", "bonus 0", "bonus 3"]),
        ("-1,1,9", ["bonus -1", "bonus 1", "bonus 9"]),
        ("+7,+8", ["bonus 7", "bonus 8"]),
        ("3,14,0", ["dex 3", "dex 14"]),
    ],
)
def test_a_columns_values_tell_modifiers_from_scores(cells, read):
    assert stats("name,dex\n" + "".join(f"A,{cell}\n" for cell in cells.split(","))) == read


def test_padded_scores_give_the_saves_for_which_a_sheet_has_0():
    headings = ",".join(f"stat {name}" for name in SCORES.split(","))
    saves = PLAIN_SAVES.replace("cha save 0", "cha save 3")
    assert stats(f"name,{headings},save cha\nA{',10' * 5},16,0") == [f"dex 10, {saves}"]


def test_modifiers_under_the_scores_headings_again_are_passed_over():
    assert stats("name,dex,dex\nA,14,2") == ["dex 14"]


def test_a_cell_may_hold_a_score_its_modifier_and_its_save():
    saves = PLAIN_SAVES.replace("cha save 0", "cha save 4")
    assert stats(f"name,{SCORES}\nA{',10/+0/+0' * 5},12 (+1/+4)") == [f"dex 10, {saves}"]


def test_six_modifiers_give_the_saves():
    saves = "str save 3, dex save 1, con save 2, int save -2, wis save 0, cha save -1"
    assert stats(f"name,{SCORES}\nA,3,1,2,-2,0,-1") == [f"bonus 1, {saves}"]


@pytest.mark.parametrize(
    ("headings", "cells", "save"),
    [
        ("saves,cr", '"WIS, Con",1/4', 2),
        ("saves,cr", '"wisdom,constitution","9 (5,000 XP)"', 4),
        ("saves,cr", "Con Wis,2024-01-04", 2),
        ("save_proficiencies,cr,proficiency", "con wis,1,5", 5),
        ("con save,wis save,dex save,level", "TRUE,x,FALSE,5", 3),
    ],
)
def test_a_save_that_is_named_or_ticked_adds_proficiency(headings, cells, save):
    saves = PLAIN_SAVES.replace("con save 0", f"con save {save}").replace("wis save 0", f"wis save {save}")
    assert stats(f"name,{SCORES},{headings}\nA{',10' * 6},{cells}") == [f"dex 10, {saves}"]


def test_a_named_save_with_no_challenge_rating_is_owned_up_to():
    assert "need a score and a CR" in imported(f"name,{SCORES},saves\nA{',10' * 6},Con").notes[-1]


@pytest.mark.parametrize("system", ["classic", "dnd5e"])
@pytest.mark.parametrize("data", ["hp,max hp\nA,3,9", "current hp,hp\nA,3,9", "hp\nA,3/9"])
def test_one_who_is_wounded_joins_so_but_is_saved_whole(system, data):
    assert joined(f"name,{data}", "hp", "damage", system=system) == [(9, 6)]
    assert stats(f"name,{data}", system) == ["hp 9"]


def test_initiative_that_was_rolled_is_a_score_in_a_fight_and_is_not_saved():
    data = "name,initiative,hp\nA,17,5\nB,6.2,5"
    assert joined(data, "fixed_score", "bonus") == [(17, None), (6, None)]
    assert "seems to hold what was rolled" in upload("dnd5e", data).told("gm")
    assert stats(data) == ["hp 5", "hp 5"]
    data = data.replace("6.2", "6")
    assert joined(data.replace("17", "+17"), "fixed_score", "bonus") == [(None, 17), (None, 6)]
    assert stats(data.replace("initiative", "init")) == ["bonus 17, hp 5", "bonus 6, hp 5"]
    assert stats("name,initiative,cr\nWyrm,14,22") == ["bonus 14"]
    assert joined(data, "fixed_score", "bonus", system="pathfinder2") == [(None, 17), (None, 6)]


def test_an_armor_class_that_counts_down_is_not_taken_for_one_that_counts_up():
    assert stats("name,hp,ac\nA,4,7 [12]", "classic") == ["ac 12, hp 4"]
    data = "name,hp,ac\nA,4,7\nB,4,-2"
    assert stats(data, "classic") == ["hp 4", "hp 4"]
    assert "seems to count down" in imported(data, "classic").notes[0]


def test_pathfinders_lists_are_read_as_printed():
    data = 'name,immunity,weakness\nA,"disease, poison","cold iron 5, fire 3"'
    assert stats(data, "pathfinder2") == ["weak fire 3, immune poison"]
    data = "name,acid resistance,fire_weakness,cold_weakness,poison immunity\nA,5.0,3,0,TRUE"
    assert stats(data, "pathfinder2") == ["resist acid 5, weak fire 3, immune poison"]


def test_pathfinders_saves_may_share_a_column_and_its_kinds_have_their_old_names():
    data = 'name,saves,weaknesses\nA,"Fort +5, Reflex +7, Will -1",positive 5'
    assert stats(data, "pathfinder2") == ["fortitude 5, reflex 7, will -1, weak vitality 5"]


def test_shadowruns_dice_and_tracks():
    data = "name,base initiative,init dice,physical,stun\nA,9,2D6,11,3"
    assert stats(data, "shadowrun5") == ["dice 2, initiative 9, physical boxes 11"]
    assert "“stun” (if it is the track's length" in imported(data, "shadowrun5").notes[0]


def test_no_hit_points_left_are_taken_as_not_filled_in():
    table = upload("dnd5e", "name,hp,max hp\nA,0,9")
    assert table["A"]["hp"] == 9
    assert "leaves no hit points to A" in table.told("gm")


def test_a_sheet_may_have_a_column_for_each_creature():
    assert joined(",Newt,Toad\nAC,12,9\nHP,3,5\nInit,+1,-1", "name", "ac", "hp") == [("Newt", 12, 3), ("Toad", 9, 5)]
