"""Saved characters' rows."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.store.tables import character


class Character(NamedTuple):
    name: str
    system: str
    stats: str  # as someone would type them
    macros: str = ""  # likewise

    @property
    def key(self) -> str:
        return self.name.casefold()


def all_of(connection: Connection, person: int) -> list[Character]:
    theirs = select(*(character.c[column] for column in Character._fields)).where(character.c.person == person)
    return [Character(*row) for row in connection.execute(theirs.order_by(character.c.key))]


def add(connection: Connection, person: int, saved: Character) -> None:
    connection.execute(character.insert().values(person=person, key=saved.key, **saved._asdict()))


def remove(connection: Connection, person: int, saved: Character) -> None:
    connection.execute(character.delete().filter_by(person=person, key=saved.key))
