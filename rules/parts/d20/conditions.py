"""Reading conditions, such as Prone or Frightened 2, from a combatant's effects."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.model.state import Effect
from rules.parts.d20.creature import Creature

UNCONSCIOUS, PRONE = "unconscious", "prone"
RULING = "A hidden effect is never taken for a condition, as the dice would give it away."
_LABEL = re.compile(r"(.*?) ?([0-9]{1,3})?")


class Condition(NamedTuple):
    name: str
    value: int  # 1 where the label gives none


@lru_cache(maxsize=1024)
def read_condition(label: str) -> Condition:
    parts = _LABEL.fullmatch(label.casefold())
    assert parts is not None  # the pattern matches any line
    return Condition(parts[1].replace(" ", "-"), int(parts[2] or 1))


def open_effects(who: Creature) -> list[Effect]:
    return [effect for effect in who.effects if not effect.hidden]


def conditions_of(who: Creature) -> dict[str, int]:
    """Their values, by name. Whoever is unconscious, at 0 hit points or otherwise, is also prone."""
    conditions = dict(read_condition(effect.label) for effect in open_effects(who))
    if who.is_unconscious or UNCONSCIOUS in conditions:
        conditions |= {UNCONSCIOUS: 1, PRONE: 1}
    return conditions
