"""A fight's steps: its log, and the states that undo and old buttons go back to."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from isal import isal_zlib
from sqlalchemy import Connection, bindparam, select

from bot.store.tables import loaded_log, step
from rules import Entry, Step

_ROW_OVERHEAD = 60  # bytes, with its index entry
_RECENT_BYTES = 1 << 17  # of log, which is many times what a few messages can show
_BATCH = 32  # rows that are fetched at a time

_entries = msgspec.json.Decoder(Entry)
_APPEND = step.insert()
_STATE_AT = (
    select(step.c.state)
    .where(step.c.fight == bindparam("fight_id"), step.c.stamp <= bindparam("at"))
    .order_by(step.c.stamp.desc())
    .limit(1)
)
_PRESSED = (
    select(step.c.stamp)
    .where(step.c.fight == bindparam("fight_id"), step.c.stamp > bindparam("after"))
    .where(step.c.seat == bindparam("seat"), step.c.press == bindparam("press"))
    .order_by(step.c.stamp.desc())
    .limit(1)
)
_EXISTS = select(step.c.stamp).where(step.c.fight == bindparam("fight_id"), step.c.stamp == bindparam("at"))


class NewStep(NamedTuple):
    """A step that is ready to be stored. `tables.Step` explains the columns."""

    stamp: int
    seat: int | None
    is_move: bool
    needs_board: bool
    press: str | None
    entry: bytes
    state: bytes

    @property
    def size(self) -> int:
        return _ROW_OVERHEAD + len(self.entry) + len(self.state)


def encode(
    stamp: int, seat: int | None, is_move: bool, needs_board: bool, press: str | None, entry: Entry, state: bytes
) -> NewStep:
    return NewStep(stamp, seat, is_move, needs_board, press, msgspec.json.encode(entry), isal_zlib.compress(state))


def append(connection: Connection, new_steps: Sequence[tuple[int, NewStep]]) -> None:
    """Each comes with its fight."""
    if new_steps:
        connection.execute(_APPEND, [{"fight": fight, **new._asdict()} for fight, new in new_steps])


def add_loaded_log(connection: Connection, fight: int, steps: bytes) -> None:
    connection.execute(loaded_log.insert().values(fight=fight, steps=steps))


def exists(connection: Connection, fight: int, stamp: int) -> bool:
    return connection.scalar(_EXISTS, {"fight_id": fight, "at": stamp}) is not None


def state_at(connection: Connection, fight: int, stamp: int) -> bytes | None:
    """The state at a moment, or None if the fight had not begun then, or that state has been pruned."""
    state = connection.scalar(_STATE_AT, {"fight_id": fight, "at": stamp})
    return zlib.decompress(state) if state else None


def entry_at(connection: Connection, fight: int, stamp: int) -> Entry | None:
    entry = connection.scalar(select(step.c.entry).where(step.c.fight == fight, step.c.stamp == stamp))
    return _entries.decode(entry) if entry else None


def last_pressed(connection: Connection, fight: int, seat: int | None, press: str, after: int) -> int | None:
    """The stamp of the latest step that a seat has made with this button since a moment."""
    values = {"fight_id": fight, "seat": seat, "press": press, "after": after}
    stamp: int | None = connection.scalar(_PRESSED, values)
    return stamp


def was_undone(connection: Connection, fight: int, stamp: int) -> bool:
    later = select(step.c.entry).where(step.c.fight == fight, step.c.stamp > stamp).order_by(step.c.stamp)
    with connection.execute(later.execution_options(yield_per=_BATCH)) as result:
        return any(_entries.decode(entry).undoes == stamp for entry in result.scalars())


def log(connection: Connection, fight: int, after: int, until: int) -> list[Step]:
    """The steps between two moments, oldest first. Of a long stretch, only the latest are read."""
    rows, _ = _latest(connection, fight, after, until, _RECENT_BYTES)
    return _decoded(rows)


def needing_a_board(connection: Connection, fight: int, after: int) -> set[int]:
    """The stamps of the steps since a moment that the channel was to be told of by a board."""
    stamps = select(step.c.stamp).where(step.c.fight == fight, step.c.stamp > after, step.c.needs_board)
    return set(connection.scalars(stamps))


def since_last_move(
    connection: Connection,
    fight: int,
    seats: Iterable[int | None],
    until: int,
    most_steps: int,
    in_public: bool = False,
) -> tuple[list[Step], bool]:
    """The latest of what has happened since the earliest of these seats' last moves, and whether that is all of it.

    `in_public` counts only the steps that had a board, as where the telling starts could betray a secret one.
    """
    recent = select(step.c.stamp, step.c.seat, step.c.is_move).where(step.c.fight == fight, step.c.stamp <= until)
    if in_public:
        recent = recent.where(step.c.needs_board)
    after, reaches_back, sought = 0, True, set(seats)
    for count, row in enumerate(connection.execute(recent.order_by(step.c.stamp.desc()).limit(most_steps + 1)).all()):
        if row.is_move:
            sought.discard(row.seat)
        if not sought or count == most_steps:
            after, reaches_back = row.stamp, not sought
            break
    rows, all_fit = _latest(connection, fight, after, until, _RECENT_BYTES)
    return _decoded(rows), reaches_back and all_fit


def encoded_logs(connection: Connection, fight: int, until: int, most_bytes: int) -> tuple[list[bytes], bool]:
    """The latest of a fight's log as JSON lists of steps, oldest first, and whether that is all of it."""
    rows, all_fit = _latest(connection, fight, 0, until, most_bytes)
    logs = [msgspec.json.encode([(stamp, msgspec.Raw(entry)) for stamp, entry in rows])]
    if all_fit and (loaded := connection.scalar(select(loaded_log.c.steps).where(loaded_log.c.fight == fight))):
        logs.insert(0, loaded)
    return logs, all_fit


def _decoded(rows: list[tuple[int, bytes]]) -> list[Step]:
    return [Step(stamp, _entries.decode(entry)) for stamp, entry in rows]


def _latest(
    connection: Connection, fight: int, after: int, until: int, most_bytes: int
) -> tuple[list[tuple[int, bytes]], bool]:
    """Read backwards until `most_bytes` are in hand. Returns the rows, oldest first, and whether none was left."""
    newest_first = (
        select(step.c.stamp, step.c.entry)
        .where(step.c.fight == fight, step.c.stamp > after, step.c.stamp <= until)
        .order_by(step.c.stamp.desc())
        .execution_options(yield_per=_BATCH)
    )
    rows: list[tuple[int, bytes]] = []
    size = 0
    with connection.execute(newest_first) as result:
        for stamp, entry in result:
            if size >= most_bytes:
                return rows[::-1], False
            rows.append((stamp, entry))
            size += len(entry)
    return rows[::-1], True
