"""How the game says no."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.offer import Offer

Checked = Iterator[None]
"""A move, written as a generator with one `yield`.

Before the `yield` it only looks, and raises a `Refusal` if the move is illegal. After it, it changes the fight.
So the code that refuses a move also decides which buttons and choices are offered.
"""


class Refusal(Exception):
    """Plain text that names the cause and says what would work. `instead` are moves to offer as buttons."""

    def __init__(self, reason: str, instead: Sequence["Offer"] = ()) -> None:
        super().__init__(reason)
        self.instead = instead


class NotYet(Refusal):
    """The move makes sense, but not yet. Such a move can be queued."""


def objection(move: Checked) -> Refusal | None:
    """Why the move is illegal, if it is. Nothing changes."""
    try:
        next(move)
    except Refusal as refusal:
        return refusal
    return None


def perform(move: Checked) -> None:
    for _ in move:
        pass


def refuse(reason: str) -> Checked:
    """A move that is never legal."""
    raise Refusal(reason)
    yield


UNSOUND = "Its state doesn't hold together."


def ensure(condition: object) -> None:
    """For checking a state that came from a file."""
    if not condition:
        raise Refusal(UNSOUND)
