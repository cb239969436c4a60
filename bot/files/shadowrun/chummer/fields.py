"""Reading one element's fields, each within a bound."""

import math
from contextlib import suppress
from xml.etree.ElementTree import Element

from rules import Refusal, limits

MOST_ITEMS = 200
_LARGEST = 10**6


def items(element: Element, *paths: str, most: int = MOST_ITEMS) -> list[Element]:
    found = [item for path in paths for item in element.findall(path)]
    if len(found) > most:
        raise Refusal(f"That file has more than {most:,} entries of the kind “{found[0].tag}”. Remove some in Chummer.")
    return found


def text(element: Element, *tags: str) -> str:
    """The first of these fields that is filled."""
    return next(filter(None, (element.findtext(tag, "")[: limits.WORDS].strip() for tag in tags)), "")


def number(element: Element, *tags: str) -> int:
    """0 if the field is empty. A fraction is rounded up, as Chummer does."""
    with suppress(ValueError):
        value = float(text(element, *tags) or 0)
        if abs(value) <= _LARGEST:
            return math.ceil(value)
    raise Refusal("That save has a stat that is not a number. Save it again in Chummer, or use /character save.")


def flag(element: Element, *tags: str, default: bool = False) -> bool:
    """Older saves lack many of the switches that later ones have."""
    value = text(element, *tags).casefold()
    return value not in ("false", "0") if value else default
