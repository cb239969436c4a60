"""When each fight's clock is due, and how often it has failed."""

from sqlalchemy import Connection, func, select

from bot.store.fights import Place
from bot.store.tables import fight, seat

MOST_FAILURES = 3  # in a row, after which the fight is set aside: it has no due time until a person moves


def due(connection: Connection, now: int) -> tuple[list[tuple[Place, int]], int | None]:
    """The fights that are due, the earliest first, and the next due time after those."""
    overdue = select(fight.c.guild, fight.c.channel, fight.c.due).where(fight.c.due <= now).order_by(fight.c.due)
    places = [(Place(guild, channel), at) for guild, channel, at in connection.execute(overdue)]
    return places, connection.scalar(select(func.min(fight.c.due)).where(fight.c.due > now))


def note_failure(connection: Connection, place: Place, failed_due: int, retry_at: int) -> bool:
    """Put a failed clock off until `retry_at`, unless its fight has moved on. Returns whether this set it aside."""
    this_fight = fight.update().where(fight.c.current_in == place.channel)
    counted = this_fight.where(fight.c.due == failed_due).values(
        clock_failures=fight.c.clock_failures + 1, due=retry_at
    )
    failures = connection.scalar(counted.returning(fight.c.clock_failures))
    if failures is None or failures < MOST_FAILURES:
        return False
    connection.execute(this_fight.values(due=None))
    return True


def wake_fights_awaiting(connection: Connection, person: int, now: int) -> None:
    """Make every fight that waits for someone due at once, except those that are set aside."""
    awaiting = select(seat.c.fight).where(seat.c.person == person, seat.c.awaited)
    running = fight.update().where(fight.c.id.in_(awaiting), fight.c.clock_failures < MOST_FAILURES)
    connection.execute(running.values(due=now))
