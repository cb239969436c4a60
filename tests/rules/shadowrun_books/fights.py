"""Fights in the editions by the book. Everyone has Reaction 5, Intuition 4, Body 4, Willpower 4 and Edge 3."""

from rules.moves.attack import Attack
from rules.moves.defend import Defend
from tests.rules.common.fights import gather

FOURTH, FIFTH, SIXTH = EDITIONS = ("shadowrun4-book", "shadowrun5", "shadowrun6")
USUAL = "rea 5 int 4 body 4 willpower 4 edge 3"


def fight(system, *, surprise=False, hidden=(), stats=None, **totals):
    """Begun, with these totals rolled. `stats` are by name, and are added to the usual ones."""
    table = gather(system, hidden=hidden, **{name: f"{USUAL} {(stats or {}).get(name, '')}" for name in totals})
    table.begin(surprise, **totals)
    return table


def attack(table, user, target, damage, **dice):
    table.play(user, Attack(target=target, damage=damage, **dice))


def answer(table, user, *hits):
    for total in hits:
        table.play(user, Defend(total=total))


def dice_asked(table, user):
    """Such as `9 dice`."""
    return table.view(user).form(Defend()).title.rpartition(", ")[2]
