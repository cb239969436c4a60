"""Saved NPCs' rows. A user can have many, so the database does the searching."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module

from sqlalchemy import Connection, Insert, Integer, Select, bindparam, cast, func, literal_column, select

from bot.store.characters import Character
from bot.store.tables import npc
from rules import name_key

_THEIRS = npc.c.person == bindparam("owner")
_HOLDS_THE_TEXT = npc.c.key.like(bindparam("anywhere"), escape="/")
_WHOLE = select(*(npc.c[column] for column in Character._fields)).where(_THEIRS).order_by(npc.c.key, npc.c.system)
_NAMED = _WHOLE.where(npc.c.key == bindparam("wanted"))
_NAMED_ANY = _WHOLE.where(npc.c.key.in_(bindparam("wanted", expanding=True)))
_ANY = select(npc.c.key).where(_THEIRS).limit(1)
_COUNT = select(func.count()).where(_THEIRS)
_LENGTH = func.length(npc.c.name) + func.length(npc.c.stats) + func.length(npc.c.macros)
_USAGE = _COUNT.add_columns(func.coalesce(func.sum(_LENGTH), 0))
_NAMES = (
    select(npc.c.name).where(_THEIRS, npc.c.system.in_(bindparam("systems", expanding=True))).limit(bindparam("most"))
)
_MOST_WORDS = 6  # of a search. Each number of them has a statement of its own.
_PIECES = 8
_PIECES_LACKING = sum(cast(npc.c.key.not_like(bindparam(f"piece_{n}"), escape="/"), Integer) for n in range(_PIECES))
_SIMILAR = _NAMES.order_by(_PIECES_LACKING + func.abs(func.length(npc.c.key) - bindparam("length")), npc.c.key)


def named(connection: Connection, person: int, name: str) -> list[Character]:
    """One for each system in which someone has an NPC of this name."""
    return [Character(*row) for row in connection.execute(_NAMED, {"owner": person, "wanted": name_key(name)})]


def named_any(connection: Connection, person: int, names: Iterable[str]) -> list[Character]:
    found = connection.execute(_NAMED_ANY, {"owner": person, "wanted": sorted(set(map(name_key, names)))})
    return [Character(*row) for row in found]


def containing(connection: Connection, person: int, text: str) -> list[Character]:
    found = connection.execute(_WHOLE.where(_HOLDS_THE_TEXT), {"owner": person, "anywhere": f"%{_literally(text)}%"})
    return [Character(*row) for row in found]


def names_containing(connection: Connection, person: int, systems: Sequence[str], text: str, most: int) -> list[str]:
    """Those that have its words in any order. First come those that start with the text, then those that hold it."""
    wanted = _literally(text)
    words = wanted.replace(",", " ").split()[:_MOST_WORDS]
    search = {"owner": person, "systems": systems, "anywhere": f"%{wanted}%", "at_the_start": f"{wanted}%"}
    patterns = {f"word_{n}": f"%{word}%" for n, word in enumerate(words)}
    return list(connection.scalars(_with_words(len(words)), search | patterns | {"most": most}))


@cache
def _with_words(words: int) -> Select[tuple[str]]:
    has_each = (npc.c.key.like(bindparam(f"word_{n}"), escape="/") for n in range(words))
    starts_otherwise = npc.c.key.not_like(bindparam("at_the_start"), escape="/")
    is_scattered = [~_HOLDS_THE_TEXT] if words > 1 else []
    return _NAMES.where(*has_each).order_by(starts_otherwise, *is_scattered, npc.c.key)


def names_like(connection: Connection, person: int, systems: Sequence[str], name: str, most: int) -> list[str]:
    """A rough shortlist: those that are about as long as the name, and have the most pieces of it."""
    key = name_key(name)
    width = max(2, len(key) // _PIECES)
    starts = (number * len(key) // _PIECES for number in range(_PIECES))
    pieces = {f"piece_{n}": f"%{_literally(key[start : start + width])}%" for n, start in enumerate(starts)}
    search = {"owner": person, "systems": systems, "length": len(key), "most": most}
    return list(connection.scalars(_SIMILAR, search | pieces))


def _literally(text: str) -> str:
    """For a LIKE pattern, in which % and _ would stand for anything."""
    return name_key(text).replace("/", "//").replace("%", "/%").replace("_", "/_")


def has_any(connection: Connection, person: int) -> bool:
    return connection.scalar(_ANY, {"owner": person}) is not None


def count(connection: Connection, person: int) -> int:
    return connection.execute(_COUNT, {"owner": person}).scalar_one()


def usage(connection: Connection, person: int) -> tuple[int, int]:
    """How many someone has, and how many characters of text they come to."""
    npcs, length = connection.execute(_USAGE, {"owner": person}).one()
    return npcs, length


def save(connection: Connection, person: int, npcs: Sequence[Character]) -> None:
    """Each replaces any of its name and system. If it has no macros, it keeps those that are saved."""
    rows = [{"person": person, "key": name_key(one.name), **one._asdict()} for one in npcs]
    connection.execute(_upsert(connection.dialect.name), rows)


@cache
def _upsert(dialect: str) -> Insert:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(npc)  # The other one would take 2 MiB.
    new = insert.excluded
    macros = func.coalesce(func.nullif(new.macros, literal_column("''")), npc.c.macros)
    changes = {"name": new.name, "stats": new.stats, "macros": macros}
    upsert: Insert = insert.on_conflict_do_update(index_elements=npc.primary_key, set_=changes)
    return upsert


def remove(connection: Connection, person: int, saved: Character) -> None:
    connection.execute(npc.delete().filter_by(person=person, system=saved.system, key=name_key(saved.name)))


def remove_all(connection: Connection, person: int, system: str) -> list[Character]:
    """Returns them."""
    found = connection.execute(_WHOLE.where(npc.c.system == system), {"owner": person}).all()
    connection.execute(npc.delete().filter_by(person=person, system=system))
    return [Character(*row) for row in found]
