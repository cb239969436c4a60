"""Dice notation, and faces typed from the table."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.model.refusal import Refusal
from rules.reading.dice import TableDice, describe_roll, natural_d20, roll_amount, roll_expression, roll_pool
from rules.systems import all_systems
from tests.parsers.inputs import QUICK, or_refused, typed
from tests.support.commands import RollInitiative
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
        ("4 d 6 kh 3", "2 6 1 4", "4 d 6 kh 3: [2, 6, (1), 4] = 12"),
        ("2d20kh + 5", "3 18", "2d20kh + 5: [(3), 18] + 5 = 23"),
        ("2d20kl", "3 18", "2d20kl: [3, (18)] = 3"),
        ("4d6dl1", "2 6 1 4", "4d6dl1: [2, 6, (1), 4] = 12"),
        ("3d6dh", "2 6 1", "3d6dh: [2, (6), 1] = 3"),
        ("d20+5 adv", "3 18", "d20+5 adv: [(3), 18] + 5 = 23"),
        ("d20 DIS+5", "3 18", "d20 DIS+5: [3, (18)] + 5 = 8"),
        ("+d20", "3 18", "+d20: [(3), 18] = 18"),
        ("-d20+1", "3 18", "-d20+1: [3, (18)] + 1 = 4"),
        ("30-d20", "3", "30-d20: 30 − [3] = 27"),
        ("(1d8+3)*2", "4", "(1d8+3)*2: ([4] + 3) × 2 = 14"),
        ("1+d8*2-3", "4", "1+d8*2-3: 1 + [4] × 2 − 3 = 6"),
        ("2d6/2", "3 4", "2d6/2: [3, 4] ÷ 2 = 3"),
        ("2d6ro<3", "2 1 3", "2d6ro<3: [2→1, 3] = 4"),
        ("3d10min2max9", "1 5 10", "3d10min2max9: [1→2, 5, 10→9] = 16"),
        ("4 dF+1", "1 2 3 3", "4 dF+1: [−1, 0, 1, 1] + 1 = 2"),
        ("2d6!!", "6 6 2 1", "2d6!!: [6+6+2, 1] = 15"),
        ("2d6!kh1", "5 6 2", "2d6!kh1: [(5), 6, 2] = 8"),
        ("2d6kl1!", "5 6 2", "2d6kl1!: [5, (6, 2)] = 5"),
        ("3d6>=5", "4 5 6", "3d6>=5: [4, 5, 6] = 2 hits"),
        ("2d6!>=5", "6 5 1", "2d6!>=5: [6, 5, 1] = 2 hits"),
        ("2d6!!>8", "6 5 1", "2d6!!>8: [6+5, 1] = 1 hit"),
        ("SR2!", "6 3 5", "2 dice: [6, 3, 5] = 2 hits"),
        ("4-2", "3 5", "4 − 2 = 2 dice: [3, 5] = 1 hit"),
        ("1 + 1+1 first aid", "3 5 6", "1 + 1 + 1 = 3 dice (first aid): [3, 5, 6] = 2 hits"),
        ("d8 two-handed + d6 [fire; 2]", "3 5", "d8 two-handed + d6 [fire; 2]: [3] + [5] = 8"),
        ("d6 kick damage", "3", "d6 kick damage: [3] = 3"),
        ("d6 fire; 1;", "3 5", "d6 fire: [3] = 3; 1 die: [5] = 1 hit"),
    ],
)
def test_a_roll_shows_its_dice_and_its_result(text, faces, told):
    dice = TableDice(faces)
    assert describe_roll(text, dice).text == told
    dice.finish()


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        *((text, "can't read") for text in ("", "d", "2d6+", "2d6*", "2d6d6", "fireball", "2d6++1")),
        *((text, "number of dice") for text in ("0", "201", "0d6", "201d6", "150d6+51d4")),
        ("3*4", "has no dice"),
        *((text, "number of sides") for text in ("d1", "d1!", "d1001")),
        ("2d6 3", "no sign between"),
        ("2d6kh3", "to keep"),
        ("d6+9991", "modifier"),
        *((text, "can't read") for text in (";", "(d6", "d6)", "2d6kx1", "d6!!!", "3d6kh1kl1", "d20+str", "d6 [fire")),
        *((text, "number of dice") for text in ("2-2", "sr201", "150d6; 51", "d6; 0")),
        *((text, "plain number above 0") for text in ("d6/0", "d6/(d2-1)")),
        *((text, "no single d20") for text in ("2d6 adv", "2d20 dis", "20 adv")),
        ("2d6dl2", "to drop"),
        ("d6dl", "only die"),
        ("d6ro7", "to reroll"),
        ("d6min7", "from 1 to 6"),
        ("d6min4max3", "above its max"),
        ("d1000*9990*9990", "could come to more"),
        ("(" * 11 + "d6" + ")" * 11, "at most 10 deep"),
        ("d6;" * 11, "at most 10 rolls"),
        ("d6" + "+1" * 250, "at most 500 characters"),
    ],
)
def test_bad_notation_is_refused_with_its_cause_before_any_die_falls(text, saying):
    with pytest.raises(Refusal, match=saying):
        describe_roll(text, lambda sides: pytest.fail("A die fell."))


@pytest.mark.parametrize("text", ["20", "14-2"])
def test_where_there_are_no_pools_a_bare_number_is_refused_with_both_readings(text):
    with pytest.raises(Refusal, match=f"“d{text}”.*“sr{text}”"):
        describe_roll(text, lambda sides: 5, pools=False)
    assert describe_roll(f"sr{text}", lambda sides: 5, pools=False).text.endswith(" hits")


@pytest.mark.parametrize(
    ("text", "advantage", "faces", "total", "natural"),
    [
        ("d20+5", 0, "3", 8, 3),
        ("d20+5", 1, "3 20", 25, 20),
        ("d4+d20+d20", -1, "2 18 3 10", 15, 3),
        ("d20 adv", 1, "3 18", 18, 18),
        ("d20 adv", -1, "3", 3, 3),
        ("d20 adv dis", 1, "3", 3, 3),
        ("2d20kl", 1, "3", 3, 3),
        ("3d20kh", 1, "3 9 4", 9, 9),
        ("2d6", 1, "3 4", 7, None),
    ],
)
def test_advantage_rolls_the_first_d20_twice_unless_it_is_cancelled(text, advantage, faces, total, natural):
    dice = TableDice(faces)
    result = roll_expression(text, dice, advantage)
    dice.finish()
    assert (result.total, natural_d20(text, result.faces, advantage)) == (total, natural)


@pytest.mark.parametrize(
    ("text", "total"), [("7", 7), ("7 fire", 7), ("1d8+3", 19), ("2d6kh1+d4", 20), ("200d2", 800), ("1-3", -2)]
)
def test_a_critical_amount_doubles_its_dice_and_not_its_numbers(text, total):
    assert roll_amount(text, lambda sides: sides, double_dice=True).total == total


@pytest.mark.parametrize("size", [0, -2])
def test_a_pool_with_no_dice_has_no_hits(size):
    assert roll_pool(size, TableDice("")) == (0, [], "[]")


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
@given(
    typed(
        "d",
        "D",
        "d6",
        "2d6",
        "200d2!",
        "k",
        "kh",
        "kl1",
        "%",
        "+3",
        "(",
        ")",
        "*",
        "dF",
        "ro<",
        ">=",
        "sr",
        "adv",
        "[",
        "]",
    )
)
def test_any_notation_is_rolled_or_refused(text):
    with or_refused():
        assert " = " in describe_roll(text, lambda sides: sides)


@QUICK
@given(st.integers(1, 200), st.integers(2, 1000), st.integers(-99, 99), st.data())
def test_a_total_is_the_highest_dice_and_the_modifier(count, sides, bonus, data):
    keep, dice = data.draw(st.integers(1, count)), random.Random(0)
    total, faces, _ = roll_expression(f"{count}d{sides}kh{keep}{bonus:+}", lambda sides: dice.randint(1, sides))
    assert (len(faces), total) == (count, sum(sorted(faces)[-keep:]) + bonus)


def joined(terms):
    return st.builds("{}{}{}".format, terms, st.sampled_from("+-*"), terms) | st.builds("({})/3".format, terms)


@QUICK
@given(st.recursive(st.sampled_from(["0", "2", "7", "d4", "3d6"]), joined, max_leaves=6))
def test_arithmetic_agrees_with_pythons(text):
    in_python = text.replace("d4", "4").replace("3d6", "18").replace("/", "//")
    assert roll_amount(text, lambda sides: sides).total == eval(in_python)


@QUICK
@given(st.lists(st.sampled_from(["!", "kh2", "ro<3", "min2", ">=4"]), unique=True), st.integers(0, 999))
def test_typing_a_rolls_faces_gives_the_same_roll(modifiers, seed):
    text, source = f"d20+4d6{''.join(modifiers)} adv", random.Random(seed)
    rolled = roll_expression(text, lambda sides: source.randint(1, sides))
    table_dice = TableDice(str(rolled.faces))
    assert roll_expression(text, table_dice) == rolled
    table_dice.finish()


@QUICK
@given(st.sampled_from(list(all_systems())), typed("4", "6 3", "CF", "[", ")", "7, 9 7 5 3, 31"))
def test_any_faces_are_taken_or_refused(system, faces):
    table = Table(system)
    table.join("ann", "Wisp", table.game().system.sheet.example)
    table.begin()
    if table.phase == "declaring":
        table.move("ann", "declare", "attack")
    with or_refused():
        table.play("ann", RollInitiative(faces=faces))
