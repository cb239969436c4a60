"""A heading is believed only as far as its cells bear it out, and a cell gives only the figure that it starts with."""

import pytest

from rules import Refusal, system_named
from tests.files.loading import exported, loaded, upload
from tests.files.test_sheet_doubts import LEAD, imported, long_sheet

SCORES = "str,dex,con,int,wis,cha"


def stats(sheet, system="dnd5e"):
    return [system_named(system).sheet.read(one.stats) for one in imported(sheet, system)[0]]


@pytest.mark.parametrize("heading", ["bonus", "initiative", "ac", "max hp", "hp", "dex", "con save"])
@pytest.mark.parametrize(
    "cell", ["It hops 20 feet", '[{""entries"":[""It hops 20 feet""]}]', "30 ft., swim 20 ft.", "+4 Stealth"]
)
def test_prose_is_no_figure_whatever_its_heading(heading, cell):
    (newt,), notes = imported(f'name,{heading},hit points\nNewt,"{cell}",5')
    assert newt.stats == "hp 5"
    assert f"“{heading}” (I can't use cells such as" in notes


def test_prose_does_not_displace_another_source_of_its_stat():
    assert stats("name,init,bonus,hp,hd\nNewt,acts last,2,very few,2d4") == [{"bonus": 2, "hp": 5}]


@pytest.mark.parametrize("heading", ["hp", "ac", "dex", "init"])
@pytest.mark.parametrize(
    "cell",
    [
        "20 (air) or 30 (land)", "20 or 30", "20, or 30", "12 + PB", "12 (natural) + PB", "12 (+5 per level)",
        "12 and 5 more", "12 to 14", "12/level", "12 x2",
    ],
)  # fmt: skip
def test_a_sum_or_a_choice_is_left_out_and_counted(heading, cell):
    rows = "".join(f"Newt {number},1,11\n" for number in range(20))
    profiles, notes = imported(f'name,legendary,{heading}\n{rows}Odd,1,"{cell}"')
    assert profiles[-1].stats == "legendary 1"
    assert f"1 cell that I can't use: 1 under “{heading}”" in notes


@pytest.mark.parametrize(
    ("heading", "cell", "figure"),
    [
        ("hp", "26 (floor((8d8 + 16) / 2))", 26),
        ("hp", "45; regeneration 5", 45),
        ("hp", "153 (18d10+54", 153),
        ("hp", "1100", 1100),
        ("hp", "1,362 (62d8+806)", 1362),
        ("ac", "29 (-1 size, +20 natural) touch 9, flat-footed 29", 29),
        ("ac", "10 in newt form, 11 in toad form", 10),
        ("ac", "[12, {'ac': 15, 'condition': 'with a shield'}]", 12),
        ("ac", "[{'from': ['2 shells'], 'ac': 15}]", 15),
        ("kac", "14", 14),
    ],
)
@pytest.mark.parametrize("system", ["classic", "dnd5e"])
def test_a_plain_remark_leaves_the_figure(system, heading, cell, figure):
    assert [*stats(f'name,{heading}\nNewt,"{cell}"', system)[0].values()] == [figure]


@pytest.mark.parametrize(
    ("cell", "uses"),
    [("[{'name': 'Hop (Costs 2 Actions)', 'desc': 'It hops.'}]", 3), ("2 (3 in lair)", 2), ("not legendary", None)],
)
def test_legendary_uses_are_not_any_number_in_a_paragraph(cell, uses):
    assert stats(f'name,hp,legendary actions\nNewt,5,"{cell}"')[0].get("legendary") == uses


@pytest.mark.parametrize(
    "columns",
    [
        "Legendary Actions.,Legendary Actions\nNewt,Hops about,4",
        "Legendary Actions,Legendary Actions.\nNewt,4,Hops about",
    ],
)
def test_of_two_columns_for_a_stat_the_one_with_figures_counts(columns):
    (newt,), notes = imported(f"name,{columns}")
    assert newt.stats == "legendary 4"
    assert "“legendary actions.” (“legendary actions” gives that stat)" in notes


@pytest.mark.parametrize("rows", ["Newt;12;5;Wis +0\nEft;11;4;Con +2", "Newt,Monster,12\nEft,Monster,9"])
def test_a_creatures_row_is_not_taken_for_a_header(rows):
    with pytest.raises(Refusal, match="no header row"):
        imported(rows)
    with pytest.raises(Refusal, match="no header row"):
        upload("dnd5e", rows)


def test_a_header_may_number_its_columns():
    assert stats("name,hp,1,2,3\nNewt,5,x,,x") == [{"hp": 5}]


