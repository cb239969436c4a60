"""A resistance that holds only sometimes is never saved as one that always does, and legendary uses are not options."""

import csv
import io

import pytest

from bot.files.uploads import read_characters


def imported(system, headings, *cells):
    """The stats of a sheet's one monster, after its hit points, and the answer's notes."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows([["name", "hp", *headings.split(",")], ["Newt", "5", *cells]])
    cast = read_characters(sheet.getvalue().encode(), system=system)
    return cast.profiles[0].stats.removeprefix("hp 5").lstrip(", "), " ".join(cast.notes)


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
@pytest.mark.parametrize(
    "qualified",
    [
        "fire (except magical)",
        "fire [not in water, cold, or mud]",
        "fire (except spells (any), cold, mud)",
        "fire (except spells, cold",
        "fire*",
        "fire, except magical",
        "fire, unless it is wet",
        "fire, (in its lair)",
        "while raging, cold, fire",
        "all except fire, cold, poison",
        "anything other than fire, cold",
        "one of cold, fire",
        "cold, poison, and fire while it sleeps",
        "bludgeoning, piercing, and slashing against arrows",
        "nonmagical bludgeoning, piercing, slashing",
        "fire; except magical",
        "fire; only at night",
    ],
)
def test_a_qualified_entry_is_left_out_and_told(system, qualified):
    stats, notes = imported(system, "immunities", f"acid; {qualified}")
    assert stats == "immune acid"
    assert "1 under “immunities”" in notes


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
@pytest.mark.parametrize(
    "record",
    [
        "{'exceptions': ['cold', 'magical'], 'type': 'fire'}",
        '{"name": "fire", "note": "by day); cold, poison"}',
        '{"type": "fire", "magical": true}',
        "{'type': 'fire', 'when': {'name': 'cold'}}",
        "{'type': 'fire', 'in its lair': 1}",
        "{'immune': ['cold', 'fire', 'poison'], 'cond': True}",
    ],
)
def test_a_record_with_a_further_key_is_left_out_and_told(system, record):
    for plain in ("'acid'", "{'type': 'acid', 'exceptions': [], 'note': None}", "{'index': 'acid', 'name': 'Acid'}"):
        stats, notes = imported(system, "immunities", f"[{record}, {plain}]")
        assert stats == "immune acid"
        assert "1 under “immunities”" in notes


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("immunities", ["[{'type': 'fire', 'exceptions': ['col"]),
        ("immunities", ["['cold', 'fire', 'poison'] while it sleeps"]),
        ("immunities", ["['bludgeoning', 'piercing', 'and slashing from arrows']"]),
        ("immunities/0/type,immunities/0/exceptions/0", ["fire", "magical"]),
        ("immunities,immunity exceptions", ["fire", "magical"]),
        ("immunities (nonmagical)", ["slashing"]),
        ("immune fire", ["only by day"]),
    ],
)
def test_a_qualifier_may_be_anywhere(system, headings, cells):
    stats, notes = imported(system, headings, *cells)
    assert stats == ""
    assert "“immun" in notes


@pytest.mark.parametrize("heading", ["resistances", "weaknesses"])
def test_an_amount_with_exceptions_is_left_out(heading):
    cell = "[{'exceptions': ['slashing'], 'type': 'physical', 'value': 5}, {'type': 'all-damage', 'value': 2}]"
    stats, notes = imported("pathfinder2", heading, cell)
    assert stats in ("resist all 2", "weak all 2")
    assert "“physical 5 (exceptions slashi" in notes


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("wri", "acidres, fireres (by day)"), ("resistances", "acid, bludgeoning, piercing, slashing (magical only)")],
)
def test_other_qualified_resistances(heading, cell):
    stats, notes = imported("dnd5e", heading, cell)
    assert stats == "resist acid"
    assert "I left out" in notes


@pytest.mark.parametrize(
    ("system", "conditions"), [("dnd5e", "charmed, poisoned"), ("pathfinder2", "death-effects, off-guard, sleep")]
)
def test_conditions_are_no_loss(system, conditions):
    assert imported(system, "immunities", f"{conditions}, fire") == ("immune fire", "")
    assert "“critical hits”" in imported(system, "immunities", f"{conditions}, fire, critical hits")[1]


@pytest.mark.parametrize(
    ("headings", "cells", "stats"),
    [
        ("ability_7", ["The newt can take 3 legendary actions, choosing from these."], "legendary 3"),
        ("misc", ["It can take up to two legendary actions."], "legendary 2"),
        ("actions", ["Legendary Action Uses: 3 (4 in Lair)."], "legendary 3"),
        ("legendary actions,legendary desc", ["Hop. It hops.", "It can take 1 legendary action."], "legendary 1"),
        ("legendary,actions", ["4", "It can take 2 legendary actions."], "legendary 4"),
        ("legendary actions count,actions", ["4", "It can take 2 legendary actions."], "legendary 2"),
        ("actions", ["It keeps all but the legendary actions of that form."], ""),
        ("lair actions", ["It can take 4 legendary actions here."], ""),
    ],
)
def test_the_sentence_of_the_books_gives_the_legendary_uses(headings, cells, stats):
    assert imported("dnd5e", headings, *cells)[0] == stats


def test_sentences_that_disagree_are_told():
    stats, notes = imported("dnd5e", "actions", "It can take 5 legendary actions. It can take 3 legendary actions.")
    assert stats == "legendary 3"
    assert "lowest number of legendary uses in row 2 (3 or 5)" in notes


@pytest.mark.parametrize("heading", ["legendary_actions_count", "num legendary actions"])
def test_a_count_of_legendary_actions_may_be_of_options(heading):
    stats, notes = imported("dnd5e", heading, "5")
    assert stats == "legendary 3"
    assert "may count options and not uses" in notes
    assert imported("dnd5e", heading, "3") == ("legendary 3", "")


@pytest.mark.parametrize(("traits", "read"), [("Amphibious, Legendary, Lair", "legendary 3"), ("Legendary Grip", "")])
def test_legendary_may_stand_in_a_list_of_traits(traits, read):
    assert imported("dnd5e", "traits", traits)[0] == read
