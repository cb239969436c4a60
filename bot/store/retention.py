"""What is deleted, and when."""

from collections.abc import Callable

from sqlalchemy import Connection, func, select

from bot.clock import DAY
from bot.store import clocks
from bot.store.engines import erase_write_ahead_log
from bot.store.fights import OWES_BOARD
from bot.store.tables import board, character, departure, fight, npc, seat, step, unrecorded_board

GRACE = 30 * DAY
_BATCH = 100  # steps that one transaction prunes or deletes, since every move has to wait for it


def forget(connection: Connection, person: int, now: int) -> tuple[int, int]:
    """Remove a person's id. Returns how many characters, NPCs among them, and fights had it."""
    clocks.wake_fights_awaiting(connection, person, now)  # The rules then call on the GM in that person's place.
    saved = sum(connection.execute(table.delete().filter_by(person=person)).rowcount for table in (character, npc))
    seats = 0
    # On PostgreSQL an update may wait for /init next, and then it doesn't see the seats that were copied meanwhile.
    while emptied := connection.execute(seat.update().filter_by(person=person).values(person=None)).rowcount:
        seats += emptied
    return saved, seats


def note_departure(connection: Connection, guild: int, now: int) -> None:
    note_return(connection, guild)
    connection.execute(departure.insert().values(guild=guild, at=now))


def note_return(connection: Connection, guild: int) -> None:
    connection.execute(departure.delete().filter_by(guild=guild))


def reconcile(connection: Connection, present: set[int], serves: Callable[[int], bool], now: int) -> None:
    """Catch up with the servers that the bot left or rejoined while it was down."""
    departed = set(connection.scalars(select(departure.c.guild)))
    with_fights = set(connection.scalars(select(fight.c.guild).distinct()))
    for guild in departed & present:
        note_return(connection, guild)
    for guild in with_fights - present - departed:
        if serves(guild):
            note_departure(connection, guild, now)


def sweep(connection: Connection, serves: Callable[[int], bool], now: int) -> bool:
    """Delete a little of what has expired, so that moves get a turn in between. Returns whether there may be more."""
    cutoff = now - GRACE
    if _delete_some_of_an_abandoned_fight(connection, serves, cutoff) or _prune_some_states(connection, cutoff):
        return True
    erase_write_ahead_log(connection)
    connection.execute(departure.delete().where(departure.c.guild.not_in(select(fight.c.guild))))
    return False


def _delete_some_of_an_abandoned_fight(connection: Connection, serves: Callable[[int], bool], cutoff: int) -> bool:
    # A server can keep the commands without the bot as a member, so a fight that still gets boards stays.
    gets_boards = (fight.c.posted_stamp >= cutoff) | (OWES_BOARD & (fight.c.owed_stamp >= cutoff))
    abandoned = (
        select(fight.c.id, fight.c.guild, fight.c.channel, fight.c.head)
        .join(departure, departure.c.guild == fight.c.guild)
        .where(departure.c.at < cutoff, ~gets_boards)
    )
    # Only a server's own process knows whether the bot is back in it.
    row = next((row for row in connection.execute(abandoned).all() if serves(row.guild)), None)
    if row is None:
        return False
    oldest = select(step.c.stamp).where(step.c.fight == row.id, step.c.stamp < row.head).order_by(step.c.stamp)
    deleted = connection.execute(step.delete().where(step.c.fight == row.id, step.c.stamp.in_(oldest.limit(_BATCH))))
    if deleted.rowcount < _BATCH:
        connection.execute(fight.delete().filter_by(id=row.id))
        _forget_old_boards(connection, row.channel, cutoff)
    return True


def _prune_some_states(connection: Connection, cutoff: int) -> bool:
    """An ended fight keeps its log and its last state, and loses the states that an undo would need."""
    expired = select(fight.c.id, fight.c.head, fight.c.current_in).where(fight.c.ended_at < cutoff, ~fight.c.pruned)
    row = connection.execute(expired.limit(1)).first()
    if row is None:
        return False
    with_state = select(step.c.stamp, func.length(step.c.state)).where(
        step.c.fight == row.id, step.c.stamp < row.head, step.c.state.is_not(None)
    )
    sizes = dict(connection.execute(with_state.limit(_BATCH)).all())
    is_done = len(sizes) < _BATCH
    connection.execute(step.update().where(step.c.fight == row.id, step.c.stamp.in_(list(sizes))).values(state=None))
    unchanged = fight.update().filter_by(id=row.id, head=row.head)
    connection.execute(unchanged.values(size=fight.c.size - sum(sizes.values()), pruned=is_done))
    if is_done and row.current_in:
        _forget_old_boards(connection, row.current_in, cutoff)
    return True


def _forget_old_boards(connection: Connection, channel: int, cutoff: int) -> None:
    for table in (board, unrecorded_board):
        connection.execute(table.delete().where(table.c.channel == channel, table.c.stamp < cutoff))
