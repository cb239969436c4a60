"""Reading Chummer's saves."""

import pytest

from bot.files.chummer import read_chummer
from bot.service import quotas
from rules.model.refusal import Refusal
from tests.support.standin.chummer import improvement, save

PLAIN = "reaction 4, intuition 3, passes 1, edge 2, body 3, willpower 3"


@pytest.mark.parametrize("edition", [4, 5])
def test_both_editions_give_the_name_and_the_attributes(edition):
    assert read_chummer(save("Zoë & co", edition=edition, size=5000)) == ("Zoë & co", PLAIN)


def test_the_alias_comes_before_the_name():
    assert read_chummer(save("Jane Doe", alias="Razor"))[0] == "Razor"
    assert read_chummer(save("", alias=" "))[0] == ""


@pytest.mark.parametrize(
    ("bonuses", "stat"),
    [
        ([("InitiativePass", 2), ("InitiativePassAdd", 1)], "passes 4"),
        ([("InitiativeDice", 2), ("InitiativeDiceAdd", 1)], "passes 4"),
        ([("InitiativePass", 1, "wires"), ("InitiativePass", 2, "wires")], "passes 3"),
        ([("InitiativePass", 2, "", False), ("MatrixInitiativePass", 1)], "passes 1"),
        ([("Initiative", 1), ("Initiative", 2)], "initiative 10"),
        ([("PhysicalCM", 2)], "physical boxes 12"),
        ([("StunCM", -1)], "stun boxes 9"),
        ([("CMThreshold", 2)], "wound step 5"),
        ([("CMThresholdOffset", "4.0")], "tolerance 4"),
        ([("CMOverflow", "Rating")], "passes 1"),
    ],
)
def test_bonuses_add_up_as_in_chummer(bonuses, stat):
    assert stat in read_chummer(save("A", improvements=[improvement(*bonus) for bonus in bonuses]))[1].split(", ")


def test_a_bonus_is_on_unless_it_says_otherwise():
    bonus = improvement("InitiativePass", 1).replace("<enabled>True</enabled>", "")
    assert "passes 2" in read_chummer(save("A", improvements=[bonus]))[1]


def test_a_save_as_large_as_an_upload_can_be_is_read():
    assert read_chummer(save("A", edition=5, size=quotas.UPLOAD)) == ("A", PLAIN)


@pytest.mark.parametrize("edition", [4, 5])
def test_a_save_is_refused_wherever_it_is_cut_off(edition):
    whole = save("A", edition=edition)
    for end in range(0, len(whole), 7):
        with pytest.raises(Refusal, match="cut off" if end > 120 else "Chummer"):
            read_chummer(whole[:end])


LAUGHS = "".join(f'<!ENTITY a{level + 1} "{f"&a{level};" * 10}">' for level in range(12))
UTF8 = save("A", edition=5).decode()


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("name,reaction\nGuard,4", "not a Chummer character"),
        ("<html><body/></html>", "not a Chummer character"),
        ("<character><name>From another game</name></character>", "not a Chummer character"),
        (UTF8.replace("utf-8", "klingon"), "not a Chummer character"),
        (UTF8.replace("utf-8", "shift_jis"), "not a Chummer character"),
        (UTF8.replace(">4<", ">fast<"), "not a number"),
        (UTF8.replace(">4<", ">inf<"), "not a number"),
        (UTF8.replace(">A<", ">&a;<"), "damaged"),
        (f'<!DOCTYPE character [<!ENTITY a0 "ha">{LAUGHS}]><character>&a12;</character>', "entities"),
        ('<!DOCTYPE character [<!ENTITY a SYSTEM "other.xml">]><character>&a;</character>', "entities"),
    ],
    ids=lambda value: value[-25:],
)
def test_any_other_file_is_refused_with_its_cause(text, saying):
    with pytest.raises(Refusal, match=saying):
        read_chummer(text.encode())
