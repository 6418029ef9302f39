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
    rename_wish()


def rename_wish() -> None:
    op.execute("ALTER TABLE games RENAME COLUMN wish TO seek")
    op.drop_index("games_by_wish")
    op.create_index("games_by_seek", "games", ["seek"], unique=True, **where_set("seek"))


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
