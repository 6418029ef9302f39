"""Sessions, games, and who is in which."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# Only a key declared INTEGER numbers itself in SQLite, where that type has 64 bits anyway.
NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("number", NUMBER, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("resets", sa.BigInteger, nullable=False),
        sa.Column("forfeit", sa.Text),
        sa.Column("proposal", sa.Text),
        sa.Column("rematch_id", sa.Text),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
    )
    op.create_index("games_by_id", "games", ["id"], unique=True)
    timed = sa.text("deadline IS NOT NULL")
    op.create_index("games_by_deadline", "games", ["deadline"], sqlite_where=timed, postgresql_where=timed)
    op.create_table(
        "memberships",
        sa.Column("game_number", NUMBER, sa.ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=True),
        sa.Column("status", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("memberships_by_session", "memberships", ["session_id", "status", "game_number"])
