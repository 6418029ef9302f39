"""The tables as the newest migration leaves them. Moments are milliseconds since 1970 UTC."""

from typing import Any

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

_NUMBER = BigInteger().with_variant(Integer(), "sqlite")


def _where_set(column: str) -> dict[str, Any]:
    """For an index that leaves out the many rows to which its column does not apply."""
    return dict.fromkeys(("sqlite_where", "postgresql_where"), text(f"{column} IS NOT NULL"))


sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("name", Text),
    # Its record. Counted here, since adding up its games would cost ever more, and they may be deleted.
    *(
        Column(f"{opponents}_{result}", BigInteger, nullable=False, server_default="0")
        for opponents in ("people", "bots")
        for result in ("won", "drawn", "lost")
    ),
    Column("challenges", Text),  # who may send it one; null for anyone
    # Grows with each challenge to it and each block by it, so that their caps hold in a race.
    Column("inbox_version", BigInteger, nullable=False, server_default="0"),
    Column("alias", Text),  # while it is being erased: the made-up id that takes its place
    Column("user", Text),  # of another system
    Column("issuer", Text),  # of that user; empty for one of the operator's own back end
    Column("admitted_at", BigInteger),  # to a closed server
    Index("sessions_by_user", "user", "issuer", unique=True, **_where_set('"user"')),
    Column("seats_due_at", BigInteger),  # after a change of its name: when its seats are to be checked
    Index("sessions_by_seats_due", "seats_due_at", **_where_set("seats_due_at")),
    Index("sessions_by_alias", "alias", **_where_set("alias")),
)

