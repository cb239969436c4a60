"""A fight's steps: its log, and the states that undo and old buttons go back to."""

import zlib
from typing import Any

import msgspec
from sqlalchemy import select

from bot.store.database import Session
from bot.store.statements import given, insert_row, matching
from bot.store.tables import step
from rules.state import Entry
from rules.view.transcript import Step

_s = step.c
_ROW_OVERHEAD = 60  # bytes, with its index entry
_HISTORY = 0  # the stamp of a loaded log
_entries = msgspec.json.Decoder(Entry)

_APPEND = insert_row(step)
_STATE_AT = select(_s.state).where(matching(_s.fight), _s.stamp <= given("at")).order_by(_s.stamp.desc()).limit(1)
_ENTRY = select(_s.entry).where(matching(_s.fight, _s.stamp))
_PRESSED = select(_s.stamp).where(matching(_s.fight, _s.seat, _s.press), _s.stamp > given("after")).limit(1)
_since = select(_s.stamp, _s.entry, _s.seat).where(matching(_s.fight), _s.stamp > given("after"))
_LOG = _since.where(_s.stamp <= given("until")).order_by(_s.stamp)
_LATEST = _since.order_by(_s.stamp.desc()).limit(given("most"))


def encode(fight: int, stamp: int, seat: int | None, press: str | None, entry: Entry, state: bytes) -> dict[str, Any]:
    return {
        "fight": fight,
        "stamp": stamp,
        "seat": seat,
        "press": press,
        "entry": msgspec.json.encode(entry),
        "state": zlib.compress(state, 1),
    }


def size_of(row: dict[str, Any]) -> int:
    return _ROW_OVERHEAD + len(row["entry"]) + len(row["state"])


def append(session: Session, row: dict[str, Any]) -> None:
    session.run(_APPEND, **row)


def encode_history(history: list[Step]) -> bytes:
    return msgspec.json.encode(history)


def append_history(session: Session, fight: int, history: bytes) -> int:
    """The log of a loaded export, as one row: a row for each step would hold up other fights. Returns its size."""
    if history:
        session.run(_APPEND, fight=fight, stamp=_HISTORY, entry=history)
    return len(history)


def state_at(session: Session, fight: int, stamp: int) -> bytes | None:
    row = session.first(_STATE_AT, fight=fight, at=stamp)
    return zlib.decompress(row[0]) if row and row[0] else None


def press_key(as_of: int, button: str) -> str:
    return f"{zlib.crc32(f'{as_of} {button}'.encode()):x}"


def was_pressed(session: Session, fight: int, seat: int | None, as_of: int, button: str) -> bool:
    return bool(session.first(_PRESSED, fight=fight, seat=seat, press=press_key(as_of, button), after=as_of))


def log(session: Session, fight: int, after: int, until: int) -> list[Step]:
    """After 0, it begins with the log that the fight was loaded with."""
    loaded = None if after else session.first(_ENTRY, fight=fight, stamp=_HISTORY)
    rows = session.all(_LOG, fight=fight, after=after, until=until)
    own = [Step(stamp, _entries.decode(entry)) for stamp, entry, _ in rows]
    return msgspec.json.decode(loaded[0], type=list[Step]) + own if loaded else own


def since_last_move(session: Session, fight: int, seat: int | None, most: int) -> list[Entry]:
    entries = []
    for _, entry, mover in session.all(_LATEST, fight=fight, after=0, most=most):
        if mover == seat:
            break
        entries.append(_entries.decode(entry))
    return entries[::-1]
