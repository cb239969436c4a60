"""The odds of each notation, against figures worked out from its rule."""

import random
from fractions import Fraction
from itertools import product
from statistics import fmean, stdev

import pytest

from rules.reading.dice import glitch, roll_expression, roll_pool


def loaded(faces):
    remaining = iter(faces)
    return lambda sides: next(remaining)


@pytest.mark.parametrize(
    ("text", "sides", "most_dice", "mean"),
    [
        # The higher of two d20 is n in 2n − 1 ways out of 400, and the lower mirrors it.
        ("d20 adv", 20, 2, Fraction(sum(n * (2 * n - 1) for n in range(1, 21)), 400)),
        ("-d20", 20, 2, 21 - Fraction(sum(n * (2 * n - 1) for n in range(1, 21)), 400)),
        # Four dice average 14, and the lowest is at least 7 − n in n⁴ ways out of 6⁴.
        ("4d6dl1", 6, 4, 14 - Fraction(sum(n**4 for n in range(1, 7)), 6**4)),
        # A third of the dice are rerolled and average 3.5. The others average 4.5.
        ("2d6ro<3", 6, 4, 2 * (Fraction(7, 2) / 3 + Fraction(9, 2) * 2 / 3)),
        ("2d10min2", 10, 2, 2 * Fraction(55 + 1, 10)),
        # Half of the totals are odd, and lose a half.
        ("3d6/2", 6, 3, Fraction(21, 4) - Fraction(1, 4)),
        ("(1d8+3)*2", 8, 1, 15),
        ("4dF", 3, 4, 0),
        ("d%", 100, 1, Fraction(101, 2)),
        ("4d6>=5", 6, 4, Fraction(4, 3)),
    ],
)
def test_the_mean_over_every_way_the_dice_can_fall(text, sides, most_dice, mean):
    totals = [roll_expression(text, loaded(faces)).total for faces in product(range(1, sides + 1), repeat=most_dice)]
    assert Fraction(sum(totals), len(totals)) == mean


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        # One roll in six brings another, so each die is 6/5 rolls.
        ("3d6!", 3 * 3.5 * 6 / 5),
        ("3d6!!", 3 * 3.5 * 6 / 5),
        ("6d6!>=5", 6 / 3 * 6 / 5),
        # To reach 10 takes a six, and then a four or more.
        ("6d6!!>=10", 6 / 6 / 2),
        # One die passes 6k + r with a chance of (6 − r) / 6ᵏ⁺¹. For the lower of two, that chance is squared.
        ("2d6!kl1", sum(((6 - r) / 6 ** (k + 1)) ** 2 for k in range(9) for r in range(6))),
    ],
)
def test_the_mean_of_exploding_dice(text, mean):
    source = random.Random(0)
    totals = [roll_expression(text, lambda sides: source.randint(1, sides)).total for _ in range(3000)]
    standard_error = stdev(totals) / len(totals) ** 0.5
    assert fmean(totals) == pytest.approx(mean, abs=4 * standard_error)


def test_how_often_four_dice_glitch():
    mishaps = [glitch(roll_pool(4, loaded(faces)).faces) for faces in product(range(1, 7), repeat=4)]
    # Two, three or four dice show a one. In a critical glitch, each other die has 3 faces left in place of 5.
    assert len(mishaps) - mishaps.count("") == 6 * 5**2 + 4 * 5 + 1
    assert mishaps.count("critical glitch") == 6 * 3**2 + 4 * 3 + 1
