"""Chummer's print export, and Genesis's."""

import pytest

from bot.files.uploads import read_characters
from rules.model.refusal import Refusal
from tests.files.shadowrun.samples import as_json, as_xml, genesis, macros, printed, stats


@pytest.mark.parametrize("written", [as_json, as_xml])
def test_a_print_export_gives_its_finished_figures(written):
    data = written(printed())
    assert read_characters(data).system == "shadowrun5"
    assert stats(data) == {
        "reaction": 4,
        "intuition": 5,
        "edge": 2,
        "body": 3,
        "willpower": 3,
        "dice": 2,
        "armor": 12,
        "soak": 1,
        "physical_boxes": 11,
        "gymnastics": 2,
        "weapon_skill": 4,
    }
    assert macros(data) == {"Pistol": "11 8P ap -1 acc 7", "Sword": "9 6P acc 6 melee"}


def test_the_wounds_in_printed_figures_are_taken_out():
    hurt = as_json(printed(physicalcmfilled="7", physicalcmthresholdoffset="2", stuncmfilled="3", initvalue="7"))
    assert "initiative" not in stats(hurt)
    assert macros(hurt)["Pistol"].startswith("13 ")


@pytest.mark.parametrize("written", [as_json, as_xml])
def test_a_print_export_can_hold_several(written):
    cast = read_characters(written(printed(alias="Ace"), printed(name="Unnamed Character")), "Crew.json")
    assert [one.name for one in cast.profiles] == ["Ace", "Crew"]


def test_genesis_gives_a_character_of_the_sixth_edition():
    cast = read_characters(genesis())
    assert (cast.system, cast.profiles[0].name) == ("shadowrun6", "Wren")
    assert stats(genesis()) == {
        "reaction": 5,
        "intuition": 4,
        "edge": 4,
        "body": 3,
        "willpower": 3,
        "logic": 2,
        "dice": 2,
        "defense_rating": 8,
        "athletics": 3,
        "close_combat": 4,
        "data_processing": 5,
    }
    assert macros(genesis()) == {"Pistol": "11 3P ar 9", "Baton": "9 5S ar 6 melee"}


@pytest.mark.parametrize(
    ("damage", "rating", "body"),
    [("4K", "10/-/-/-/-", "4P ar 10"), ("4B(e)", "-/-/7/9/-", "4S ar 7"), ("16P/12P/8P", None, "16P")],
)
def test_genesis_weapons(damage, rating, body):
    gun = {"name": "Gun", "pool": 7, "damage": damage, "attackRating": rating}
    assert macros(genesis(longRangeWeapons=[gun], closeCombatWeapons=None, streetName=None)) == {"Gun": f"7 {body}"}


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (as_json(printed(initdice=None)), "not a whole export from Chummer 5"),
        (as_json(printed(armor="thick")), "not a number"),
        (as_json(printed(attributes=None)), "not a Chummer character"),
        (as_json(printed(), printed(stuncm="")), "not a whole export"),
        (as_json(printed(gears=[0] * 400_000)), "far more than any character"),
        (b'{"characters": [{"name": "From another game"}]}', "JSON of a kind"),
        (genesis(attributes=[]), "no Reaction"),
        (genesis(initiatives=[]), "no initiative"),
        (genesis(armors=[{"rating": "thick"}]), "armors"),
        (genesis(armors=[{"rating": 1}] * 201), "200"),
        (genesis()[:-9], "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_export_is_refused_with_its_cause(data, saying):
    with pytest.raises(Refusal, match=saying):
        read_characters(data)
