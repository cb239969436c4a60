"""The damage of a critical hit, with the two traits of weapons that change it."""

import re

from rules.reading.macros import read_damage_terms

_TRAIT = re.compile(r"\b(deadly|fatal) ?-?([0-9]?d[0-9]{1,2})\b", re.IGNORECASE)
_WEAPON_DIE = re.compile("d[0-9]+")


def without_traits(damage: str) -> str:
    return _TRAIT.sub(r"\1", damage)


def critical_amounts(damage: str) -> list[str]:
    """Each amount is doubled. A trait's die is added to the first afterwards, and `fatal` changes that one's dice."""
    traits = {name.casefold(): dice.casefold() for name, dice in _TRAIT.findall(damage)}
    weapon, *others = (term.amount for term in read_damage_terms(without_traits(damage)))
    if "fatal" in traits:
        weapon = _WEAPON_DIE.sub(f"d{traits['fatal'].partition('d')[2]}", weapon, count=1)
    return ["+".join([f"({weapon})*2", *traits.values()]), *(f"({amount})*2" for amount in others)]
