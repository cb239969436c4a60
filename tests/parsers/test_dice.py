"""Dice notation, and faces typed from the table."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.commands import RollDice, RollInitiative
from rules.model.refusal import Refusal
from rules.moves.rolls import roll_text
from rules.reading.dice import TableDice, describe_roll, roll_expression
from rules.registry import all_systems
from tests.parsers.inputs import QUICK, or_refused, typed
from tests.support.table import Table


@pytest.mark.parametrize(
    ("text", "faces", "told"),
    [
        ("2d6+3", "4 5", "2d6+3: [4, 5] + 3 = 12"),
        ("D20 − 1", "7", "D20 − 1: [7] − 1 = 6"),
        ("-d4+d%", "3 100", "-d4+d%: − [3] + [100] = 97"),
        ("4d6kh3", "2 6 1 4", "4d6kh3: [2, 6, (1), 4] = 12"),
        ("3d6k1", "5 5 2", "3d6k1: [5, (5), (2)] = 5"),
        ("2d20kl1+0", "18 3", "2d20kl1+0: [(18), 3] = 3"),
        ("2d6!", "6 6 2 1", "2d6!: [6, 6, 2, 1] = 15"),
        ("4", "5 6 4 1", "4 dice: [5, 6, 4, 1] = 2 hits"),
        ("4", "1 1 5 2", "4 dice: [1, 1, 5, 2] = 1 hit, a glitch"),
        ("1", "1", "1 die: [1] = 0 hits, a critical glitch"),
        ("2!", "6 3 5", "2 dice: [6, 3, 5] = 2 hits"),
    ],
)
def test_a_roll_shows_its_dice_and_its_result(text, faces, told):
    dice = TableDice(faces)
    assert describe_roll(text, dice) == told
    dice.finish()


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        *((text, "can't read") for text in ("", "d", "2d6+", "2d6*2", "2d6d6", "fireball", "2d6++1")),
        *((text, "number of dice") for text in ("0", "201", "0d6", "201d6", "150d6+51d4")),
        ("3+4", "has no dice"),
        *((text, "number of sides") for text in ("d1", "d1!", "d1001")),
        ("2d6 3", "no sign between"),
        ("2d6kh3", "to keep"),
        ("d6+9991", "modifier"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(text, saying):
    with pytest.raises(Refusal, match=saying):
        describe_roll(text, lambda sides: 1)


def test_even_dice_that_always_explode_come_to_an_end():
    assert roll_expression("200d6!", lambda sides: sides).total == 6000


@pytest.mark.parametrize("faces", ["4 6 1", "4,6,1", "[4, 6, 1]", "4+6+1", " (4; 6; 1) "])
def test_faces_can_be_set_apart_in_any_usual_way(faces):
    assert roll_expression("3d6", TableDice(faces)).faces == [4, 6, 1]


@pytest.mark.parametrize(("faces", "saying"), [("4", "too few"), ("4 5 6", "too many"), ("4 7", "from 1 to 6")])
def test_faces_must_fit_the_roll(faces, saying):
    table = Table("classic", "2d6")
    table.join("ann", "Wisp")
    table.begin()
    table.refused("ann", RollInitiative(faces=faces), saying)


@QUICK
@given(typed("d", "D", "d6", "2d6", "200d2!", "k", "kh", "kl1", "%", "+3"))
def test_any_notation_is_rolled_or_refused(text):
    with or_refused():
        roll_text(RollDice(text), "Wisp", lambda sides: sides)


@QUICK
@given(st.integers(1, 200), st.integers(2, 1000), st.integers(-99, 99), st.data())
def test_a_total_is_the_highest_dice_and_the_modifier(count, sides, bonus, data):
    keep, dice = data.draw(st.integers(1, count)), random.Random(0)
    total, faces, _ = roll_expression(f"{count}d{sides}kh{keep}{bonus:+}", lambda sides: dice.randint(1, sides))
    assert (len(faces), total) == (count, sum(sorted(faces)[-keep:]) + bonus)


@QUICK
@given(st.sampled_from(list(all_systems())), typed("4", "6 3", "CF", "[", ")", "7, 9 7 5 3, 31"))
def test_any_faces_are_taken_or_refused(system, faces):
    table = Table(system)
    table.join("ann", "Wisp", table.game().sheet().example)
    table.begin()
    if table.phase == "declaring":
        table.move("ann", "declare", "attack")
    with or_refused():
        table.play("ann", RollInitiative(faces=faces))
