"""Users, clubs, webhooks and notes; and every game in one format.

A column is renamed in each table whose meaning changes, so that a server of the last release that still runs fails
there, and writes nothing.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    add_ways_in()
    rename_wish()


def rename_wish() -> None:
    op.execute("ALTER TABLE games RENAME COLUMN wish TO seek")
    op.drop_index("games_by_wish")
    op.create_index("games_by_seek", "games", ["seek"], unique=True, **where_set("seek"))


def add_ways_in() -> None:
    for name, kind in (("user", sa.Text), ("issuer", sa.Text), ("admitted_at", sa.BigInteger)):
        op.add_column("sessions", sa.Column(name, kind))
    op.create_index("sessions_by_user", "sessions", ["user", "issuer"], unique=True, **where_set('"user"'))
    op.add_column("tokens", sa.Column("label", sa.Text))

    old_links = "SELECT links.hash, session_id, token, expires_at FROM links JOIN tokens ON tokens.hash = token"
    kept = [row._asdict() for row in op.get_bind().execute(sa.text(old_links))]
    op.drop_table("links")
    links = op.create_table(
        "links",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, cascade("sessions.id"), nullable=False),
        sa.Column("token", sa.Text, cascade("tokens.hash")),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.bulk_insert(links, kept)
    for name, column in (("session", "session_id"), ("token", "token"), ("expiry", "expires_at")):
        op.create_index(f"links_by_{name}", "links", [column])

    op.create_table(
        "recovery_codes",
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("token", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_index("recovery_codes_by_hash", "recovery_codes", ["hash"], unique=True)
    op.create_table(
        "sign_ins",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("sign_ins_by_expiry", "sign_ins", ["expires_at"])


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
