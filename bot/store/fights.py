"""A fight's own row, which points at its latest step, and its seats."""

import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, String, cast, func, select

from bot.store.database import Conflict, Session
from bot.store.statements import given, insert_row, matching
from bot.store.tables import board, fight, seat, step

_f = fight.c


class Place(NamedTuple):
    guild: int
    channel: int


@dataclass
class StoredFight:
    id: int
    head: int
    owed_stamp: int
    posted_stamp: int
    due: int | None
    ended_at: int | None
    size: int
    state: bytes
    seats: dict[int, int | None]

    @property
    def owes_board(self) -> bool:
        return self.owed_stamp > self.posted_stamp


_with_state = select(_f.id, _f.head, _f.told, _f.shown, _f.due, _f.ended_at, _f.size, step.c.state).join_from(
    fight, step, (step.c.fight == _f.id) & (step.c.stamp == _f.head)
)
_CURRENT = _with_state.where(matching(_f.current_in))
_EARLIER = _with_state.where(matching(_f.channel)).order_by(_f.id.desc()).limit(1).offset(given("back"))
_SEATS = select(seat.c.number, seat.c.person).where(matching(seat.c.fight))
_unchanged = (_f.id == given("fight")) & (_f.head == given("old_head")) & _f.current_in.is_not(None)
_MOVE_HEAD = (
    fight.update()
    .where(_unchanged)
    .values({name: given(name) for name in ("head", "told", "due", "ended_at", "size", "awaited")})
)
_REPLACE = fight.update().where(_unchanged).values(current_in=None, due=None)
_CREATE = insert_row(fight, without="id").returning(_f.id)
_ADD_SEAT = insert_row(seat)
_noted = select(board.c.stamp).where(board.c.channel == _f.channel, board.c.message == given("key")).exists()
_NOTE_UNRECORDED = board.insert().from_select(
    ["guild", "channel", "message", "stamp"],
    select(_f.guild, _f.channel, cast(given("key"), BigInteger), cast(given("at"), BigInteger)).where(
        _f.id == given("fight"), _f.shown < given("at"), ~_noted
    ),
)
_USAGE = select(func.count() - func.count(_f.ended_at), func.sum(_f.size)).where(matching(_f.guild))
_DUE = select(_f.guild, _f.channel, _f.due).where(_f.due <= given("now")).order_by(_f.due)
_NEXT_DUE = select(func.min(_f.due)).where(_f.due > given("now"))
_AWAITING = (
    select(_f.channel)
    .join_from(seat, fight)
    .where(matching(seat.c.person, seat.c.guild), _f.awaited.contains("," + cast(seat.c.number, String) + ","))
    .order_by(_f.due.is_(None), _f.due, _f.head)
)


def current(session: Session, place: Place) -> StoredFight | None:
    return _stored(session, session.first(_CURRENT, current_in=place.channel))


def earlier(session: Session, place: Place, back: int) -> StoredFight | None:
    return _stored(session, session.first(_EARLIER, channel=place.channel, back=back))


def _stored(session: Session, row: Any) -> StoredFight | None:
    if row is None:
        return None
    id_, head, told, shown, due, ended_at, size, state = row
    return StoredFight(
        id_, head, told, shown, due, ended_at, size, zlib.decompress(state), dict(session.all(_SEATS, fight=id_))
    )


def create(session: Session, place: Place, old: StoredFight | None) -> StoredFight:
    """An empty fight, in place of the channel's old one."""
    if old and not session.run(_REPLACE, fight=old.id, old_head=old.head):
        raise Conflict
    if old and old.owes_board:
        note_unrecorded(session, old.id, old.owed_stamp)
    zeros = dict.fromkeys(("head", "told", "shown", "size"), 0)
    row = session.first(_CREATE, **place._asdict(), **zeros, current_in=place.channel, pruned=False, awaited="")
    return StoredFight(row[0], 0, 0, 0, None, None, 0, b"", {})


def move_head(
    session: Session,
    stored: StoredFight,
    head: int,
    told: int,
    due: int | None,
    ended_at: int | None,
    size: int,
    awaited: set[int],
) -> bool:
    """Compare and swap: false if another process has moved it since it was loaded."""
    seats = f",{','.join(map(str, awaited))},"
    values = {"head": head, "told": told, "due": due, "ended_at": ended_at, "size": size, "awaited": seats}
    moved = bool(session.run(_MOVE_HEAD, fight=stored.id, old_head=stored.head, **values))
    if moved and stored.posted_stamp < stored.owed_stamp < told:
        note_unrecorded(session, stored.id, stored.owed_stamp)
    return moved


def note_unrecorded(session: Session, fight_id: int, stamp: int) -> None:
    """A board may be in the channel unrecorded, and no step owes it any more. Recovery will look for it."""
    session.run(_NOTE_UNRECORDED, fight=fight_id, key=-stamp, at=stamp)


def add_seats(session: Session, place: Place, stored: StoredFight, people: dict[int, int | None]) -> None:
    for number in people.keys() - stored.seats.keys():
        session.run(_ADD_SEAT, fight=stored.id, number=number, guild=place.guild, person=people[number])


def usage(session: Session, guild: int) -> tuple[int, int]:
    """A server's open fights, and the bytes that all its fights take."""
    open_fights, size = session.first(_USAGE, guild=guild)
    return open_fights, int(size or 0)


def due(session: Session, now: int) -> tuple[list[tuple[Place, int]], int | None]:
    """The fights that are due, and the next due time after those."""
    rows = session.all(_DUE, now=now)
    return [(Place(guild, channel), at) for guild, channel, at in rows], session.first(_NEXT_DUE, now=now)[0]


def awaiting(session: Session, guild: int, person: int) -> list[Place]:
    """The fights in a server that wait for someone, the most urgent first."""
    return [Place(guild, channel) for (channel,) in session.all(_AWAITING, guild=guild, person=person)]
