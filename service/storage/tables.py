"""The tables as the newest migration leaves them. Moments are milliseconds since 1970 UTC."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

_NUMBER = BigInteger().with_variant(Integer(), "sqlite")
_TIMED = text("deadline IS NOT NULL")

sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the token
    Column("created_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("number", _NUMBER, primary_key=True),  # the order of creation, since timestamps tie
    Column("id", Text, nullable=False),
    Column("creator", Text, nullable=False),
    Column("setup", Text, nullable=False),
    Column("players", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("played", Integer, nullable=False),
    Column("resets", BigInteger, nullable=False),
    Column("forfeit", Text),
    Column("proposal", Text),
    Column("rematch_id", Text),
    Column("deadline", BigInteger),
    Column("version", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Index("games_by_id", "id", unique=True),
    Index("games_by_deadline", "deadline", sqlite_where=_TIMED, postgresql_where=_TIMED),
)

memberships = Table(
    "memberships",
    metadata,
    Column("game_number", _NUMBER, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id"), primary_key=True),
    Column("status", Text, nullable=False),  # the game's, so that a filtered list is read straight off the index
    Index("memberships_by_session", "session_id", "status", "game_number"),
)
