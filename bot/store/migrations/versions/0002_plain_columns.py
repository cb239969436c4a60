"""Give each fact a column or a table of its own, count a clock's failures, and keep macros and NPCs."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # SQLite alters these tables in place. Alembic's batch mode would drop `fight`, and every step along with it.
    op.alter_column("fight", "told", new_column_name="owed_stamp")
    op.alter_column("fight", "shown", new_column_name="posted_stamp")
    op.add_column("fight", sa.Column("given_up_stamp", sa.BigInteger))
    op.add_column("fight", sa.Column("clock_failures", sa.Integer, nullable=False, server_default="0"))
    op.add_column("step", sa.Column("is_move", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("step", sa.Column("needs_board", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("character", sa.Column("macros", sa.String, nullable=False, server_default=""))
    op.create_table(
        "npc",
        sa.Column("person", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("key", "system", "name", "stats", "macros")),
        sa.PrimaryKeyConstraint("person", "key", "system"),
    )
    _move_awaited_seats()
    _move_unrecorded_boards()
    _move_loaded_logs()


def _move_awaited_seats() -> None:
    """They were text on the fight, such as ",1,3,"."""
    op.add_column("seat", sa.Column("awaited", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE seat SET awaited = TRUE FROM fight "
        "WHERE fight.id = seat.fight AND fight.awaited LIKE '%,' || CAST(seat.number AS TEXT) || ',%'"
    )
    op.drop_column("fight", "awaited")


def _move_unrecorded_boards() -> None:
    """They were boards with a negative message id."""
    op.create_table(
        "unrecorded_board",
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("channel", "stamp", "guild")),
        sa.PrimaryKeyConstraint("channel", "stamp"),
    )
    op.execute("INSERT INTO unrecorded_board SELECT channel, stamp, guild FROM board WHERE message < 0")
    op.execute("DELETE FROM board WHERE message < 0")


def _move_loaded_logs() -> None:
    """Each was a step with the stamp 0."""
    op.create_table(
        "loaded_log",
        sa.Column("fight", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("steps", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["fight"], ["fight.id"], ondelete="CASCADE"),
    )
    op.execute("INSERT INTO loaded_log SELECT fight, entry FROM step WHERE stamp = 0")
    op.execute("DELETE FROM step WHERE stamp = 0")
