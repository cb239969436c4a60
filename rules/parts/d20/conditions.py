"""Reading conditions, such as Prone or Frightened 2, from a combatant's effects."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from rules.model.state import Effect
from rules.parts.d20.creature import Creature

UNCONSCIOUS, PRONE = "unconscious", "prone"
RULING = "A hidden effect is never taken for a condition, as the dice would give it away."
ARMOR_HELP = "An effect whose label has a change of AC in it, such as `Cover +2 AC`, makes that change."

_ARMOR = re.compile(r"([+-][0-9]{1,3}) ?(?:to )?ac\b|\bac ?([+-][0-9]{1,3})")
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
    conditions = dict(read_condition(effect.label) for effect in open_effects(who)) if who.effects else {}
    if who.is_unconscious or UNCONSCIOUS in conditions:
        conditions |= {UNCONSCIOUS: 1, PRONE: 1}
    return conditions


def armor_from_effects(who: Creature) -> int:
    changes = (_ARMOR.search(effect.label.casefold().replace("−", "-")) for effect in open_effects(who))
    return sum(int(change[1] or change[2]) for change in changes if change)


def drop_old_value(who: Creature, effect: Effect, with_a_value: Container[str]) -> None:
    """For an effect that has just been given: a condition's new value takes the place of the old one."""
    name = read_condition(effect.label).name
    if name in with_a_value and not effect.hidden:
        for old in open_effects(who):
            if old is not effect and read_condition(old.label).name == name:
                who.effects.remove(old)
