"""What the outside world hands the game along with a command."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules.commands import Person
from rules.model import limits
from rules.model.refusal import Refusal
from rules.reading.dice import Dice


@dataclass
class Seats:
    """Who sits where. A forgotten person leaves an empty seat, which is never given out again."""

    people: dict[int, Person | None] = field(default_factory=dict)

    def find(self, person: Person | None) -> int | None:
        return next((seat for seat, sitter in self.people.items() if sitter == person), None) if person else None

    def take(self, person: Person) -> int:
        seat = self.find(person)
        if seat is None:
            seat = max(self.people, default=0) + 1
            self.people[seat] = person
        return seat

    def require_room(self) -> None:
        if len(self.people) > limits.SEATS:
            raise Refusal(f"At most {limits.SEATS} people can take part in one fight. Start a new one.")


def _no_dice(sides: int) -> int:
    raise AssertionError("looking at a fight rolls no dice")


@dataclass
class Call:
    person: Person | None = None  # None for the bot itself, or for the public
    seats: Seats = field(default_factory=Seats)
    stamp: int = 0  # microseconds since the epoch; later than every earlier step's
    dice: Dice = _no_dice
    recall: Callable[[int], bytes | None] = lambda stamp: None  # the saved state as it was at a stamp
    offered: bytes | None = None  # for a button: the saved state that it was offered in, if that is not the present one
