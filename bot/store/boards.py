"""Which messages are boards, so that each channel is left with one live board whatever is interrupted."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import case, func, select, union

from bot.store.database import Session
from bot.store.fights import Place
from bot.store.statements import given, insert_row, matching
from bot.store.tables import board, fight

_b, _f = board.c, fight.c

# It always updates the row, so that two processes record a channel's boards one after the other.
_MARK_SHOWN = (
    fight.update()
    .where(_f.current_in == given("place"))
    .values(shown=case((_f.shown < given("stamp"), given("stamp")), else_=_f.shown))
    .returning(_f.shown)
)
_GIVE_UP = fight.update().where(_f.current_in == given("place"), _f.told <= given("stamp")).values(told=_f.shown)
_IN_CHANNEL = select(_b.stamp, _b.message).where(matching(_b.channel))
_ADD = insert_row(board)
_FORGET = board.delete().where(matching(_b.channel, _b.message))
_FORGET_UNKNOWN = board.delete().where(matching(_b.channel), _b.message < 0)
_FORGET_ALL = board.delete().where(matching(_b.channel))
_UNTIDY = union(
    select(_f.guild, _f.channel).where(_f.told > _f.shown, _f.current_in.is_not(None)),
    select(_b.guild, _b.channel).group_by(_b.guild, _b.channel).having((func.count() > 1) | (func.min(_b.message) < 0)),
    select(_b.guild, _b.channel).join_from(board, fight, _f.current_in == _b.channel).where(_b.stamp < _f.shown),
)


class Posted(NamedTuple):
    stamp: int  # of the step that it shows
    message: int | None  # None for a fight's summary, which has no buttons and stays


class Boards(NamedTuple):
    live: int | None
    stale: list[int]
    unknown: list[int]  # the stamps of boards that may be in the channel, but whose messages were never recorded


def record(
    session: Session,
    place: Place,
    posted: Collection[Posted],
    known: Collection[int],
    shrunk: Collection[tuple[int, int]] = (),
) -> Boards:
    """Add boards that were posted, and cross off the unknown ones that are `known` now."""
    forget(session, list(shrunk))
    newest = max((stamp for stamp, _ in posted), default=0)
    marked = session.first(_MARK_SHOWN, place=place.channel, stamp=newest)
    stamps = {message: stamp for stamp, message in session.all(_IN_CHANNEL, channel=place.channel)}
    for stamp, message in posted:
        if message and message not in stamps:
            session.run(_ADD, guild=place.guild, channel=place.channel, message=message, stamp=stamp)
            stamps[message] = stamp
    forget(session, [(place.channel, -stamp) for stamp in known if stamps.pop(-stamp, None)])
    messages = [message for message in stamps if message > 0]
    live = max((message for message in messages if marked and stamps[message] >= marked[0]), default=None)
    return Boards(live, [other for other in messages if other != live], [-key for key in stamps if key < 0])


def forget(session: Session, retired: list[tuple[int, int]]) -> None:
    session.run_many(_FORGET, ({"channel": channel, "message": message} for channel, message in retired))


def give_up(session: Session, place: Place, stamp: int) -> None:
    """Stop trying to find boards here, and to post the one that is owed, unless it is newer than `stamp`."""
    session.run(_GIVE_UP, place=place.channel, stamp=stamp)
    session.run(_FORGET_UNKNOWN, channel=place.channel)


def forget_channel(session: Session, place: Place, stamp: int) -> None:
    session.run(_GIVE_UP, place=place.channel, stamp=stamp)
    session.run(_FORGET_ALL, channel=place.channel)


def needing_recovery(session: Session) -> list[Place]:
    """The channels that lack their newest board, or may have an old one."""
    return [Place(*row) for row in session.all(_UNTIDY)]