@pytest.mark.parametrize(
    "sheet",
    [
        "id,name_en,hp\nnewt,Bog Newt,2\neft,Eft,3",
        "key,beast,hp\nbog_newt,Bog Newt,2\neft,Eft,3",
        "kind,hp,foe name\nsmall,2,Bog Newt\nsmall,3,Eft",
        "nmae,hp\nBog Newt,2\nEft,3",
    ],
)
def test_names_are_told_from_keys_and_kinds(sheet):
    assert [one.name for one in imported(sheet)[0]] == ["Bog Newt", "Eft"]


@pytest.mark.parametrize(
    ("saves", "strength", "wisdom"),
    [(",,0", 4, 0), ("4,3,0", 4, 0), ("0,5,0", 4, -2)],
    ids=["blank", "all listed", "0 for none"],
)
def test_a_save_of_0_is_0_unless_the_sheet_puts_it_for_none(saves, strength, wisdom):
    sheet = f"name,{SCORES},str save,con save,wis save\nNewt,18,10,16,10,6,10,{saves}"
    newt = stats(sheet)[0]
    assert (newt["str_save"], newt["wis_save"]) == (strength, wisdom)
    assert ("not listed" in imported(sheet)[1]) == (wisdom != 0)


@pytest.mark.parametrize("cell", ["15,8,14,2,11,5", "DEX 8 (-1), STR 15 (+2), CON 14, INT 2, WIS 11, CHA 5"])
def test_six_scores_may_share_a_cell(cell):
    assert stats(f'name,abilities\nNewt,"{cell}"') == stats(f"name,{SCORES}\nNewt,15,8,14,2,11,5")


@pytest.mark.parametrize(
    ("cell", "left_out"),
    [
        ("cold; fire while in water", "fire while in water"),
        ("cold; all but acid, fire", "all but acid, fire"),
        ("cold; one of: acid, fire", "one of: acid, fire"),
        ("cold, its own kind (acid, fire)", "its own kind (acid, fire)"),
        ("Resistance to cold damage, spells", "spells"),
        ("cold; vulnerable to fire, acid while dry", "vulnerable to fire, acid whil…"),
    ],
)
def test_only_unqualified_kinds_are_resisted_and_the_rest_is_counted(cell, left_out):
    read, notes = long_sheet("resistances", "acid", cell, "dnd5e")
    assert read == "bonus 3, resist cold"
    assert f"all or part of 1 cell that I can't use: 1 under “resistances”. Row 22, “Odd”: “{left_out}”" in notes


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ("Vulnerability bludgeoning", "immune poison, vulnerable bludgeoning"),
        ("Vulnerability fire; Resistance cold piercing", "resist cold piercing, immune poison, vulnerable fire"),
        ("cold, vulnerable to acid, fire", "resist cold, immune poison, vulnerable acid fire"),
        ("immune: acid, resistant to cold, fire", "resist cold fire, immune acid poison"),
    ],
)
def test_a_label_in_a_cell_outranks_the_heading_of_its_list(cell, read):
    (newt,), notes = imported(f'name,hp,resistances,immunities\nNewt,5,"{cell}",poison')
    assert (newt.stats, notes) == (f"hp 5, {read}", "")


def test_a_list_of_saves_that_is_read_in_part_is_counted():
    read, notes = long_sheet("saves", "con +1", "con +4, wis +2 plus PB", "dnd5e")
    assert (read, "all or part of 1 cell" in notes) == ("bonus 3, con save 4", True)


def test_a_shared_column_tells_of_what_depends_on_the_weapon():
    (newt,), notes = imported('name,WRI\nNewt,"coldres, nonmagicalres, poisonimmu"')
    assert newt.stats == "resist cold, immune poison"
    assert "depend on the weapon" in notes
    assert "1 under “wri”" in notes


def test_a_shared_column_may_have_been_spread_into_ticks():
    assert stats("name,WRI: fireimmu,WRI: coldres\nNewt,1,0\nEft,0,1") == [{"immune": "fire"}, {"resist": "cold"}]


def test_a_misspelt_heading_is_refused_even_over_cells_that_can_be_read():
    with pytest.raises(Refusal, match="I don't know the column"):
        imported("name,hp,Damage Resistence\nNewt,5,fire")


def test_a_challenge_rating_that_gives_saves_is_not_said_to_be_passed_over():
    assert imported(f"name,{SCORES},saves,cr\nNewt{',10' * 6},Con,5")[1].count("“cr”") == 0
    assert imported(f"name,{SCORES},cr\nNewt{',10' * 6},5")[1].count("“cr”") == 1


def test_a_bold_title_needs_no_full_stop():
    (newt,), _ = imported(f'name,hp,actions\nNewt,5,"<b>Nip</b> {LEAD} 5 (1d6 + 2) piercing damage."')
    assert newt.macros == "Nip: +4 1d6+2 piercing"


def test_the_most_hit_points_survive_an_export():
    table = upload("classic", "name,hp\nTitan,100/9999")
    (titan,) = loaded(exported(table)).game().fight.combatants
    assert (titan.hp, titan.damage) == (9999, 9899)
