"""Systems are assembled from parts, so no class is far from the core class that it stands for."""

import importlib
import pkgutil

import rules.parts
import rules.systems
from rules.model.state import Combatant
from rules.parts.attacks.hitting import Hitting
from rules.parts.d20.checks import Checks
from rules.parts.d20.dying import DyingRules
from rules.parts.plans import Plans
from rules.parts.shadowrun.defenses import Defense
from rules.play.harm import Harm
from rules.play.initiative import Initiative
from rules.play.move import Move
from rules.play.order import Order
from rules.play.part import Part
from rules.play.system import System

CORE = (System, Order, Harm, Initiative, Part, Move, Combatant, Plans, Hitting, Checks, DyingRules, Defense)


def classes_in(package):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and value.__module__ == module.name:
                yield value


def depth(kind):
    if kind in CORE:
        return 0
    return 1 + max(depth(base) for base in kind.__bases__ if issubclass(base, CORE))


def test_no_class_of_a_system_or_a_part_is_more_than_two_below_the_core():
    kinds = [kind for package in (rules.systems, rules.parts) for kind in classes_in(package) if issubclass(kind, CORE)]
    assert max(map(depth, kinds)) == 2, [kind for kind in kinds if depth(kind) > 2]
