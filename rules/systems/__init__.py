"""One module or package for each rule system. They are found by looking, so a new one needs no entry anywhere."""

import importlib
import pkgutil
from functools import cache

from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.play.system import System


@cache
def all_systems() -> dict[str, System]:
    """By id. The house systems come first."""
    found = {}
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, System) and "id" in vars(value):
                found[value.id] = value()
    return {system.id: system for system in sorted(found.values(), key=lambda system: (system.by_the_book, system.id))}


def system_named(name: str) -> System:
    if system := all_systems().get(name.strip().casefold()):
        return system
    raise Refusal(f"{quoted(name)} is not a system that I play. Choose {listed(all_systems(), 'or')}.")
