"""A column is read by what its values and its neighbours show that it means, and a refusal gives the true reason."""

import pytest

from bot.files.uploads import read_characters
from rules import Refusal, system_named
from tests.files.loading import upload
from tests.files.test_sheet_columns import stats
from tests.files.test_sheet_doubts import NIP, imported
from tests.files.workbooks import xlsx
from tests.support.commands import Attack


@pytest.mark.parametrize("system", ["classic", "dnd5e", "pathfinder2"])
@pytest.mark.parametrize(
    "sheet",
    [
        "name,hp,ac,hd\nNewt,2,7,1\nEft,3,6,2",
        "name,hp,ac\nNewt,2,4\nEft,3,2/6\nToad,4,3\nFrog,1,10",
        "name,hp,ac\nNewt,2,-1",
    ],
)
def test_armor_class_that_only_seems_to_count_down_is_passed_over(system, sheet):
    profiles, notes = imported(sheet, system)
    assert profiles[0].stats == "hp 2"
    assert "“ac” (it seems to count down" in notes


@pytest.mark.parametrize(
    ("sheet", "ac", "is_warned_of"),
    [
        ("name,ac,hp,hd\nSlime,8,2,1d4\nJelly,6,9,2d8\nMold,5,9,2d8", 8, True),
        ("name,ac,hp\nSlime,3,2", 3, True),
        ("name,ac,hp\nSlime,8,2", 8, False),
        ("name,ac,hp,hd\nNewt,13,2,1\nEft,0,2,1\nToad,0,2,1", 13, False),
        ("name,ac,aac,hp,hd\nNewt,7,12,2,1", 12, False),
    ],
)
def test_armor_class_that_may_count_up_is_read(sheet, ac, is_warned_of):
    profiles, notes = imported(sheet, "classic")
    assert (profiles[0].stats, "armor classes are low" in notes) == (f"ac {ac}, hp 2", is_warned_of)


@pytest.mark.parametrize(
    ("ac", "hit_dice", "read"),
    [
        ("7", "2", "ac 13, hp 9"),
        ("0", "4+1**", "ac 20, hp 19"),
        ("-2", "1-1", "ac 22, hp 3"),
        ("2/6", "1/2", "ac 18, hp 2"),
        ("2", "1/3", "ac 18, hp 1"),
        ("2", "1/6", "ac 18, hp 1"),
        ("5", "3-8", "ac 15"),
        ("always hit", "2", "hp 9"),
    ],
)
def test_an_old_school_sheet_is_converted_and_the_gm_is_told_how(ac, hit_dice, read):
    profiles, notes = imported(f"name,ac,hd\nNewt,{ac},{hit_dice}\nEft,6,1+1\nToad,8,1", "classic")
    assert profiles[0].stats == read
    assert "20 minus its own" in notes
    assert "taken as d8s" in notes


def test_an_old_school_sheet_keeps_the_figures_that_it_gives():
    assert stats("name,hp,ac,hd,thac0\nNewt,2,7,3,19", "classic") == ["ac 13, hp 2"]
    assert stats("name,ac,hd,thac0\nNewt,7,2d6,19", "classic") == ["ac 13, hp 7"]
    assert stats("name,hp,ac,aac,thac0\nNewt,2,7,12,19", "classic") == ["ac 12, hp 2"]


@pytest.mark.parametrize("heading", ["hp", "max hp", "current hp"])
def test_an_old_school_row_with_blank_hit_points_gets_those_of_its_hit_dice(heading):
    sheet = f"name,{heading},ac,hd,thac0\nHero,30,7,3,19\nNewt,,7,2,19\nEft,,7,2d6,19\nToad,,7,,19"
    profiles, notes = imported(sheet, "classic")
    assert [one.stats for one in profiles] == ["ac 13, hp 30", "ac 13, hp 9", "ac 13, hp 7", "ac 13"]
    assert "Blank hit points are the average" in notes
    assert "“hd”" not in notes


def test_a_sheet_whose_every_stat_is_passed_over_is_refused_for_that():
    with pytest.raises(Refusal, match=r"no stats.*“ac” \(it seems to count down.*“hd” \(hit points need the size"):
        imported("kind,ac,hd\nNewt,7,2", "classic")


def test_a_name_in_the_singular_outranks_a_key():
    assert imported("key,singular,plural,hp\nbog_newt,Bog Newt,Bog Newts,2")[0][0].name == "Bog Newt"


@pytest.mark.parametrize("system", ["classic", "dnd5e", "pathfinder2"])
def test_a_bare_bonus_gives_way_to_initiative(system):
    (newt,), notes = imported("name,init,hp,bonus\nNewt,2,5,9", system)
    assert {*newt.stats.split(", ")} == {"bonus 2", "hp 5"}
    assert "“bonus” (“init” gives initiative" in notes


def test_a_bare_bonus_beside_old_rolls_is_for_initiative():
    assert imported("name,initiative,bonus\nNewt,17,3", "classic")[0][0].stats == "bonus 3"


def test_two_columns_that_give_one_stat_are_named_once():
    with pytest.raises(Refusal) as refusal:
        imported("name,hp,hits\nNewt,2,3\nEft,1,4", "novus")
    said = "Row 2, “Newt” has hp twice, under “hp” and “hits”. Keep one. Nothing was loaded."
    assert str(refusal.value) == said


