"""Which messages are boards, so that each channel is left with one live board whatever is interrupted."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, null, select, union, union_all

from bot.store import steps
from bot.store.fights import OWES_BOARD, Place, StoredFight, note_unrecorded
from bot.store.tables import board, fight, unrecorded_board

BEFORE_ANY_STEP = 0
"""The stamp of a board that shows no step of this database's. It is older than any other, so it gets shrunk."""

# This updates the row even when it changes nothing, so that two processes record a channel's boards one at a time.
_MARK_POSTED = (
    fight.update()
    .where(fight.c.current_in == bindparam("channel_id"))
    .values(
        posted_stamp=case((fight.c.posted_stamp < bindparam("newest"), bindparam("newest")), else_=fight.c.posted_stamp)
    )
    .returning(fight.c.posted_stamp)
)
_RECORDED = select(board.c.message, board.c.stamp).where(board.c.channel == bindparam("channel_id"))
_UNRECORDED = select(unrecorded_board.c.stamp).where(unrecorded_board.c.channel == bindparam("channel_id"))
_ALL = union_all(_RECORDED, select(null(), _UNRECORDED.subquery()))  # An unrecorded board has no message.
_ADD = board.insert()
_DELETE = board.delete().where(board.c.channel == bindparam("channel_id"), board.c.message == bindparam("message_id"))


class Posted(NamedTuple):
    stamp: int  # of the step that it shows
    message: int


class Boards(NamedTuple):
    live: int | None
    stale: list[int]
    unknown: list[int]  # the stamps of boards that may be in the channel, but whose messages were never recorded


def record(
    connection: Connection,
    place: Place,
    posted: Collection[Posted],
    known: Collection[int],
    shrunk: Collection[tuple[int, int]] = (),
) -> Boards:
    """Add the boards that were `posted`, and return all that the channel has.

    `known` are the stamps of unrecorded boards that no longer need looking for. `shrunk` are the channel and message
    of boards, in any channel, that have lost their buttons.
    """
    in_channel = {"channel_id": place.channel}
    if shrunk:
        connection.execute(_DELETE, [{"channel_id": channel, "message_id": message} for channel, message in shrunk])
    newest = max((stamp for stamp, _ in posted), default=BEFORE_ANY_STEP)
    posted_stamp = connection.scalar(_MARK_POSTED, in_channel | {"newest": newest})

    rows = connection.execute(_ALL, in_channel).all()
    stamps = {message: stamp for message, stamp in rows if message is not None}
    for stamp, message in posted:
        if message not in stamps:
            connection.execute(_ADD, {**place._asdict(), "message": message, "stamp": stamp})
            stamps[message] = stamp

    unrecorded = {stamp for message, stamp in rows if message is None}
    if settled := unrecorded.intersection(known):
        connection.execute(
            unrecorded_board.delete().filter_by(channel=place.channel).where(unrecorded_board.c.stamp.in_(settled))
        )

    up_to_date = [message for message, stamp in stamps.items() if posted_stamp is not None and stamp >= posted_stamp]
    live = max(up_to_date, default=None)
    return Boards(live, [message for message in stamps if message != live], sorted(unrecorded - settled))


def is_known(connection: Connection, place: Place, stored: StoredFight, stamp: int, message: int) -> bool:
    """Whether this database ever had the state that a board shows. After a restore from a backup, it may not have.

    A step's board carries that step's stamp. A board that was posted again carries the time of posting, and is noted
    as unrecorded until its message is recorded.
    """
    if stamp == stored.owed_stamp or steps.exists(connection, stored.id, stamp):
        return True
    in_channel = {"channel_id": place.channel}
    recorded = dict(connection.execute(_RECORDED, in_channel).all())
    if recorded.get(message, BEFORE_ANY_STEP) > BEFORE_ANY_STEP:
        return True
    return stamp in connection.scalars(_UNRECORDED, in_channel).all()


def identify(connection: Connection, place: Place, stored: StoredFight, found: list[tuple[int, int]]) -> list[Posted]:
    """Which step each board shows, given the stamp and message of each that was found in the channel."""
    return [
        Posted(min(stamp, stored.head), message)
        if is_known(connection, place, stored, stamp, message)
        else Posted(BEFORE_ANY_STEP, message)
        for stamp, message in found
    ]


def note_repost(connection: Connection, place: Place, stored: StoredFight, stamp: int) -> None:
    """A board that no step owes is about to be posted, with this stamp."""
    if stored.owes_board:  # The new board will settle that debt, so nothing else would look for the owed one.
        note_unrecorded(connection, place, stored.owed_stamp)
    note_unrecorded(connection, place, stamp)


def give_up(connection: Connection, place: Place, stamp: int) -> None:
    """Stop trying to find boards here, and to post the one that is owed, unless it is newer than `stamp`."""
    owing = fight.update().where(fight.c.current_in == place.channel, fight.c.owed_stamp <= stamp)
    connection.execute(owing.values(given_up_stamp=fight.c.owed_stamp))
    connection.execute(unrecorded_board.delete().filter_by(channel=place.channel))


def forget_channel(connection: Connection, place: Place, stamp: int) -> None:
    give_up(connection, place, stamp)
    connection.execute(board.delete().filter_by(channel=place.channel))


def needing_recovery(connection: Connection) -> list[Place]:
    """The channels that lack their newest board, or may still have an old one."""
    channels = select(board.c.guild, board.c.channel)
    owed = select(fight.c.guild, fight.c.channel).where(OWES_BOARD, fight.c.current_in.is_not(None))
    unrecorded = select(unrecorded_board.c.guild, unrecorded_board.c.channel)
    several = channels.group_by(board.c.guild, board.c.channel).having(func.count() > 1)
    outdated = channels.join(fight, fight.c.current_in == board.c.channel).where(board.c.stamp < fight.c.posted_stamp)
    return [Place(*row) for row in connection.execute(union(owed, unrecorded, several, outdated))]
