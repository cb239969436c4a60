"""Attacks in a book's words, where macros are typed."""

import pytest

from rules import Refusal, system_named

TUSK = "Tusk. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 9 (1d12 + 3) slashing damage."


@pytest.mark.parametrize(
    ("system", "pasted", "macros"),
    [
        ("dnd5e", TUSK, {"Tusk": "+5 1d12+3 slashing"}),
        ("dnd5e", TUSK.replace(" one ", " one\n").replace(" damage", "\ndamage"), {"Tusk": "+5 1d12+3 slashing"}),
        (
            "dnd5e",
            f"Stealth +6; {TUSK}\nDart auto 2",
            {"Stealth": "+6", "Tusk": "+5 1d12+3 slashing", "Dart": "auto 2"},
        ),
        ("dnd5e", "Bite. Melee Attack Roll: +6, Hit: 13 (2d8 + 4) Piercing damage.", {"Bite": "+6 2d8+4 piercing"}),
        ("dnd5e", "Sword +5 (1d8+3)*2", {"Sword": "+5 (1d8+3)*2"}),
        ("classic", "Bite +4 (1d6+2 piercing), Claw +3 (1d4)", {"Bite": "+4 1d6+2 piercing", "Claw": "+3 1d4"}),
        (
            "pathfinder2",
            "Melee ◆ jaws +9 (agile, finesse, deadly d8), Damage 1d6+2 piercing",
            {"Jaws": "+9 1d6+2 piercing agile deadly d8"},
        ),
        ("pathfinder2", "Melee pick +9 (fatal 1d10), Damage 1d6 piercing", {"Pick": "+9 1d6 piercing fatal 1d10"}),
    ],
)
def test_they_become_macros(system, pasted, macros):
    assert system_named(system).change_macros({}, pasted) == macros


@pytest.mark.parametrize("system", ["dnd5e", "shadowrun5"])
def test_one_that_cannot_be_read_whole_is_refused_with_an_example(system):
    rules = system_named(system)
    with pytest.raises(Refusal) as refusal:
        rules.change_macros({}, f"{TUSK} Then 1d6 more, at a whim.")
    assert str(refusal.value).endswith(rules.attack.example)
