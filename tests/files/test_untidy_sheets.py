"""A long monster sheet is saved in spite of a few flaws, and the GM is told of each."""

import pytest

from bot.files.uploads import read_characters
from rules import Refusal
from tests.files.loading import upload

LONG = "name,size,hp,ac,notes\n" + "".join(f"Rat {number},Tiny,1,10,\n" for number in range(30))


def imported(data):
    return read_characters(data.encode(), system="dnd5e")


def test_an_odd_cell_is_left_out_and_named():
    cast = imported(LONG + "Shade,Tiny,half its master's,12,\n")
    assert cast.profiles[-1][:2] == ("Shade", "ac 12")
    assert "1 cell that I can't use: 1 under “hp”. Row 32, “Shade”: “half its master's”." in cast.notes[1]


def test_a_column_of_odd_cells_is_passed_over_with_its_cause():
    cast = imported(LONG.replace(",10,", ",light,"))
    assert {one.stats for one in cast.profiles} == {"hp 1"}
    assert "“ac” (I can't use cells such as “light”)" in cast.notes[0]


def test_a_row_with_no_name_is_passed_over_by_its_number():
    cast = imported(LONG + ",,0,0,\n,,4,,\n")
    assert len(cast.profiles) == 30
    assert "no name were passed over: 33." in cast.notes[0]


def test_a_subheading_is_not_saved():
    cast = read_characters(b"name,reaction,intuition\nGangers,,\nPunk,3,2\n", system="shadowrun5")
    assert [one.name for one in cast.profiles] == ["Punk"]
    assert "not saved: “Gangers”." in cast.notes[0]


def test_a_fight_takes_no_odd_cell():
    with pytest.raises(Refusal, match="Row 32"):
        upload("dnd5e", LONG + "Shade,Tiny,lots,12,\n")


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Rat, Dire,Tiny,7,12,", "Rat, Dire"),
        ("Rat, Dire, Old,Tiny,7,12,bites", "Rat, Dire, Old"),
        ("Dire Rat,Tiny,7,12,bites, and runs", "Dire Rat"),
        ('"Rat, Dire,Tiny,7,12,""bites, and runs"""', "Rat, Dire"),
    ],
)
def test_cells_that_a_stray_separator_split_are_joined(row, name):
    cast = imported(LONG + row)
    assert cast.profiles[-1][:2] == (name, "ac 12, hp 7")
    assert "had split, in row 32." in cast.notes[0]


@pytest.mark.parametrize("rows", ["Rat,Tiny,7,8,12,bites\n", "Rat, Dire,Big,7,12,bites\n", "Rat,Tiny,7,12,a, b\n" * 5])
def test_a_stray_separator_is_refused_if_its_place_is_in_doubt_or_there_are_many(rows):
    with pytest.raises(Refusal, match=r"Row 32.* is under no heading"):
        imported(LONG + rows)


def test_the_refusal_counts_the_rows_that_are_too_wide():
    with pytest.raises(Refusal, match=r"^5 of the 35 rows have more cells .* Row 32: “b” .* delete the first column"):
        imported(LONG + "Rat,Tiny,7,12,a,b\n" * 5)


def test_a_sheet_of_more_than_anyone_can_keep_is_refused_as_such():
    with pytest.raises(Refusal, match="you can keep 5,000 NPCs"):
        imported("name,hp\n" + "Rat,1\n" * 6000)
