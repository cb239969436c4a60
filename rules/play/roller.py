"""The dice of one step: the bot's, or those that were rolled at the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.reading.dice import Dice, TableDice

_ROLL_OFF_SIDES = 10_000


class Roller:
    def __init__(self, source: Dice) -> None:
        self._source = source
        self._typed: TableDice | None = None
        self.rolled = False  # the bot's dice fell, and an undo would let a player roll them again

    def __call__(self, sides: int) -> int:
        if self._typed is not None:
            return self._typed(sides)
        self.rolled = True
        return self._source(sides)

    def roll_off(self) -> int:
        """The last tie-break. Nobody could want to repeat it, so it doesn't count as a roll."""
        return self._source(_ROLL_OFF_SIDES)

    @contextmanager
    def from_the_table(self, faces: str) -> Iterator[None]:
        """Use the faces that were typed, if any were, and refuse unless all of them get used."""
        if not faces:
            yield
            return
        self._typed = typed = TableDice(faces)
        yield
        typed.finish()
        self._typed = None
