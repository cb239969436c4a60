"""Every system in `rules.systems`, found by looking: a new one needs no entry here."""

import importlib
import pkgutil
from functools import cache

from rules import systems
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.system import AnySystem, System


@cache
def all_systems() -> dict[str, type[AnySystem]]:
    found = {}
    for module in pkgutil.iter_modules(systems.__path__, f"{systems.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, System) and "id" in vars(value):
                found[value.id] = value
    return dict(sorted(found.items()))


def system_named(name: str) -> type[AnySystem]:
    if system := all_systems().get(name.strip().casefold()):
        return system
    raise Refusal(f"{quoted(name)} is not a system that I play. Choose {listed(all_systems(), 'or')}.")
