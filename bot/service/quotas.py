"""Limits that keep one user or server from filling the disk."""

from sqlalchemy import Connection

from bot.store import fights
from bot.store.fights import Place
from rules import Refusal, limits

MIB = 1 << 20
OPEN_FIGHTS = 2000  # in one server; Discord allows it 500 channels and 1,000 active threads
STORAGE = 1024 * MIB  # of one server: about a million steps
CHARACTERS = 100  # of one user
NPCS = limits.SAVED_NPCS
NPC_TEXT = 500 * NPCS  # characters in all, so that they are quick to write or delete, and their list fits in a file
UPLOAD = 8 * MIB
_CHECK_EVERY = MIB // 4


def require_room_for_a_fight(connection: Connection, place: Place) -> None:
    open_fights, size = fights.usage(connection, place.guild)
    if open_fights >= OPEN_FIGHTS:
        raise Refusal(f"This server has {OPEN_FIGHTS} open fights, the limit. Close one with /init end.")
    _require_within(size)


def require_space(connection: Connection, place: Place, old_size: int, new_size: int) -> None:
    """Adding up a server's fights is slow, so it is done only now and then as one of them grows."""
    if old_size // _CHECK_EVERY != new_size // _CHECK_EVERY:
        _require_within(fights.usage(connection, place.guild)[1])


def _require_within(size: int) -> None:
    if size > STORAGE:
        raise Refusal(
            f"This server's fights fill its {STORAGE // MIB} MiB. Use /init end on old ones: "
            "30 days later, their undo history makes room."
        )
