"""Pools of d6, where fives and sixes are hits."""

import re
from typing import NamedTuple

from rules.model import limits
from rules.model.text import clean
from rules.reading.dice.notation import LABEL
from rules.reading.dice.sources import Dice, Result
from rules.reading.dice.throws import Condition, Throw

_HIT = Condition(">=", 5)
_POOL = re.compile(
    rf"(?P<sr>sr ?)?(?P<sum>[0-9]+(?: ?[+-] ?[0-9]+)*)(?P<explode> ?!)?(?P<labels>(?: ?{LABEL})*)", re.IGNORECASE
)


class Pool(NamedTuple):
    parts: list[int]  # These are the numbers that were added up, such as 14 and −2.
    explode: bool
    bare: bool  # It was typed without `sr`, so it might have been meant as a die.
    label: str

    @property
    def size(self) -> int:
        return sum(self.parts)


def read_pool(text: str) -> Pool | None:
    """The pool in a text such as `12`, `14-2` or `sr12!`, or None for other notation. Its size is not checked."""
    typed = _POOL.fullmatch(clean(text, "A roll", limits.TEXT).replace("−", "-"))
    if typed is None:
        return None
    parts = [int(part) for part in re.findall("[+-]?[0-9]+", typed["sum"].replace(" ", ""))]
    label = " ".join(re.findall(r"[^\s\[\]]+", typed["labels"]))
    return Pool(parts, explode=bool(typed["explode"]), bare=not typed["sr"], label=label)


def roll_pool(size: int, dice: Dice, explode: bool = False) -> Result:
    """The total is the hits. A pool that penalties have taken below one die has none."""
    return Throw(size, 6, explode=explode, hit=_HIT).roll(dice)


def glitch(faces: list[int], at_half: bool = True) -> str:
    """More than half ones is a glitch, and `at_half` says whether exactly half is."""
    ones, others = faces.count(1), len(faces) - faces.count(1)
    if not ones or ones < others or (ones == others and not at_half):
        return ""
    return "glitch" if any(map(_HIT.holds, faces)) else "critical glitch"
