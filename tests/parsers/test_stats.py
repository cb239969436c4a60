"""Stats read as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.model.refusal import Refusal
from rules.reading.stats import Flag, WordList
from rules.systems import all_systems, system_named
from rules.systems.pathfinder2.values import WordsWithValues
from tests.parsers.inputs import QUICK, or_refused, typed

SHEETS = [system.sheet for system in all_systems().values()]
NAMES = sorted({word for sheet in SHEETS for term in sheet.terms.values() for word in term.words})


def read(text, system="shadowrun4"):
    return system_named(system).sheet.read(text)


@pytest.mark.parametrize(
    "text",
    ["rea 5 int 4", "Reaction: 5, Intuition: 4", "REA=5;INT=4", " int 4\nrea\t5 ", "rea5 int4", "rea = +5 | int = 04",
     "REA 5 / INT 4", "Reaction 5. Intuition 4.", "rea\u00a05,,int\u200b 4"],
)  # fmt: skip
def test_every_usual_spelling_gives_the_same_stats(text):
    assert read(text) == {"reaction": 5, "intuition": 4}


@pytest.mark.parametrize(
    ("system", "text", "stats"),
    [
        ("shadowrun4", "edge left 1 edge 3", {"edge_left": 1, "edge": 3}),
        ("shadowrun4", "init 9 int 4", {"initiative": 9, "intuition": 4}),
        ("shadowrun4", "wound_step 4 StunBoxes 9", {"wound_step": 4, "stun_boxes": 9}),
        ("shadowrun4", "surprise − 2", {"surprise": -2}),
        ("shadowrun4", "ambush alert", {"ambush": True, "alert": True}),
        ("shadowrun4", "ambush: NO, alert=yes", {"ambush": False, "alert": True}),
        ("shadowrun4", "ambush wound step 4", {"ambush": True, "wound_step": 4}),
        ("bureau13", "passive offense martial-arts 5", {"passive_offense": True, "martial_arts": 5}),
        ("future-imperfect", "Reflex 1D8 quick draw 3d12", {"reflex": "d8", "quick_draw": "3d12"}),
        ("novus", "init -3 haste hp 999", {"initiative": -3, "haste": True, "hp": 999}),
    ],
)  # fmt: skip
def test_long_names_signs_and_flags_are_told_apart(system, text, stats):
    assert read(text, system) == stats


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("rea 5 luck 4", "“luck” is not a stat.*For example"),
        ("5 4", "“5” is not a stat"),
        ("rea 5 reaction 6", "given twice"),
        ("rea int 4", "Reaction must be a whole number"),
        ("rea 5.5", "not “5.5”"),
        ("rea 4(6", "is not a stat"),
        ("B A R S 4 4 3", "“s” has no value"),
        ("armor 8/6/4", "too many figures"),
        ("rea 1000", "from 0 to 999"),
        ("ip 11", "from 1 to 10"),
        ("ambush maybe", "yes or no"),
        ("rea 5 " * 100, "at most 500"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_refused_by_name(text, saying):
    with pytest.raises(Refusal, match=saying):
        read(text)


@QUICK
@given(typed(*NAMES, "yes", "no", "3d8", "(5)", "8 + 2d6", "8/6"))
def test_any_text_is_refused_or_gives_stats_that_can_be_written_and_read_again(text):
    for sheet in SHEETS:
        stats = {}
        with or_refused():
            stats = sheet.read(text)
        assert sheet.read(sheet.write(stats)) == stats


def a_value_of(stat):
    if isinstance(stat, WordsWithValues):
        return stat.read(" 2 ".join(stat.words[:2]) + " 5")
    if isinstance(stat, WordList):
        return stat.read(" ".join(stat.words[:2]))
    return isinstance(stat, Flag) or stat.read(stat.example or ("d6" if "Skill" in repr(stat) else "2"))


@QUICK
@given(st.sampled_from(SHEETS), st.sampled_from([" ", ", ", ";"]), st.data())
def test_stats_can_come_in_any_order(sheet, gap, data):
    stats = data.draw(st.permutations(list(sheet.stats.values())))
    values = {stat.field: a_value_of(stat) for stat in stats}
    assert sheet.read(gap.join(stat.write(values[stat.field]) for stat in stats)) == values
