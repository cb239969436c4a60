"""A fight that is asked for from another channel."""

from sqlalchemy import Connection, select

from bot.store import fights
from bot.store.fights import Place, StoredFight
from bot.store.tables import fight


def current_in_server(connection: Connection, place: Place) -> StoredFight | None:
    """The channel was typed, so unlike an interaction's own it is not taken on trust to be in that server."""
    is_there = select(fight.c.id).filter_by(guild=place.guild, current_in=place.channel)
    return fights.current(connection, place) if connection.scalar(is_there) else None