@pytest.mark.parametrize(("first", "second"), [("Heroes", "Cave"), ("Town", "Monsters")])
def test_of_two_like_sheets_the_npcs_are_read(first, second):
    book = xlsx(**{first: [["name", "hp"], ["Ash", 9]], second: [["name", "hp"], ["Newt", 2]]})
    cast = read_characters(book, system="classic")
    assert [one.name for one in cast.profiles] == ["Newt"]
    assert f"only “{second}” was read, not “{first}”. For another, hide the rest." in cast.notes[0]


TWO_ATTACKS = "name,hp,to hit,attack 1 damage,attack 2 damage\nNewt,5,4,1d6,N/A\nEft,5,3,1d4,1d8"


def test_an_attack_that_a_row_lacks_is_no_doubt():
    profiles, notes = imported(TWO_ATTACKS)
    assert ([one.macros for one in profiles], notes) == (["Attack 1: +4 1d6", "Attack 1: +3 1d4; Attack 2: +3 1d8"], "")


def test_a_numbered_attack_is_told_without_an_article():
    table = upload("classic", TWO_ATTACKS)
    table.begin(Newt=9, Eft=1)
    table.play("gm", Attack(target="Eft"))
    assert "attacks Eft with Attack 1" in table.told("gm")


@pytest.mark.parametrize(
    ("cell", "made"),
    [
        ("nip +9 (1d8+4 plus grab/19-20)", "Nip: +9 1d8+4"),
        ("Huge +2 cruel maul +15/+10 (3d6+9/x3)", "Cruel maul: +15 3d6+9"),
        ("Huge +2 melee (1d6)", "Huge: +2 1d6"),
    ],
)
def test_a_size_or_a_late_critical_range_loses_no_attack(cell, made):
    assert imported(f"name,hp,melee\nNewt,5,{cell}", "classic")[0][0].macros == made


def test_a_dexterity_score_is_said_to_give_no_initiative():
    assert "“dex” (only a modifier with its sign" in imported("name,hp,dex\nNewt,5,14", "classic")[1]


@pytest.mark.parametrize("mark", ["", "||MORE||"])
def test_a_save_is_halved_by_the_next_cell(mark):
    gust = "Gust. It must make a DC 12 Strength saving throw. On a failure it takes 7 (2d6) cold damage."
    rest = f"{mark}On a successful save it takes half as much damage."
    (newt,), notes = imported(f'name,hp,action 1,action 10,action 2\nNewt,5,{gust},"{NIP}",{rest}')
    assert (newt.macros, notes) == ("Gust: dc 12 str half 2d6 cold; Nip: +4 1d6+2 piercing", "")


def test_the_shares_of_cells_that_were_left_out_add_up():
    rows = "".join(f"Newt {number},1,12,5,10,10,2\n" for number in range(20))
    notes = imported(f"name,init,ac,hp,dex,legendary,con save\n{rows}Odd,1,?,?,?,?,?\nOdder,?,12,5,?,10,2")[1]
    assert "7 cells that I can't use: 1 under “init”, 1 under “ac”, 1 under “hp”, 2 under “dex” and 2 under" in notes


@pytest.mark.parametrize(
    ("rows", "save"),
    [
        ("Newt,5,9,18,1\nEft,5,1,12,0", 8),
        ("Newt,5,9,10,1\n" * 10, 4),
        ("Newt,5,9,12,1\nEft,5,1,10,0", 1),
        ("Newt,5,9,18,1\nEft,5,1,12,3", 1),
        ("Newt,5,9,18,+1\nEft,5,1,12,0", 1),
    ],
)
def test_a_save_of_1_is_a_tick_only_where_it_is_no_bonus(rows, save):
    stats = imported(f"name,hp,cr,con,Sav: CON\n{rows}")[0][0].stats
    assert system_named("dnd5e").sheet.read(stats)["con_save"] == save


@pytest.mark.parametrize(
    "sheet",
    [
        "Realm,Foe Name,hp\nFen,Newt,2\nFen,Eft,3",
        "Code,Foe Name,hp\nA1,Newt,2\nA2,Eft,3",
        "Beast,Book Name,hp\nNewt,Ponds,2\nEft,Ponds,3",
        "Beast,Attack Name,hp\nNewt,Nip,2\nEft,Lash,3",
    ],
)
def test_a_heading_that_ends_in_name_has_the_names_unless_they_are_of_other_things(sheet):
    assert [one.name for one in imported(sheet, "classic")[0]] == ["Newt", "Eft"]


@pytest.mark.parametrize(
    "sheets",
    [
        {
            "Means": [["Role", "hp", "ac", "init"], ["Brute", 9, 12, 1]],
            "Fen": [["Foe Name", "hp", "ac"], ["Newt", 2, 11]],
        },
        {"Loot": [["Name", "Price"], ["Rope", 1]], "Fen": [["Beast", "hp"], ["Newt", 2]]},
    ],
)
def test_the_sheet_with_creatures_is_read_before_one_of_averages_or_of_names(sheets):
    assert [one.name for one in read_characters(xlsx(**sheets), system="classic").profiles] == ["Newt"]


def test_an_old_school_sheet_may_mix_bare_hit_dice_with_sized_ones_and_hit_points():
    sheet = "name,ac,hd,thac0\nNewt,7,2,19\nEft,7,2d6,19\nToad,7,90 hp,19\nOlm,7,16 (128 hit points),19"
    assert stats(sheet, "classic") == [f"ac 13, hp {hp}" for hp in (9, 7, 90, 128)]
