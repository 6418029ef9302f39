"""Tokens, links, records, request keys, clocks, tags, matches and notices.

No game is rewritten: the time goes into marking the open games between sessions. A session keeps its id, which until
now was also the hash of its one token: a hash is no credential, and says nothing of 256 random bits.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

SESSION_OF_SEAT = {
    "sqlite": "json_extract(games.players, '$[' || ({seat}) || '].session')",
    "postgresql": "games.players::json -> ({seat})::int ->> 'session'",
}
SEAT_TO_MOVE = {
    "sqlite": "games.played % json_array_length(games.players)",
    "postgresql": "mod(games.played, json_array_length(games.players::json))",
}
SEATS_TO_CONSENT = {
    "sqlite": "json_each(games.proposal, '$.waiting_for') AS awaited",
    "postgresql": "json_array_elements_text(games.proposal::json -> 'waiting_for') AS awaited (value)",
}


def upgrade() -> None:
    # First, and not only for the name: a server of the last release that still runs can now touch no game.
    op.execute("ALTER TABLE games RENAME COLUMN forfeit TO ending")
    add_identity()
    extend_games()
    mark_attention()
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO heartbeat (id, beat_at) VALUES (1, 0)")
    op.create_table(
        "notices",
        sa.Column("number", NUMBER, primary_key=True),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("news", sa.Text, nullable=False),
    )


def add_identity() -> None:
    op.add_column("sessions", sa.Column("name", sa.Text))
    for opponents in ("people", "bots"):
        for result in ("won", "drawn", "lost"):
            counter = sa.Column(f"{opponents}_{result}", sa.BigInteger, nullable=False, server_default="0")
            op.add_column("sessions", counter)
    # PostgreSQL checks a foreign key far faster over a full table than row by row; SQLite cannot add one later.
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=on_sqlite, nullable=False),
        sa.Column("session_id", sa.Text, *([cascade("sessions.id")] if on_sqlite else []), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO tokens (hash, session_id, created_at) SELECT id, id, created_at FROM sessions")
    if not on_sqlite:
        op.create_primary_key(None, "tokens", ["hash"])
        op.create_foreign_key(None, "tokens", "sessions", ["session_id"], ["id"], ondelete="CASCADE")
    op.create_index("tokens_by_session", "tokens", ["session_id"])
    op.create_table(
        "links",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("token", sa.Text, cascade("tokens.hash"), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("links_by_token", "links", ["token"])
    op.create_index("links_by_expiry", "links", ["expires_at"])
    op.create_table(
        "request_keys",
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("effect", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("request_keys_by_expiry", "request_keys", ["expires_at"])


def extend_games() -> None:
    for name in ("state", "played_at", "tag", "wish"):
        op.add_column("games", sa.Column(name, sa.Text))
    op.add_column("games", sa.Column("pauses", sa.Integer))
    op.add_column("games", sa.Column("held_until", sa.BigInteger))
    op.create_index("games_by_tag", "games", ["creator", "tag", "number"], **where_set("tag"))
    op.create_index("games_by_wish", "games", ["wish"], unique=True, **where_set("wish"))


def mark_attention() -> None:
    """Only games between sessions are touched, and of the finished ones only those with a proposal."""
    dialect = op.get_bind().dialect.name
    mover = SESSION_OF_SEAT[dialect].format(seat=SEAT_TO_MOVE[dialect])
    consenter = SESSION_OF_SEAT[dialect].format(seat="awaited.value")
    op.add_column("memberships", sa.Column("attention", sa.Integer))
    op.execute(f"""
        UPDATE memberships SET attention = (
            SELECT CASE WHEN memberships.status = 'playing' AND {mover} = memberships.session_id THEN 2 ELSE 1 END
            FROM games WHERE games.number = memberships.game_number
        )
        WHERE status <> 'finished' AND EXISTS (
            SELECT 1 FROM memberships AS other
            WHERE other.game_number = memberships.game_number AND other.session_id <> memberships.session_id
        )
    """)
    op.execute(f"""
        UPDATE memberships SET attention = 2
        WHERE (game_number, session_id) IN (
            SELECT games.number, {consenter} FROM games, {SEATS_TO_CONSENT[dialect]} WHERE games.proposal IS NOT NULL
        )
    """)
    columns = ["session_id", "attention", "game_number"]
    op.create_index("memberships_by_attention", "memberships", columns, **where_set("attention"))


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
