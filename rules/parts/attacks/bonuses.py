"""What a combatant's effects add to her rolls, and writing a sum out."""

from collections.abc import Iterable

from rules.model.state import Combatant
from rules.reading.modifiers import Modifier, read_modifier

Term = tuple[int, str]
"""A number in a sum, and what it is for."""

Cause = tuple[Modifier, str]
"""A modifier, and what it comes from."""


def effect_modifiers(who: Combatant | None) -> list[Cause]:
    """Each with its label. A hidden effect counts too, but isn't named."""
    effects = (effect for effect in who.effects if effect.modifier) if who else ()
    return [(read_modifier(effect.modifier), "" if effect.hidden else effect.label) for effect in effects]


def write_sum(terms: Iterable[Term]) -> str:
    """Such as "12 − 2 wounds". Terms of 0 are left out, except the first."""
    (first, its_cause), *others = terms
    parts = [f"{first} {its_cause}".strip()]
    parts += [f"{'+' if size > 0 else '−'} {abs(size)} {cause}".strip() for size, cause in others if size]
    return " ".join(parts)
