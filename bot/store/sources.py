"""The fight that a party comes from, which may be in another channel."""

from sqlalchemy import Connection, select

from bot.store import fights
from bot.store.fights import Place, StoredFight
from bot.store.tables import fight, seat


def current_in_server(connection: Connection, place: Place) -> StoredFight | None:
    """The channel was typed, so unlike an interaction's own it is not taken on trust to be in that server."""
    is_there = select(fight.c.id).filter_by(guild=place.guild, current_in=place.channel)
    return fights.current(connection, place) if connection.scalar(is_there) else None


def hold(connection: Connection, fight_id: int) -> None:
    """Make moves in a fight, and /forget, wait until this transaction is over.

    An update that changes nothing does that in both databases. Like a move, it takes the fight's row before its seats.
    """
    connection.execute(fight.update().filter_by(id=fight_id).values(head=fight.c.head))
    connection.execute(seat.update().filter_by(fight=fight_id).values(awaited=seat.c.awaited))
