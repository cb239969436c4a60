"""A fight's state as versioned JSON, and back."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from rules.call import Call
from rules.model.refusal import Refusal
from rules.registry import all_systems
from rules.state import Fight
from rules.system import AnySystem

FORMAT = 1
UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each older format, a function that edits a state's plain JSON into the next format."""

NEWER = (
    "This fight was saved by a newer version of Splitsecond, and is left untouched. Ask the host to upgrade the bot."
)


class Snapshot(msgspec.Struct, array_like=True):
    format: int
    system: str
    state: msgspec.Raw


_snapshots = msgspec.json.Decoder(Snapshot)


def save(fight: Fight[Any]) -> bytes:
    return msgspec.json.encode((FORMAT, fight.system, fight))


def restore(saved: bytes, call: Call) -> AnySystem:
    """A fresh working copy of a saved fight."""
    snapshot = _snapshots.decode(saved)
    system = all_systems().get(snapshot.system)
    if not 1 <= snapshot.format <= FORMAT or system is None:
        raise Refusal(NEWER)
    state: bytes | msgspec.Raw = snapshot.state
    for older in range(snapshot.format, FORMAT):
        plain = msgspec.json.decode(state)
        UPGRADES[older](plain)
        state = msgspec.json.encode(plain)
    return system(_decoder(system).decode(state), call)


@cache
def _decoder(system: type[AnySystem]) -> msgspec.json.Decoder[Fight[Any]]:
    return msgspec.json.Decoder(system.state[system.combatant])
