"""A fight's own row, which points at its latest step, and its seats.

The statements that every move runs are built once, because building one costs more than running it.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, bindparam, func, select

from bot.store.tables import fight, seat, step, unrecorded_board
from bot.store.transactions import Conflict


class Place(NamedTuple):
    guild: int
    channel: int


class StoredFight(Struct):
    """A fight's row as it was read, with its latest state and its seats. `tables.Fight` explains the columns."""

    id: int
    head: int
    owed_stamp: int
    posted_stamp: int
    given_up_stamp: int | None
    due: int | None
    clock_failures: int
    ended_at: int | None
    size: int
    state: bytes
    seats: dict[int, int | None]
    awaited: set[int]

    @property
    def is_behind(self) -> bool:
        """Whether the channel has missed a board, even one that the bot has stopped trying to post."""
        return self.owed_stamp > self.posted_stamp

    @property
    def owes_board(self) -> bool:
        return self.owed_stamp > max(self.posted_stamp, self.given_up_stamp or 0)


class Head(NamedTuple):
    """The columns of a fight that a step changes."""

    head: int
    owed_stamp: int
    due: int | None
    clock_failures: int
    ended_at: int | None
    size: int


OWES_BOARD = (fight.c.owed_stamp > fight.c.posted_stamp) & (
    fight.c.owed_stamp > func.coalesce(fight.c.given_up_stamp, 0)
)
"""`StoredFight.owes_board`, as a condition in SQL."""

_WITH_STATE = select(fight, step.c.state).join(step, (step.c.fight == fight.c.id) & (step.c.stamp == fight.c.head))
_CURRENT = _WITH_STATE.where(fight.c.current_in == bindparam("channel_id"))
_SEATS = select(seat.c.number, seat.c.person, seat.c.awaited).where(seat.c.fight == bindparam("fight_id"))
_SEATED = select(func.count(seat.c.person)).where(seat.c.fight == fight.c.id).scalar_subquery()
_UPDATE_IF_UNCHANGED = fight.update().where(
    fight.c.id == bindparam("fight_id"),
    fight.c.head == bindparam("old_head"),
    fight.c.current_in.is_not(None),
    bindparam("seated") == _SEATED,  # /forget empties a seat without moving the head.
)
_UPDATE_SEAT = seat.update().where(seat.c.fight == bindparam("fight_id"), seat.c.number == bindparam("seat_number"))
_AWAITING = (
    select(fight.c.channel)
    .join_from(seat, fight)
    .where(seat.c.person == bindparam("person_id"), seat.c.guild == bindparam("guild_id"), seat.c.awaited)
    .order_by(fight.c.due.is_(None), fight.c.due, fight.c.head)
)


def current(connection: Connection, place: Place) -> StoredFight | None:
    row = connection.execute(_CURRENT, {"channel_id": place.channel}).first()
    return _with_seats(connection, row) if row else None


def earlier(connection: Connection, place: Place, back: int) -> StoredFight | None:
    """The fight that the channel had `back` fights before its current one."""
    newest_first = _WITH_STATE.where(fight.c.channel == place.channel).order_by(fight.c.id.desc())
    row = connection.execute(newest_first.offset(back).limit(1)).first()
    return _with_seats(connection, row) if row else None


def _with_seats(connection: Connection, row: Row[Any]) -> StoredFight:
    seats = connection.execute(_SEATS, {"fight_id": row.id}).all()
    return StoredFight(
        id=row.id,
        head=row.head,
        owed_stamp=row.owed_stamp,
        posted_stamp=row.posted_stamp,
        given_up_stamp=row.given_up_stamp,
        due=row.due,
        clock_failures=row.clock_failures,
        ended_at=row.ended_at,
        size=row.size,
        state=zlib.decompress(row.state),
        seats={number: person for number, person, _ in seats},
        awaited={number for number, _, awaited in seats if awaited},
    )


