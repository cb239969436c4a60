"""The schema. A change here needs a migration in `migrations/versions`, and its number in `migrate.REVISION`.

Times are stamps: microseconds since the epoch. A step is known by the stamp at which it was played.
"""

from typing import Any

from sqlalchemy import BigInteger, Connection, Index, Integer, Table, event, text
from sqlmodel import Field, SQLModel


def _big(**options: Any) -> Any:
    """Discord's ids and our stamps overflow PostgreSQL's plain integer."""
    return Field(sa_type=BigInteger, **options)


def _fight_key() -> Any:
    """The fight that a row belongs to, and is deleted with."""
    return _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")


def _index_where_set(column: str) -> Index:
    index = Index(f"ix_fight_{column}", column)

    # Giving `postgresql_where` above would load that dialect, which takes 2 MiB even where only SQLite is used.
    @event.listens_for(index, "before_create")
    def leave_out_nulls(_: Index, connection: Connection, **__: Any) -> None:
        index.dialect_options[connection.dialect.name]["where"] = text(f"{column} IS NOT NULL")

    return index


class Fight(SQLModel, table=True):
    __table_args__ = (_index_where_set("due"), _index_where_set("ended_at"))

    id: int | None = Field(default=None, primary_key=True, sa_type=BigInteger().with_variant(Integer, "sqlite"))
    guild: int = _big(index=True)
    channel: int = _big(index=True)
    current_in: int | None = _big(unique=True)  # the channel, until a newer fight starts there
    head: int = _big()  # the latest step
    owed_stamp: int = _big()  # the latest step that needed a new public board
    posted_stamp: int = _big()  # the latest step whose board was posted
    given_up_stamp: int | None = _big()  # the latest step whose board the bot stopped trying to post
    due: int | None = _big()  # when its clock next has something to do
    clock_failures: int  # how many times in a row its clock has failed
    ended_at: int | None = _big()
    pruned: bool  # whether its undo history has been deleted
    size: int = _big()  # in bytes


class Step(SQLModel, table=True):
    """Who did what, and the state that it left. Steps are only ever appended."""

    fight: int = _fight_key()
    stamp: int = _big(primary_key=True)
    seat: int | None  # None for the bot
    is_move: bool  # false for such things as a roll of dice, after which a person has still missed what came before
    needs_board: bool  # whether the channel was to be told of it by a new board
    press: str | None  # a checksum of the button that made it
    entry: bytes  # what it adds to the log, as JSON
    state: bytes | None  # compressed, and None once it is pruned


class LoadedLog(SQLModel, table=True):
    """The log that came with a loaded export. It is one row, as writing a row a step would hold up other fights."""

    __tablename__ = "loaded_log"

    fight: int = _fight_key()
    steps: bytes  # a JSON list


class Seat(SQLModel, table=True):
    """The only place where a fight holds a Discord user's id."""

    __table_args__ = (Index("ix_seat_person", "person", "guild"),)

    fight: int = _fight_key()
    number: int = Field(primary_key=True)
    guild: int = _big()
    person: int | None = _big()  # None after /forget
    awaited: bool  # whether the fight is waiting for this seat


class Board(SQLModel, table=True):
    """A message that may still show an embed and buttons."""

    channel: int = _big(primary_key=True)
    message: int = _big(primary_key=True)
    guild: int = _big()
    stamp: int = _big()  # the step that it shows


class UnrecordedBoard(SQLModel, table=True):
    """A board that may be in the channel, though its message was never recorded."""

    __tablename__ = "unrecorded_board"

    channel: int = _big(primary_key=True)
    stamp: int = _big(primary_key=True)  # the one on its buttons
    guild: int = _big()


class Character(SQLModel, table=True):
    person: int = _big(primary_key=True)
    key: str = Field(primary_key=True)  # the name, without its case
    name: str
    system: str
    stats: str
    macros: str = Field(default="", sa_column_kwargs={"server_default": ""})


class Npc(SQLModel, table=True):
    """Kept apart from characters, so that a bestiary's names clash with no hero's, nor with another game's."""

    person: int = _big(primary_key=True)
    key: str = Field(primary_key=True)  # the name as it is searched for: no case, and no accents
    system: str = Field(primary_key=True)
    name: str
    stats: str
    macros: str


class Departure(SQLModel, table=True):
    """A server that the bot was removed from."""

    guild: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: int = _big()


def _table_of(model: type[SQLModel]) -> Table:
    """Queries use the tables and not the models, since a query through the ORM costs several times as much."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


metadata = SQLModel.metadata
fight = _table_of(Fight)
step = _table_of(Step)
loaded_log = _table_of(LoadedLog)
seat = _table_of(Seat)
board = _table_of(Board)
unrecorded_board = _table_of(UnrecordedBoard)
character = _table_of(Character)
npc = _table_of(Npc)
departure = _table_of(Departure)
