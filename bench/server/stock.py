"""Fills a database with copies of the games and sessions that it has, in whichever format it has them."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from harness.databases import connect
from service.play.ids import hash_of

Row = Sequence[Any]

_QUOTED = '"{}"'.format


def id_of(game_id: str, copy: int) -> str:
    return hash_of(f"{game_id} {copy}")[:22]


def token_of(session_id: str, owner: int) -> str:
    return f"{session_id}-{owner}"


def multiply(url: str, copies: int, owner_of: Callable[[int], int] = lambda copy: copy) -> None:
    """Copies that have the same owner share their sessions. The originals stay."""
    on_sqlite = url.startswith("sqlite")
    with connect(url) as connection:
        has_tokens = connection.execute("SELECT version_num FROM alembic_version").fetchone()[0] != "0001"
        sessions = [session for (session,) in connection.execute("SELECT id FROM sessions")]
        game_ids = [game_id for (game_id,) in connection.execute("SELECT id FROM games")]
        (stride,) = connection.execute("SELECT max(number) FROM games").fetchone()

        def copies_of(table: str, wanted: Iterable[tuple[int, int]]) -> None:
            cursor = connection.execute(f"SELECT * FROM {table}")
            columns = [column[0] for column in cursor.description]
            patterns = [_Pattern(columns, row, [*sessions, *game_ids]) for row in cursor.fetchall()]

            def rows() -> Iterator[Row]:
                for copy, owner in wanted:
                    # As in the first release, a session's id is its token's hash.
                    ids = [hash_of(token_of(each, owner)) for each in sessions]
                    ids += [id_of(each, copy) for each in game_ids]
                    yield from (pattern.filled(ids, (copy + 1) * stride) for pattern in patterns)

            insert_rows(connection, f"{table} ({', '.join(map(_QUOTED, columns))})", rows())

        connection.execute("PRAGMA cache_size = -1000000" if on_sqlite else "SET session_replication_role = replica")
        connection.execute("BEGIN")
        owners = sorted(set(map(owner_of, range(copies))))
        for table in ("sessions", "tokens") if has_tokens else ("sessions",):
            copies_of(table, ((0, owner) for owner in owners))
        for table in ("games", "memberships"):
            copies_of(table, ((copy, owner_of(copy)) for copy in range(copies)))
        if not on_sqlite:
            connection.execute("SELECT setval(pg_get_serial_sequence('games', 'number'), max(number)) FROM games")
        connection.execute("COMMIT")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)" if on_sqlite else "VACUUM ANALYZE")


class _Pattern:
    """A row with gaps where it names a game or a session."""

    def __init__(self, columns: list[str], row: Row, ids: list[str]) -> None:
        values = dict(zip(columns, row, strict=True))
        if "token_hash" in values:
            values["token_hash"] = values["session_id"]
        any_id = re.compile("|".join(map(re.escape, ids)))
        self._row = list(values.values())
        self._numbers = [place for place, column in enumerate(columns) if column.endswith("number")]
        self._gaps = {
            place: any_id.sub(lambda found: f"{{{ids.index(found[0])}}}", value.replace("{", "{{").replace("}", "}}"))
            for place, value in enumerate(self._row)
            if isinstance(value, str) and any_id.search(value)
        }

    def filled(self, ids: list[str], offset: int) -> Row:
        row = self._row.copy()
        for place, gaps in self._gaps.items():
            row[place] = gaps.format(*ids)
        for place in self._numbers:
            row[place] += offset
        return row


def insert_rows(connection: Any, target: str, rows: Iterator[Row]) -> None:
    if isinstance(connection, sqlite3.Connection):
        while some := list(islice(rows, 10_000)):
            connection.executemany(f"INSERT INTO {target} VALUES ({','.join('?' * len(some[0]))})", some)
        return
    with connection.cursor().copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
