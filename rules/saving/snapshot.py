"""A fight's state as versioned JSON, and back."""

from functools import cache, partial, reduce
from operator import or_
from typing import Any

import msgspec

from rules.model.fight import Fight
from rules.model.refusal import Refusal
from rules.model.state import Record
from rules.play.call import Call
from rules.play.game import Game
from rules.play.system import System
from rules.saving.upgrades import UPGRADES
from rules.systems import all_systems

FORMAT = 2

NEWER = (
    "This fight was saved by a newer version of Splitsecond, and is left untouched. Ask the host to upgrade the bot."
)


class FromNewerVersion(Refusal):
    """Its cause, if it has one, says what this version couldn't read."""

    def __init__(self, reason: str = NEWER) -> None:
        super().__init__(reason)


class _Snapshot(msgspec.Struct, array_like=True):
    format: int
    system: str
    state: msgspec.Raw


_snapshots = msgspec.json.Decoder(_Snapshot)


def save(fight: Fight[Any, Any]) -> bytes:
    return msgspec.json.encode((FORMAT, fight.system, fight))


def restore(saved: bytes, call: Call) -> Game:
    """A fresh copy of a fight that the bot stored. What it can't read, only a newer version can have written."""
    try:
        return decode(saved, call)
    except msgspec.ValidationError as error:
        raise FromNewerVersion from error


def decode(saved: bytes, call: Call) -> Game:
    snapshot = _snapshots.decode(saved)
    system = all_systems().get(snapshot.system)
    if not 1 <= snapshot.format <= FORMAT or system is None:
        raise FromNewerVersion
    state: bytes | msgspec.Raw = snapshot.state
    for older in range(snapshot.format, FORMAT):
        state = UPGRADES[older](state)
    fight = _decoder(system).decode(state)
    if len(fight.parts) < len(system.records):  # the system has gained a part since
        fight.parts += [record() for record in system.records if record not in map(type, fight.parts)]
    return Game(system, fight, call, partial(_recall, call))


def _recall(call: Call, stamp: int) -> Game | None:
    saved = call.history.state_at(stamp) if call.history else None
    return restore(saved, call) if saved else None


@cache
def _decoder(system: System) -> msgspec.json.Decoder[Fight[Any, Any]]:
    records = reduce(or_, system.records) if system.records else Record
    fight: Any = Fight
    return msgspec.json.Decoder(fight[system.combatant, records])
