"""D&D and Pathfinder fights set up in one line. Everyone has 20 hit points and AC 15 unless a test says otherwise."""

from functools import partial

import pytest

from rules.moves.attack import Attack
from rules.moves.defend import Defend
from tests.rules.common.fights import PLAYERS
from tests.support.commands import AddEffect
from tests.support.table import Table

both = pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])


def fight(system, *, stats=None, hidden=(), options="", manual=True, **totals):
    table = Table(system, options, manual=manual)
    for name in totals:
        hers = (stats or {}).get(name, "hp 20 ac 15")
        if name in PLAYERS:
            table.join(name.lower(), name, hers)
        else:
            table.add(name, hers, hidden=name in hidden)
    if manual:
        table.begin(**totals)
    else:
        table.loaded_dice = list(totals.values())
        table.begin()
    return table


dnd, pathfinder = partial(fight, "dnd5e"), partial(fight, "pathfinder2")


def attack(table, user, target, dice="+5", damage="4", **options):
    return table.play(user, Attack(target=target, dice=dice, damage=damage, **options))


def defend(table, user, **options):
    return table.play(user, Defend(**options))


def give(table, name, label, **options):
    return table.play("gm", AddEffect(name, label, **options))


def ready(table, user, **options):
    is_dnd = table.export()["system"] == "dnd5e"
    return table.move(user, "hold", **options) if is_dnd else table.move(user, "act", "ready", **options)
