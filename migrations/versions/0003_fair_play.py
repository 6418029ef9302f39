"""Blocks, erasure, and a membership for each game that a session has left.

No game is rewritten, but each is read once, to find those that somebody has left.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

LEAVERS = {
    "sqlite": "json_each(games.state, '$.leavers') AS leaver",
    "postgresql": "json_array_elements_text(games.state::json -> 'leavers') AS leaver (value)",
}


def upgrade() -> None:
    # First, and not only for the name: a server of the last release that still runs can now touch no game.
    op.execute("ALTER TABLE games RENAME COLUMN held_until TO deadline_held_until")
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


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
