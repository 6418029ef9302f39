"""Each session's own notes on games."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import orjson
from sqlalchemy import and_, bindparam, insert, select, update

from service.game.game import Game, Millis
from service.storage.rows import GAME, game_from
from service.storage.statement import Statement, among, given, limited
from service.storage.store import Store
from service.storage.tables import games, notes
from service.storage.write import Step, Write
from tictactoe.records.notes import Line

_this_game = games.c.id == bindparam("id")
_of_session = notes.c.session_id == bindparam("session")
_these = and_(_of_session, notes.c.game_number == select(games.c.number).where(_this_game).scalar_subquery())
_WRITTEN = ("version", "lines", "updated_at")

_LOAD = Statement(select(notes.c.version, notes.c.lines).where(_these))
_WITH_GAMES = Statement(
    select(notes.c.version, notes.c.lines, *GAME)
    .outerjoin_from(games, notes, and_(notes.c.game_number == games.c.number, _of_session))
    .where(among(games.c.id))
    .order_by(games.c.number.desc())
)
_NOTED = Statement(
    limited(
        select(games.c.number, games.c.id)
        .join_from(notes, games)
        .where(_of_session, notes.c.game_number > bindparam("after"))
        .order_by(notes.c.game_number)
    )
)
_ADD = Statement(
    insert(notes).from_select(
        ["game_number", "session_id", *_WRITTEN],
        select(
            games.c.number, bindparam("session"), *(bindparam(name, type_=notes.c[name].type) for name in _WRITTEN)
        ).where(_this_game),
    ),
    must_match=True,
)
_CHANGE = Statement(
    update(notes).where(_these, notes.c.version == bindparam("seen")).values(given(*_WRITTEN)), must_match=True
)


class Notes(NamedTuple):
    version: int = 0
    """0 until they are first written. Emptied notes keep counting, so that no version comes twice."""
    json: str = "[]"

    @classmethod
    def of(cls, version: int, lines: Sequence[Line]) -> "Notes":
        return cls(version, orjson.dumps([{"moves": moves, "comment": comment} for moves, comment in lines]).decode())

    @property
    def is_empty(self) -> bool:
        return self.json == "[]"

    def lines(self) -> tuple[Line, ...]:
        return tuple(Line(tuple(line["moves"]), line["comment"]) for line in orjson.loads(self.json))


async def load(store: Store, session: str, game_id: str) -> Notes:
    rows = await store.scan(_LOAD, session=session, id=game_id)
    return Notes(*rows[0]) if rows else Notes()


async def with_games(store: Store, session: str, game_ids: Collection[str]) -> list[tuple[Callable[[], Game], Notes]]:
    """Newest first. Building each game is left to the worker pool."""
    rows = await store.scan_among(_WITH_GAMES, game_ids, session=session)
    return [(partial(game_from, row[2:]), Notes(*row[:2]) if row[0] else Notes()) for row in rows]


async def noted_games(store: Store, session: str, at_once: int) -> AsyncIterator[list[str]]:
    after = 0
    while rows := await store.scan(_NOTED, session=session, after=after, limit=at_once):
        yield [game_id for _, game_id in rows]
        after = rows[-1][0]


def save(session: str, game_id: str, new: Notes, now: Millis) -> Write:
    """Refused unless the stored version is the one before, and the game is there."""
    values = {"session": session, "id": game_id, "version": new.version, "lines": new.json, "updated_at": now}
    step = (_CHANGE, values | {"seen": new.version - 1}) if new.version > 1 else (_ADD, values)
    return Write([Step(*step, session + game_id)])
