"""Where dice come from, and what a roll gives."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.text import counted, whole_number

Dice = Callable[[int], int]
"""Rolls one die with the given number of sides."""


class Result(NamedTuple):
    total: int
    faces: list[int]  # Every die as it fell, in order, whether or not it counted.
    shown: str


_HOW = "Type the face of every die, in the order rolled."


class TooFewDice(Refusal):
    def __init__(self, given: int, sides: int, missing: int = 1) -> None:
        needed = f"another d{sides}" if missing == 1 else f"{missing} more d{sides}"
        faces = counted(given, "face")
        super().__init__(f"That is too few dice: you gave {faces}, and this roll needs {needed}. {_HOW}")
        self.given = given


class TableDice:
    """Faces that were rolled at the table, handed out in the order typed."""

    def __init__(self, faces: str) -> None:
        self._faces = re.findall(r"[^\s,;+\[\]()]+", faces)
        self._used = 0

    def __call__(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise TooFewDice(self._used, sides)
        self._used += 1
        return whole_number(self._faces[self._used - 1], f"The face of a d{sides}", 1, sides)

    @property
    def count(self) -> int:
        return len(self._faces)

    def finish(self) -> None:
        if self._faces and not self._used:
            raise Refusal("No dice are rolled for that. Leave faces out.")
        if self._used < len(self._faces):
            takes = counted(self._used, "die", "dice")
            raise Refusal(f"That is too many dice: this roll takes {takes}, not {len(self._faces)}. {_HOW}")
