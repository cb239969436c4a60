"""The stats in Chummer's saves, and the files that are refused."""

import lzma

import pytest

from bot.files.shadowrun.chummer.packing import MOST_UNPACKED
from bot.files.uploads import read_characters
from bot.service import quotas
from rules.model.refusal import Refusal
from tests.files.shadowrun.samples import PISTOL, SWORD, fifth, fifth_skill, fourth, fourth_skill, packed, stats
from tests.support.standin.chummer import improvement, save

PLAIN = {"reaction": 4, "intuition": 3, "edge": 2, "body": 3, "willpower": 3, "armor": 0}


@pytest.mark.parametrize(("edition", "speed"), [(4, "passes"), (5, "dice")])
def test_a_save_is_for_its_own_edition(edition, speed):
    data = save("Zoë & co", edition=edition, size=5000)
    cast = read_characters(data)
    assert (cast.system, cast.profiles[0].name) == (f"shadowrun{edition}", "Zoë & co")
    assert stats(data) == PLAIN | {speed: 1}


def test_the_alias_comes_before_the_name_and_that_before_the_file():
    saves = [save("Jane Doe", alias="Razor"), save("Jane Doe", alias=" "), save("")]
    assert [read_characters(one, "Owl.chum").profiles[0].name for one in saves] == ["Razor", "Jane Doe", "Owl"]


@pytest.mark.parametrize(
    ("edition", "bonuses", "stat", "value"),
    [
        (4, [("InitiativePass", 2), ("InitiativePassAdd", 1)], "passes", 4),
        (4, [("InitiativePass", 1, "wires"), ("InitiativePass", 2, "wires")], "passes", 3),
        (4, [("InitiativePass", 2, "", False), ("MatrixInitiativePass", 1)], "passes", 1),
        (4, [("Initiative", 1), ("Initiative", 2)], "initiative", 10),
        (4, [("PhysicalCM", 2)], "physical_boxes", 12),
        (4, [("StunCM", -1)], "stun_boxes", 9),
        (4, [("CMThreshold", 2)], "wound_step", 5),
        (4, [("CMThresholdOffset", "4.0")], "tolerance", 4),
        (4, [("CMOverflow", "Rating")], "passes", 1),
        (4, [("DamageResistance", 2)], "soak", 2),
        (5, [("Surprise", 3)], "surprise", 3),
        (5, [("InitiativeDice", 2), ("InitiativeDiceAdd", 1)], "dice", 4),
        (5, [("InitiativeDice", 9)], "dice", 5),
        (5, [("InitiativeDice", 2, "precedence0"), ("InitiativeDice", 1), ("InitiativeDice", 1, "drug")], "dice", 3),
        (5, [("Initiative", 2, "precedence0"), ("Initiative", 1, "precedence-1")], "initiative", 10),
        (5, [("Initiative", 2, "precedence1"), ("Initiative", 1, "precedence1"), ("Initiative", 1)], "initiative", 10),
    ],
)
def test_bonuses_add_up_as_in_chummer(edition, bonuses, stat, value):
    assert stats(save("A", edition=edition, improvements=[improvement(*bonus) for bonus in bonuses]))[stat] == value


def test_a_bonus_counts_unless_it_is_off_or_has_a_condition_and_a_custom_one_always_adds():
    bonuses = [
        improvement("InitiativeDice", 1, "precedence0").replace("<enabled>True</enabled>", ""),
        improvement("InitiativeDice", 1, custom=True),
        improvement("InitiativeDiceAdd", 1, condition="career"),
        improvement("InitiativeDiceAdd", 1, condition="When enraged"),
    ]
    assert stats(fifth(improvements=bonuses, created=True))["dice"] == 4


def test_a_current_save_brings_spent_edge_and_its_own_dice():
    assert stats(fifth(edgeused=1, initiativedice=2)) == PLAIN | {"edge_left": 1, "dice": 2}


def worn(*pieces):
    return {"armor": [{"name": f"Piece {at}", "equipped": True} | piece for at, piece in enumerate(pieces)]}


LINED = {"armormods": {"armormod": [{"b": 2, "armor": 2, "equipped": True}, {"b": 5, "armor": 5, "equipped": False}]}}
TAILORED = {"armormods": {"armormod": {"name": "Custom Fit (Stack)", "extra": "Piece 0", "equipped": True}}}


@pytest.mark.parametrize(
    ("pieces", "armor", "impact"),
    [
        ([{"b": 8, "i": 3}, {"b": 6, "i": 4}, {"b": 12, "i": 12, "equipped": False}], 8, 4),
        ([{"b": 8, "i": 6}, {"b": "+1", "i": "+2"}], 9, 8),
        ([{"b": 6, "i": 4, "bdamage": 1} | LINED], 7, 4),
        ([{"b": 3, "i": 5}, *[{"b": "+2", "i": "+1", "category": "Clothing"}] * 2], 4, 5),
    ],
)
def test_the_fourth_editions_armor(pieces, armor, impact):
    given = stats(fourth(armors=worn(*pieces), improvements=[improvement("BallisticArmor", 2)]))
    assert (given["armor"], given["impact"]) == (armor + 2, impact)


