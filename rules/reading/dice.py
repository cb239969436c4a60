"""Where dice come from, and the notation that rolls them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import counted, quoted, whole_number

Dice = Callable[[int], int]
"""Rolls one die with the given number of sides."""

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9}|%)(!)?(?:k([hl]?)([0-9]{1,9}))?|([0-9]{1,9}))")
_EXAMPLES = "Try 2d6+3, 4d6kh3, 3d6! or, for a pool of d6, a bare number."
_LONGEST_CHAIN = 5 * limits.DICE  # even the luckiest explosion has to end


class TableDice:
    """Faces that were rolled at the table, handed out in the order typed."""

    def __init__(self, faces: str) -> None:
        self._faces = re.findall(r"[^\s,;+\[\]()]+", faces)
        self._used = 0

    def __call__(self, sides: int) -> int:
        if self._used == len(self._faces):
            given = counted(self._used, "face")
            raise Refusal(f"That is too few dice: you gave {given}, and this roll needs another d{sides}. {self._HOW}")
        self._used += 1
        return whole_number(self._faces[self._used - 1], f"The face of a d{sides}", 1, sides)

    def finish(self) -> None:
        if self._faces and not self._used:
            raise Refusal("No dice are rolled for that. Leave faces out.")
        if self._used < len(self._faces):
            takes = counted(self._used, "die", "dice")
            raise Refusal(f"That is too many dice: this roll takes {takes}, not {len(self._faces)}. {self._HOW}")

    _HOW = "Type each face in the order rolled, with any extra dice after the one that exploded."


def throw(dice: Dice, count: int, sides: int, explode: bool = False) -> list[int]:
    faces: list[int] = []
    while len(faces) < min(count, _LONGEST_CHAIN):
        faces.append(dice(sides))
        count += explode and faces[-1] == sides
    return faces


class Result(NamedTuple):
    total: int
    faces: list[int]
    shown: str


class Term(NamedTuple):
    """Some dice, or with no sides, the constant `size`."""

    sign: int
    size: int
    sides: int = 0
    explode: bool = False
    keep: int = 0  # the highest so many; if negative, the lowest

    def roll(self, dice: Dice) -> Result:
        if not self.sides:
            return Result(self.size, [], str(self.size))
        faces = throw(dice, self.size, self.sides, self.explode)
        if not self.keep:
            return Result(sum(faces), faces, str(faces))
        kept = set(sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keep > 0)[: abs(self.keep)])
        shown = ", ".join(str(face) if place in kept else f"({face})" for place, face in enumerate(faces))
        return Result(sum(faces[place] for place in kept), faces, f"[{shown}]")


@lru_cache(maxsize=1024)
def read_expression(text: str) -> tuple[Term, ...]:
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Refusal(f"{quoted(text)} has two numbers with no sign between them. {_EXAMPLES}")
    compact = "".join(text.split()).casefold().replace("−", "-")
    compact = compact if compact.startswith(("+", "-")) else "+" + compact
    matches = list(_TERM.finditer(compact))
    if "".join(match[0] for match in matches) != compact:
        raise Refusal(f"I can't read {quoted(text)} as dice. {_EXAMPLES}")
    terms = tuple(map(_read_term, matches))
    if not any(term.sides for term in terms):
        raise Refusal(f"{quoted(text)} has no dice in it. {_EXAMPLES}")
    whole_number(sum(term.size for term in terms if term.sides), "The number of dice", 1, limits.DICE)
    return terms


def _read_term(match: re.Match[str]) -> Term:
    sign, count, sides, explode, end, keep, constant = match.groups()
    direction = -1 if sign == "-" else 1
    if constant:
        return Term(direction, whole_number(constant, "A modifier", 0, 10 * limits.NUMBER))
    size = whole_number(count or 1, "The number of dice", 1, limits.DICE)
    kept = whole_number(keep, "The number of dice to keep", 1, size) if keep else 0
    faces = whole_number(sides.replace("%", "100"), "The number of sides", 2, limits.SIDES)
    return Term(direction, size, faces, bool(explode), -kept if end == "l" else kept)


def roll_expression(text: str, dice: Dice) -> Result:
    total, faces, shown = 0, [], ""
    for term in read_expression(text):
        if term.size:
            result = term.roll(dice)
            total += term.sign * result.total
            faces += result.faces
            shown += f" {'+' if term.sign > 0 else '−'} {result.shown}"
    return Result(total, faces, shown.removeprefix(" +").strip())


def roll_pool(size: int, dice: Dice, explode: bool = False) -> Result:
    """A pool of d6, whose total is its hits: fives and sixes."""
    faces = throw(dice, size, 6, explode)
    return Result(sum(face >= 5 for face in faces), faces, str(faces))


def glitch(faces: list[int]) -> str:
    if not faces or 2 * faces.count(1) < len(faces):
        return ""
    return "glitch" if max(faces) >= 5 else "critical glitch"


def describe_roll(text: str, dice: Dice) -> str:
    """Roll what someone typed into /roll, and say how it came out."""
    if pool := re.fullmatch(r"([0-9]+) ?(!?)", text):
        size = whole_number(pool[1], "The number of dice", 1, limits.DICE)
        hits, faces, shown = roll_pool(size, dice, bool(pool[2]))
        mishap = glitch(faces)
        return f"{counted(size, 'die', 'dice')}: {shown} = {counted(hits, 'hit')}{mishap and ', a ' + mishap}"
    total, _, shown = roll_expression(text, dice)
    return f"{text}: {shown} = {total}"
