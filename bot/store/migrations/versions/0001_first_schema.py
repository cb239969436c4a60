"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _big(name: str, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=nullable, autoincrement=False)


def _of_fight() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["fight"], ["fight.id"], ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "fight",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _big("guild"),
        _big("channel"),
        _big("current_in", nullable=True),
        _big("head"),
        _big("told"),
        _big("shown"),
        _big("due", nullable=True),
        _big("ended_at", nullable=True),
        sa.Column("pruned", sa.Boolean, nullable=False),
        _big("size"),
        sa.Column("awaited", sa.String, nullable=False),
        sa.UniqueConstraint("current_in"),
    )
    for column in ("guild", "channel"):
        op.create_index(f"ix_fight_{column}", "fight", [column])
    for column in ("due", "ended_at"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"ix_fight_{column}", "fight", [column], sqlite_where=is_set, postgresql_where=is_set)
    op.create_table(
        "step",
        _big("fight"),
        _big("stamp"),
        sa.Column("seat", sa.Integer),
        sa.Column("press", sa.String),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.Column("state", sa.LargeBinary),
        sa.PrimaryKeyConstraint("fight", "stamp"),
        _of_fight(),
    )
    op.create_table(
        "seat",
        _big("fight"),
        sa.Column("number", sa.Integer, nullable=False),
        _big("guild"),
        _big("person", nullable=True),
        sa.PrimaryKeyConstraint("fight", "number"),
        _of_fight(),
    )
    op.create_index("ix_seat_person", "seat", ["person", "guild"])
    op.create_table(
        "board",
        *map(_big, ("channel", "message", "guild", "stamp")),
        sa.PrimaryKeyConstraint("channel", "message"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "character",
        _big("person"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("key", "name", "system", "stats")),
        sa.PrimaryKeyConstraint("person", "key"),
    )
    op.create_table("departure", _big("guild"), _big("at"), sa.PrimaryKeyConstraint("guild"))
