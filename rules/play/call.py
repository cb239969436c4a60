"""What the outside world hands the game along with a command."""

from typing import Protocol

from msgspec import Struct, field

from rules.model.log import Entry
from rules.model.seats import Person, Seats
from rules.reading.dice import Dice


class History(Protocol):
    """A fight's earlier steps."""

    def state_at(self, stamp: int) -> bytes | None:
        """The saved state as it was at a moment, unless that has been pruned."""

    def entry_at(self, stamp: int) -> Entry | None:
        """What the step with this stamp added to the log."""


def _no_dice(sides: int) -> int:
    raise AssertionError("looking at a fight rolls no dice")


class Call(Struct):
    person: Person | None = None  # None for the bot itself, or for the public
    seats: Seats = field(default_factory=Seats)
    stamp: int = 0  # microseconds since the epoch; later than every earlier step's
    dice: Dice = _no_dice
    history: History | None = None
    offered: bytes | None = None  # for a button: the saved state that it was offered in, if that is not the present one
