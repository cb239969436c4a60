"""How the game says no."""

from collections.abc import Callable, Sequence

from rules.model.offers import Offer

Apply = Callable[[], None]
"""What a check returns when it finds a move legal. The check only looks, and calling this makes the move.

So the code that refuses a move can also decide which buttons and choices are offered.
"""

BUTTON_IS_OVER = (
    "That button was for a moment that is over, or has been interrupted. Use the newest board, or /init status."
)
UNSOUND = "Its state doesn't hold together."


class Refusal(Exception):
    """Plain text that names the cause and says what would work. `instead` are moves to offer as buttons."""

    def __init__(self, reason: str, instead: Sequence[Offer] = ()) -> None:
        super().__init__(reason)
        self.instead = instead


class NotYet(Refusal):
    """The move makes sense, but not yet. Such a move can be queued."""


def objection(check: Callable[..., object], *arguments: object) -> Refusal | None:
    """Why a check refuses, or None if it doesn't."""
    try:
        check(*arguments)
    except Refusal as refusal:
        return refusal
    return None


def ensure(condition: object) -> None:
    """Refuse a state from a file, unless something holds that play always keeps true."""
    if not condition:
        raise Refusal(UNSOUND)
