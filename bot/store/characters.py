"""Saved characters' rows."""

from typing import NamedTuple

from sqlalchemy import select

from bot.store.database import Session
from bot.store.statements import insert_row, matching
from bot.store.tables import character

_c = character.c

_ALL_OF = select(_c.name, _c.system, _c.stats).where(matching(_c.person)).order_by(_c.key)
_ADD = insert_row(character)
_REMOVE = character.delete().where(matching(_c.person, _c.key))


class Character(NamedTuple):
    name: str
    system: str
    stats: str  # as someone would type them

    @property
    def key(self) -> str:
        return self.name.casefold()


def all_of(session: Session, person: int) -> list[Character]:
    return [Character(*row) for row in session.all(_ALL_OF, person=person)]


def put(session: Session, person: int, saved: Character) -> None:
    remove(session, person, saved)
    session.run(_ADD, person=person, key=saved.key, **saved._asdict())


def remove(session: Session, person: int, saved: Character) -> None:
    session.run(_REMOVE, person=person, key=saved.key)
