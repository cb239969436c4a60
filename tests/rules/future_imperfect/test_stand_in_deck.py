"""The bot's own deck is what its page says."""

from collections import Counter
from itertools import pairwise, product
from math import ceil

import pytest

from rules.systems.future_imperfect.cards import read_card, stand_in_deck
from tests.rules.future_imperfect.odds import odds

SIDES, TRAININGS = (4, 6, 8, 10, 12), (1, 2, 3, 4, 5)
TARGETS = {"very slow": [11, 8, 6, 4], "slow": [9, 7, 5, 3], "normal": [8, 6, 4, 2], "fast": [7, 5, 3, 2]}
LADDERS = {
    "die": [[(f"{n}d{sides}", speed) for sides in SIDES] for n, speed in product(TRAININGS, TARGETS)],
    "training": [[(f"{n}d{sides}", speed) for n in TRAININGS] for sides, speed in product(SIDES, TARGETS)],
    "speed": [[(f"{n}d{sides}", speed) for speed in TARGETS] for n, sides in product(TRAININGS, SIDES)],
}


def test_it_has_54_cards_with_impulses_0_to_53():
    assert sorted(int(card.split("|")[0]) for card in stand_in_deck()) == list(range(54))


@pytest.mark.parametrize("better", LADDERS)
def test_a_better_die_more_training_and_a_faster_action_each_act_earlier_on_average(better):
    for ladder in LADDERS[better]:
        for worse_step, better_step in pairwise(ladder):
            assert odds(*better_step).lateness < odds(*worse_step).lateness
            assert odds(*better_step).no_action <= odds(*worse_step).no_action


def test_each_result_is_the_best_of_her_dice_at_the_cards_luck_and_the_unluckiest_cards_are_cfs():
    def results(card):
        readings = (read_card(card, f"{n}d{sides}", "fast") for n, sides in product(TRAININGS, SIDES))
        return [reading and reading.initiative for reading in readings]

    def designed(rank):
        luck, failures = (rank + 0.5) / 54, dict(zip(TRAININGS, (3, 2, 2, 1, 1), strict=True))
        return [None if rank < failures[n] else ceil(sides * luck ** (1 / n)) for n, sides in product(TRAININGS, SIDES)]

    assert Counter(map(tuple, map(results, stand_in_deck()))) == Counter(map(tuple, map(designed, range(54))))


def test_a_third_of_the_cards_each_shift_all_targets_by_minus_one_nothing_and_one():
    shifts = []
    for card in stand_in_deck():
        targets = [int(target) for cell in card.split("|")[:-5:-1] for target in cell.split()]
        usual = [target for four in TARGETS.values() for target in four]
        [shift] = {target - base for target, base in zip(targets, usual, strict=True)}
        shifts.append(shift)
    assert Counter(shifts) == {-1: 18, 0: 18, 1: 18}
