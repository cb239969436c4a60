"""What Chummer calls improvements: every bonus from ware, powers, qualities and gear."""

from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.fields import flag, items, number, text

_MOST = 2000


class Bonus(NamedTuple):
    value: int
    label: str  # of those that share one, only the highest counts
    is_custom: bool  # entered by hand, and added to whatever the rest come to
    adds_to_rating: bool  # of a skill, and not just to its pool
    excluded: str  # the skills that it doesn't help


class Bonuses:
    """Those that are switched on and always apply, by their kind and the name of what they improve."""

    def __init__(self, root: Element) -> None:
        self._elements: dict[tuple[str, str | None], list[Element]] = defaultdict(list)
        self._read: dict[tuple[str, str | None], list[Bonus]] = {}
        stage = "career" if flag(root, "created") else "create"
        for item in items(root, "improvements/improvement", most=_MOST):
            if flag(item, "enabled", default=True) and text(item, "condition") in ("", stage):
                kind = text(item, "improvementttype")  # sic
                self._elements[kind, None].append(item)
                self._elements[kind, text(item, "improvedname")].append(item)

    def each(self, kind: str, name: str | None = None) -> list[Bonus]:
        """Values are read only when asked for, so that an odd one of a kind that is of no use here does no harm."""
        if (kind, name) not in self._read:
            self._read[kind, name] = list(map(_read, self._elements[kind, name]))
        return self._read[kind, name]

    def total(self, kind: str, name: str | None = None) -> int:
        bonuses = self.each(kind, name)
        return sum(_stack([one for one in bonuses if one.is_custom == custom]) for custom in (False, True))


def _read(item: Element) -> Bonus:
    label, excluded = text(item, "unique"), text(item, "exclude")
    return Bonus(number(item, "val"), label, flag(item, "custom"), flag(item, "addtorating"), excluded)


def _stack(bonuses: list[Bonus]) -> int:
    """Boosts such as wired reflexes have a precedence, and work with nothing but what has precedence -1."""
    values: dict[str, list[int]] = defaultdict(list)
    for bonus in bonuses:
        values[bonus.label].append(bonus.value)
    unlabelled = sum(values.pop("", ()))
    if "precedence0" in values:
        return max(unlabelled, max(values["precedence0"]) + sum(values["precedence-1"]))
    if "precedence1" in values:
        return max(unlabelled, sum(values["precedence1"]) + sum(values["precedence-1"]))
    return unlabelled + sum(map(max, values.values()))