@pytest.mark.parametrize(
    ("pieces", "armor"),
    [
        ([{"armor": 12}, {"armor": 9}, {"armor": "+2"}], 14),
        ([{"armor": 12}, {"armor": "+6"}], 15),  # her Strength is 3
        ([{"armor": "+2"}], 2),
        ([{"armor": "Rating", "rating": 4} | LINED], 6),
        ([{"armor": 10}, {"armor": 9, "armoroverride": "+3"} | TAILORED], 13),
        ([{"armor": 10}, {"armor": 9, "armoroverride": "+3"}], 10),
    ],
)
def test_the_fifth_editions_armor(pieces, armor):
    assert stats(fifth(armors=worn(*pieces), improvements=[improvement("Armor", 1)]))["armor"] == armor + 1


def test_a_parry_needs_a_weapon_for_its_skill():
    skills = [fourth_skill("Dodge", 2, 6), fourth_skill("Unarmed Combat", 3, 8), fourth_skill("Blades", 5, 10)]
    assert stats(fourth(PISTOL, skills=skills)).items() >= {"dodge": 2, "melee": 3}.items()
    assert stats(fourth(SWORD, skills=skills))["melee"] == 5


def test_the_fifth_editions_defense_skills_count_only_what_raises_a_rating():
    skills = [fifth_skill("Gymnastics", 1, 1), fifth_skill("Unarmed Combat"), fifth_skill("Blades", karma=2)]
    bonuses = [improvement("Skill", 1, improvedname="Blades", addtorating=rates) for rates in (True, False)]
    given = stats(fifth(SWORD, skills=skills, groups=[{"name": "Close Combat", "base": 3}], improvements=bonuses))
    assert given.items() >= {"gymnastics": 2, "unarmed": 3, "weapon_skill": 6}.items()


def test_a_bonus_to_defense_is_pointed_out():
    (note,) = read_characters(fifth(improvements=[improvement("Dodge", 2)])).notes
    assert "“Wren” has +2 on defense" in note


def test_the_matrix_takes_the_active_device_or_else_the_best():
    upgraded = {"response": 2, "active": True, "children": {"gear": {"response": 3}}}
    assert stats(fourth(gears={"gear": [{"response": 5}, upgraded]}))["response"] == 3
    assert stats(fifth(gears={"gear": [{"dataprocessing": 1}, {"dataprocessing": "{REA}"}]}))["data_processing"] == 4


def test_a_save_as_large_as_an_upload_can_be_is_read():
    assert stats(save("A", edition=5, size=quotas.UPLOAD)) == PLAIN | {"dice": 1}


@pytest.mark.parametrize("dictionary", [1 << 12, 1 << 27])
def test_a_compressed_save_reads_as_a_plain_one(dictionary):
    whole, data = fifth(PISTOL), bytearray(packed(fifth(PISTOL)))
    data[1:5] = dictionary.to_bytes(4, "little")
    assert read_characters(bytes(data)) == read_characters(whole)


@pytest.mark.parametrize("whole", [fourth(), fifth(), packed(fifth())], ids=["chum", "chum5", "chum5lz"])
def test_a_save_is_refused_wherever_it_is_cut_off(whole):
    for end in range(14, len(whole), 7):
        with pytest.raises(Refusal, match="cut off"):
            read_characters(whole[:end])


def test_unpacking_stops_at_the_limit():
    with pytest.raises(Refusal, match="more than 16 MiB"):
        read_characters(packed(b" " * (MOST_UNPACKED + 1))[:-5])  # the damage at its end is never reached


def test_a_compressed_file_can_ask_for_no_more_memory_than_chummers_do():
    data = lzma.compress(fifth(), lzma.FORMAT_ALONE, preset=0)
    with pytest.raises(Refusal, match="damaged"):
        read_characters(data[:1] + (1 << 30).to_bytes(4, "little") + data[5:])


LAUGHS = "".join(f'<!ENTITY a{level + 1} "{f"&a{level};" * 10}">' for level in range(12))
UTF8 = save("A", edition=5).decode()


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("<html><body/></html>", "not a Chummer character"),
        ("<character><name>From another game</name></character>", "not a Chummer character"),
        ("<characters/>", "not a Chummer character"),
        (UTF8.replace("utf-8", "klingon"), "not a Chummer character"),
        (UTF8.replace("utf-8", "shift_jis"), "not a Chummer character"),
        (UTF8.replace(">4<", ">fast<"), "not a number"),
        (UTF8.replace(">4<", ">inf<"), "not a number"),
        (UTF8.replace(">4<", ">nan<"), "not a number"),
        (UTF8.replace(">A<", ">&a;<"), "damaged"),
        (fifth(*[PISTOL] * 201).decode(), "more than 200"),
        (f'<!DOCTYPE character [<!ENTITY a0 "ha">{LAUGHS}]><character>&a12;</character>', "entities"),
        ('<!DOCTYPE character [<!ENTITY a SYSTEM "other.xml">]><character>&a;</character>', "entities"),
    ],
    ids=lambda value: value[-25:],
)
def test_any_other_file_is_refused_with_its_cause(text, saying):
    with pytest.raises(Refusal, match=saying):
        read_characters(text.encode())
