"""Every command, each declared once: its options, its buttons, its form, its suggestions and what it does.

The commands are found by looking, so a new one needs no entry here. `common/command.py` is the place to start.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from rules.model.offers import Offer
from rules.model.refusal import BUTTON_IS_OVER, Refusal
from rules.moves.common.command import Command


@cache
def all_commands() -> dict[str, type[Command]]:
    """Those that a person can send, by key, in the order that their buttons take."""
    found = {}
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, Command) and "key" in vars(value):
                found[value.key] = value
    return dict(sorted(found.items(), key=lambda item: item[1].position))


def command_for(offer: Offer, filled: Mapping[str, str] | None = None) -> Command:
    """The command that a pressed button stands for, with whatever was filled into its form."""
    kind = all_commands().get(offer.command)
    if kind is None:
        raise Refusal(BUTTON_IS_OVER)
    command = kind.from_values(offer.values)
    if not filled:
        return command
    command.check_form(filled)
    return command.filled_with(filled)
