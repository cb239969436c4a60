"""The schema. A change here needs a migration in `migrations/versions`.

Times are stamps: microseconds since the epoch.
"""

from typing import Any

from sqlalchemy import BigInteger, Index, Integer, text
from sqlmodel import Field, SQLModel


def _big(**options: Any) -> Any:
    """Discord's ids and our stamps overflow PostgreSQL's plain integer."""
    return Field(sa_type=BigInteger, **options)


_NOT_GENERATED = {"autoincrement": False}


def _partial_index(name: str, column: str, condition: str) -> Index:
    return Index(name, column, sqlite_where=text(condition), postgresql_where=text(condition))


class Fight(SQLModel, table=True):
    __table_args__ = (
        _partial_index("ix_fight_due", "due", "due IS NOT NULL"),
        _partial_index("ix_fight_ended_at", "ended_at", "ended_at IS NOT NULL"),
    )

    id: int | None = Field(default=None, primary_key=True, sa_type=BigInteger().with_variant(Integer, "sqlite"))
    guild: int = _big(index=True)
    channel: int = _big(index=True)
    current_in: int | None = _big(unique=True)  # the channel, until a newer fight starts there
    head: int = _big()  # the latest step
    told: int = _big()  # the latest step that needed a board
    shown: int = _big()  # the latest board that was posted
    due: int | None = _big()
    ended_at: int | None = _big()
    pruned: bool  # its undo history is gone
    size: int = _big()  # bytes
    awaited: str  # seats, as ",1,3,"


class Step(SQLModel, table=True):
    """Append-only: who did what, and the state that it left."""

    fight: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    stamp: int = _big(primary_key=True)
    seat: int | None
    press: str | None  # the button that made it
    entry: bytes
    state: bytes | None


class Seat(SQLModel, table=True):
    """The only place where a fight holds a Discord user's id."""

    __table_args__ = (Index("ix_seat_person", "person", "guild"),)

    fight: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    guild: int = _big()
    person: int | None = _big()


class Board(SQLModel, table=True):
    """A message that may still show an embed and buttons."""

    channel: int = _big(primary_key=True)
    message: int = _big(primary_key=True)  # or minus the stamp, while the message is unknown
    guild: int = _big()
    stamp: int = _big()


class Character(SQLModel, table=True):
    person: int = _big(primary_key=True)
    key: str = Field(primary_key=True)
    name: str
    system: str
    stats: str


class Departure(SQLModel, table=True):
    """A server that the bot was removed from."""

    guild: int = _big(primary_key=True, sa_column_kwargs=_NOT_GENERATED)
    at: int = _big()


fight, step, seat, board, character, departure = (
    SQLModel.metadata.tables[name] for name in ("fight", "step", "seat", "board", "character", "departure")
)
