"""The stand-in deck's exact odds, counted over its cards. The docs show them too."""

from fractions import Fraction
from typing import NamedTuple

from rules.systems.future_imperfect.cards import read_card, stand_in_deck

NO_ACTION = 5


class Odds(NamedTuple):
    first_quartile: Fraction  # the mean, over the cards that give an action
    no_action: Fraction
    lateness: Fraction  # the mean over all cards, where no action counts as a fifth quartile


def odds(skill, speed):
    readings = [read_card(card, skill, speed) for card in stand_in_deck()]
    quartiles = [1 + sum(one.initiative < target for target in one.targets) if one else NO_ACTION for one in readings]
    acting = [quartile for quartile in quartiles if quartile != NO_ACTION]
    return Odds(
        Fraction(sum(acting), len(acting)),
        Fraction(quartiles.count(NO_ACTION), len(quartiles)),
        Fraction(sum(quartiles), len(quartiles)),
    )
