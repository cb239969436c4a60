"""Fights store seat numbers, so that Discord's ids stay in one table and can be forgotten."""

from msgspec import Struct

from rules.model import limits
from rules.model.refusal import Refusal

Person = int
"""An id from outside the game."""


class Seats(Struct):
    """Who sits where. A forgotten person leaves an empty seat, which is never given out again."""

    people: dict[int, Person | None] = {}

    def find(self, person: Person | None) -> int | None:
        if person is None:
            return None
        return next((seat for seat, sitter in self.people.items() if sitter == person), None)

    def take(self, person: Person) -> int:
        return self.find(person) or self.add(person)

    def add(self, person: Person | None) -> int:
        seat = max(self.people, default=0) + 1
        self.people[seat] = person
        return seat

    def is_empty(self, seat: int) -> bool:
        return self.people.get(seat) is None

    def require_room(self) -> None:
        if len(self.people) > limits.SEATS:
            raise Refusal(f"At most {limits.SEATS} people can take part in one fight. Start a new one.")