def create(connection: Connection, place: Place, old: StoredFight | None) -> StoredFight:
    """A fight with no steps yet, in place of the channel's old one."""
    if old:
        if not connection.execute(_UPDATE_IF_UNCHANGED, _as_read(old) | {"current_in": None, "due": None}).rowcount:
            raise Conflict
        if old.owes_board:
            note_unrecorded(connection, place, old.owed_stamp)
    blank = {"head": 0, "owed_stamp": 0, "posted_stamp": 0, "clock_failures": 0, "size": 0}
    insert = fight.insert().values(**place._asdict(), **blank, current_in=place.channel, pruned=False)
    fight_id = connection.execute(insert.returning(fight.c.id)).scalar_one()
    return StoredFight(
        id=fight_id, **blank, given_up_stamp=None, due=None, ended_at=None, state=b"", seats={}, awaited=set()
    )


def move_heads(connection: Connection, moves: Sequence[tuple[Place, StoredFight, Head]]) -> int:
    """Compare and swap. Returns how many moved, as the head of a fight that has changed since it was read doesn't."""
    updates = [_as_read(stored) | head._asdict() for _, stored, head in moves]
    moved = connection.execute(_UPDATE_IF_UNCHANGED, updates).rowcount
    for place, stored, head in moves if moved == len(moves) else ():
        if stored.owes_board and head.owed_stamp > stored.owed_stamp:
            # The board that was owed may have been posted meanwhile, by another process.
            posted_stamp = connection.scalar(select(fight.c.posted_stamp).where(fight.c.id == stored.id))
            if posted_stamp < stored.owed_stamp:
                note_unrecorded(connection, place, stored.owed_stamp)
    return moved


def _as_read(stored: StoredFight) -> dict[str, Any]:
    people = list(stored.seats.values())
    return {"fight_id": stored.id, "old_head": stored.head, "seated": len(people) - people.count(None)}


def note_unrecorded(connection: Connection, place: Place, stamp: int) -> None:
    """Note a board that may be in the channel though no step owes it, so that recovery looks for it."""
    noted = select(unrecorded_board).filter_by(channel=place.channel, stamp=stamp)
    if not connection.execute(noted).first():
        connection.execute(unrecorded_board.insert().values(**place._asdict(), stamp=stamp))


def update_seats(connection: Connection, changes: Iterable[tuple[Place, StoredFight, StoredFight]]) -> None:
    """For fights before and after a step, add the seats that it gave out, and mark those that are now awaited."""
    added, changed = [], []
    for place, old, new in changes:
        added += [
            {
                "fight": new.id,
                "number": number,
                "guild": place.guild,
                "person": person,
                "awaited": number in new.awaited,
            }
            for number, person in new.seats.items()
            if number not in old.seats
        ]
        changed += [
            {"fight_id": new.id, "seat_number": number, "awaited": number in new.awaited}
            for number in old.awaited ^ new.awaited
            if number in old.seats
        ]
    if added:
        connection.execute(seat.insert(), added)
    if changed:
        connection.execute(_UPDATE_SEAT, changed)


def usage(connection: Connection, guild: int) -> tuple[int, int]:
    """A server's open fights, and the bytes that all its fights take."""
    totals = select(func.count() - func.count(fight.c.ended_at), func.sum(fight.c.size)).where(fight.c.guild == guild)
    open_fights, size = connection.execute(totals).one()
    return open_fights, int(size or 0)


def open_places(connection: Connection) -> list[Place]:
    """Every channel that has a fight under way."""
    places = select(fight.c.guild, fight.c.channel).where(fight.c.current_in.is_not(None), fight.c.ended_at.is_(None))
    return [Place(*row) for row in connection.execute(places)]


def awaiting(connection: Connection, guild: int, person: int) -> list[Place]:
    """The fights in a server that wait for someone, the most urgent first."""
    channels = connection.scalars(_AWAITING, {"guild_id": guild, "person_id": person})
    return [Place(guild, channel) for channel in channels]
