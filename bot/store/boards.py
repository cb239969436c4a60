"""Which messages are boards, so that each channel is left with one live board whatever is interrupted."""

from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.database import Session
from bot.store.fights import Place
from bot.store.statements import given, insert_row, matching
from bot.store.tables import board, fight

_b, _f = board.c, fight.c

_MARK_SHOWN = fight.update().where(_f.id == given("fight"), _f.shown < given("stamp")).values(shown=given("stamp"))
_GIVE_UP = fight.update().where(_f.id == given("of")).values(told=_f.shown)
_SHOWN = select(_f.shown).where(matching(_f.current_in))
_IN_CHANNEL = select(_b.stamp, _b.message).where(matching(_b.channel))
_ADD = insert_row(board)
_FORGET = board.delete().where(matching(_b.channel, _b.message))
_UNSHOWN = select(_f.guild, _f.channel).where(_f.told > _f.shown, _f.current_in.is_not(None))
_CROWDED = select(_b.guild, _b.channel).group_by(_b.guild, _b.channel).having(func.count() > 1)
_OUTLIVED = select(_b.guild, _b.channel).join_from(board, fight, _f.current_in == _b.channel).where(_b.stamp < _f.shown)


class Boards(NamedTuple):
    live: int | None
    stale: list[int]


def record(session: Session, place: Place, fight_id: int, stamp: int, message: int | None) -> Boards:
    """A board was posted. With no `message`, it is a fight's summary, which has no buttons and stays."""
    session.run(_MARK_SHOWN, fight=fight_id, stamp=stamp)
    rows = session.all(_IN_CHANNEL, channel=place.channel)
    if message and all(message != known for _, known in rows):
        session.run(_ADD, guild=place.guild, channel=place.channel, message=message, stamp=stamp)
        rows.append((stamp, message))
    return _sort(session, place, rows)


def give_up(session: Session, fight_id: int) -> None:
    """Stop trying to post the board that is owed."""
    session.run(_GIVE_UP, of=fight_id)


def in_channel(session: Session, place: Place) -> Boards:
    return _sort(session, place, session.all(_IN_CHANNEL, channel=place.channel))


def _sort(session: Session, place: Place, rows: list[tuple[int, int]]) -> Boards:
    shown = session.first(_SHOWN, current_in=place.channel)
    stamp, message = max(rows, default=(0, 0))
    live = message if shown and rows and stamp >= shown[0] else None
    return Boards(live, [other for _, other in rows if other != live])


def forget(session: Session, retired: list[tuple[int, int]]) -> None:
    session.run_many(_FORGET, ({"channel": channel, "message": message} for channel, message in retired))


def untidy(session: Session) -> tuple[list[Place], list[Place]]:
    """The channels that lack their newest board, and those that may have an old one."""
    unshown = [Place(*row) for row in session.all(_UNSHOWN)]
    return unshown, [Place(*row) for row in {*session.all(_OUTLIVED), *session.all(_CROWDED)}]
