"""Blocks, erasure, ratings, tournaments, and a membership for each game that a session has left.

No game is rewritten, but each is read once, to find those that somebody has left.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

LEAVERS = {
    "sqlite": "json_each(games.state, '$.leavers') AS leaver",
    "postgresql": "json_array_elements_text(games.state::json -> 'leavers') AS leaver (value)",
}


def upgrade() -> None:
    # First, and not only for the name: a server of the last release that still runs can now touch no game.
    op.execute("ALTER TABLE games RENAME COLUMN held_until TO deadline_held_until")
    add_privacy()
    add_ratings()
    add_tournaments()


def add_privacy() -> None:
    op.add_column("sessions", sa.Column("challenges", sa.Text))
    op.add_column("sessions", sa.Column("inbox_version", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("sessions", sa.Column("alias", sa.Text))
    op.create_index("sessions_by_alias", "sessions", ["alias"], **where_set("alias"))
    op.create_table(
        "blocks",
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("blocked_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("blocks_by_blocked", "blocks", ["blocked_id"])
    op.execute(f"""
        INSERT INTO memberships (game_number, session_id, status)
        SELECT games.number, leaver.value, 'left' FROM games, {LEAVERS[op.get_bind().dialect.name]}
        WHERE games.state LIKE '%"leavers":["%' AND EXISTS (SELECT 1 FROM sessions WHERE sessions.id = leaver.value)
    """)


def add_ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("category", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("value", "deviation", "volatility", "lower_bound")),
        sa.Column("games", sa.BigInteger, nullable=False),
        sa.Column("idle_at", sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("ratings_by_rank", "ratings", ["category", "lower_bound", "session_id"])
    op.create_index("ratings_by_idleness", "ratings", ["idle_at"], **where_set("idle_at"))


def add_tournaments() -> None:
    op.add_column("games", sa.Column("tournament_id", sa.Text))
    op.create_table(
        "tournaments",
        sa.Column("number", NUMBER, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("due", sa.Integer),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("stage", "overview", "entrants", "pairings")),
    )
    op.create_index("tournaments_by_id", "tournaments", ["id"], unique=True)
    op.create_index("tournaments_due", "tournaments", ["due"], **where_set("due"))
    op.create_table(
        "participations",
        sa.Column("tournament_number", NUMBER, cascade("tournaments.number"), primary_key=True),
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("participations_by_session", "participations", ["session_id", "tournament_number"])
    op.create_table(
        "results",
        sa.Column("tournament_number", NUMBER, cascade("tournaments.number"), primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, primary_key=True),
        sa.Column("result", sa.Text),
        sqlite_with_rowid=False,
    )


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