blocks = Table(
    "blocks",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("blocked_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Index("blocks_by_blocked", "blocked_id"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("token_hash", Text, key="hash", primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("label", Text),
    Index("tokens_by_session", "session_id"),
)

links = Table(
    "links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    # The token that made it, if any, so that a device which is signed out cannot come back by a link that it kept.
    Column("token", Text, ForeignKey("tokens.hash", ondelete="CASCADE")),
    Column("expires_at", BigInteger, nullable=False),
    Index("links_by_session", "session_id"),
    Index("links_by_token", "token"),
    Index("links_by_expiry", "expires_at"),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("hash", Text, nullable=False),
    Column("token", Text),  # that made it, and that may sign itself out without harm to it
    Index("recovery_codes_by_hash", "hash", unique=True),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
    Index("sign_ins_by_expiry", "expires_at"),
)

request_keys = Table(
    "request_keys",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("hash", Text, primary_key=True),  # of the Idempotency-Key
    Column("request", Text, nullable=False),  # a hash of what was asked under it
    Column("game_id", Text, nullable=False),  # or the tournament's
    Column("effect", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index("request_keys_by_expiry", "expires_at"),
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
    Column("ending", Text),
    Column("proposal", Text),
    Column("rematch_id", Text),
    Column("deadline", BigInteger),
    Column("version", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    # These two are never null, but SQLite cannot be told so once a column exists.
    Column("state", Text),
    Column("played_at", Text),
    Column("tag", Text),
    Column("seek", Text),  # what a match that waits for its second player asked for
    Column("turn_began_at", _NUMBER),  # null if that was at its last change
    Column("deadline_held_until", BigInteger),
    Column("tournament_id", Text),
    Column("counted", Text),  # what its ending did to records and ratings, if an organiser can overrule it
    Column("origin", Text),  # what its record said, if it was imported
    Index("games_by_id", "id", unique=True),
    Index("games_by_deadline", "deadline", **_where_set("deadline")),
    Index("games_by_tag", "creator", "tag", "number", **_where_set("tag")),
    # Of two who open a match for the same seek at once, one fails here, and then finds the other.
    Index("games_by_seek", "seek", unique=True, **_where_set("seek")),
)

memberships = Table(
    "memberships",
    metadata,
    Column("game_number", _NUMBER, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id"), primary_key=True),
    # The game's, so that a filtered list is read straight off the index; or "left", for a game that is on no list.
    Column("status", Text, nullable=False),
    Column("attention", Integer),  # 2 if the game needs this session; else 1 if it is unfinished and has another
    # What a search asks of the game, so that it reads nothing but the index.
    Column("day", Integer),  # counted as by date.toordinal
    Column("variant", Text),
    Column("names", Text),  # folded, a line each
    Index("memberships_by_session", "session_id", "status", "game_number", "day", "variant", "names"),
    Index("memberships_by_attention", "session_id", "attention", "game_number", **_where_set("attention")),
)

notes = Table(
    "notes",
    metadata,
    Column("game_number", _NUMBER, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("lines", Text, nullable=False),
    Index("notes_by_session", "session_id", "game_number"),
)

imports = Table(
    "imports",
    metadata,
    Column(
        "game_number", _NUMBER, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("session_id", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("copy", Text, nullable=False),  # empty for a game of a collection, so that two imports cannot both add it
    Column("batch", Text),  # the request that brought that collection
    Index("imports_by_fingerprint", "session_id", "fingerprint", "copy", unique=True),
)

ratings = Table(
    "ratings",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("category", Text, primary_key=True),
    *(Column(name, Double, nullable=False) for name in ("value", "deviation", "volatility", "low_estimate")),
    Column("games", BigInteger, nullable=False),
    Column("idle_at", BigInteger),
    Column("established", Integer, nullable=False, server_default="0"),  # 1 unless it is provisional
    Column("version", BigInteger, nullable=False, server_default="1"),
    Index("ratings_by_rank", "category", "established", "low_estimate", "session_id"),
    Index("ratings_by_idleness", "idle_at", **_where_set("idle_at")),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("number", _NUMBER, primary_key=True),
    Column("id", Text, nullable=False),
    Column("version", BigInteger, nullable=False),  # it grows with each result too
    Column("revision", BigInteger, nullable=False, server_default="1"),  # and this only with its own changes
    Column("due_at", _NUMBER),  # 1 from any change until it is seen to need no new game or round yet
    Column("updated_at", BigInteger, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("stage", "overview", "entrants", "openings")),
    Index("tournaments_by_id", "id", unique=True),
    Index("tournaments_due", "due_at", **_where_set("due_at")),
)

rounds = Table(
    "rounds",
    metadata,
    Column("tournament_number", _NUMBER, ForeignKey("tournaments.number", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("revision", BigInteger, nullable=False),  # the tournament's, when this row was written
    Column("pairings", Text, nullable=False),
)

# A tournament's organiser and entrants.
participations = Table(
    "participations",
    metadata,
    Column("tournament_number", _NUMBER, ForeignKey("tournaments.number", ondelete="CASCADE"), primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id"), primary_key=True),
    Index("participations_by_session", "session_id", "tournament_number"),
)

# Written with the ending of a tournament's game, and kept if that game is deleted.
results = Table(
    "results",
    metadata,
    Column("tournament_number", _NUMBER, ForeignKey("tournaments.number", ondelete="CASCADE"), primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("session_id", Text, primary_key=True),
    Column("result", Text),  # null if the game is void
    Column("version", BigInteger, nullable=False, server_default="1"),  # the tournament's, when this row was written
    Column("part", Text, nullable=False, server_default="played"),
    Index("results_by_version", "tournament_number", "version"),
)

# Each is written with its change, and deleted once it is delivered.
webhook_events = Table(
    "webhook_events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("type", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
    Index("webhook_events_by_due", "due_at"),
)

# One that has ended keeps only its id and version, so that its pool stays closed.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("owner", Text, ForeignKey("sessions.id")),
    Column("invite", Text),
    Column("version", BigInteger, nullable=False),  # it grows with each new member, name and invite
    Index("clubs_by_owner", "owner"),
)

club_members = Table(
    "club_members",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id"), primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id"), primary_key=True),
    Column("name", Text),
    Column("joined_in", BigInteger, nullable=False),  # the club's version then, which orders its members
    Column("has_own_name", Integer, nullable=False, server_default="0"),  # 1 if the name came from the session
    Index("club_members_by_session", "session_id"),
)

club_tournaments = Table(
    "club_tournaments",
    metadata,
    Column("tournament_number", _NUMBER, ForeignKey("tournaments.number", ondelete="CASCADE"), primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False),
    Index("club_tournaments_by_club", "club_id", "tournament_number"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("single", Integer, primary_key=True, autoincrement=False),  # there is one row
    Column("beat_at", BigInteger, nullable=False),
)

# The last commits' news, for SQLite's other processes. PostgreSQL has NOTIFY.
notices = Table(
    "notices",
    metadata,
    Column("number", _NUMBER, primary_key=True),
    Column("origin", Text, nullable=False),
    Column("news", Text, nullable=False),
)
