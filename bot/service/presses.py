"""Whether a pressed button may still play. The rules judge whether its turn is over, and this judges the rest."""

import zlib

from msgspec import Struct, field
from sqlalchemy import Connection

from bot.clock import SECOND, now
from bot.store import boards, steps
from bot.store.fights import Place, StoredFight
from rules import BUTTON_IS_OVER, Command, Refusal, Undo

DOUBLE_CLICK = 1 * SECOND


class UnknownBoard(Refusal):
    """The board shows a state that this database never had. It should be shrunk, and the true board posted."""

    def __init__(self, message: int) -> None:
        super().__init__(
            "That board doesn't match the fight as the bot has it saved, as happens after a restore from a backup. "
            "Nothing was played. Use the newest board, or /init status."
        )
        self.message = message


class Press(Struct, frozen=True):
    as_of: int  # the stamp at which the button was offered
    button: str
    board: int | None = None  # the message of the public board that it is on; None on a private menu or a form
    arrived: int = field(default_factory=now)  # It may then wait for the channel's lock, behind its own first click.
    is_timed: bool = True  # the clock is running, so it can tell a double click from two presses

    @property
    def key(self) -> str:
        """What a step stores of the press that made it."""
        checksum = zlib.crc32(f"{self.as_of} {self.button}".encode())
        return f"{checksum:x}"


def is_fresh(stored: StoredFight, press: Press) -> bool:
    """Whether nothing has happened since the button was offered, so that there is nothing to `check`."""
    return press.as_of >= stored.head and (press.board is None or press.as_of == stored.owed_stamp)


def require_known_board(connection: Connection, place: Place, stored: StoredFight, press: Press) -> None:
    if press.board and not boards.is_known(connection, place, stored, press.as_of, press.board):
        raise UnknownBoard(press.board)


def is_from_an_old_board(stored: StoredFight, press: Press) -> bool:
    return press.board is not None and press.as_of < stored.owed_stamp


def offered_state(connection: Connection, stored: StoredFight, press: Press) -> bytes:
    offered = steps.state_at(connection, stored.id, press.as_of)
    if offered is None:
        raise Refusal(BUTTON_IS_OVER)
    return offered


def require_first_press(connection: Connection, stored: StoredFight, seat: int | None, press: Press) -> None:
    earlier = steps.last_pressed(connection, stored.id, seat, press.key, after=press.as_of)
    if earlier is None:
        return
    if steps.was_undone(connection, stored.id, earlier):
        raise Refusal("Nothing was played: your earlier press was undone. To repeat it, use the newest board.")
    raise Refusal("Already done: your first press counted. For another move, use the newest board.")


def check(
    connection: Connection, place: Place, stored: StoredFight, seat: int | None, press: Press, command: Command
) -> bytes | None:
    """Refuse a press that must not play. Returns the state that it was offered in, if the rules have to compare it."""
    offered = offered_state(connection, stored, press) if press.as_of < stored.head else None
    require_known_board(connection, place, stored, press)
    if offered is None:
        return None

    only_secret_steps_since = press.as_of >= stored.owed_stamp
    if press.board and only_secret_steps_since:
        # It is still the newest board, so its buttons work any number of times.
        just_now = press.arrived - DOUBLE_CLICK
        if press.is_timed and steps.last_pressed(connection, stored.id, seat, press.key, after=just_now):
            raise Refusal(
                "That looked like a double click, so it counted once. For both, wait a second and press again."
            )
        return None
    require_first_press(connection, stored, seat, press)
    if only_secret_steps_since and isinstance(command, Undo):
        return None  # The rules refuse an Undo after any later step, even one that this person could not see.
    return offered
