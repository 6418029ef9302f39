"""All that a request starts from, in one statement: who asks, what its key was used for, and the game.

That is one trip, and one snapshot: a request that sees its twin's change to the game also sees its twin's key.
"""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import FromClause, and_, bindparam, literal_column, select

from service.game.game import Game
from service.storage.request_keys import StoredRequest
from service.storage.rows import GAME, game_from
from service.storage.statement import Statement
from service.storage.store import Store
from service.storage.tables import games, request_keys, sessions, tokens


class Found(NamedTuple):
    session: str | None = None
    name: str | None = None
    stored_request: StoredRequest | None = None
    game: Game | None = None


async def look_up(store: Store, token: str | None, key: str | None, game_id: str | None) -> Found:
    if token is None and game_id is None:
        return Found()
    statement = _statement(key is not None, game_id is not None)
    (row,) = await store.fetch(statement, token=token, key=key, id=game_id)
    stored_request = StoredRequest(*row[2:6]) if key is not None and row[2] else None
    game = game_from(row[-len(GAME) :]) if game_id is not None and row[-len(GAME)] else None
    return Found(row[0], row[1], stored_request, game)


@cache
def _statement(with_key: bool, with_game: bool) -> Statement:
    columns: list[Any] = [sessions.c.id, sessions.c.name]
    source: FromClause = select(literal_column("1").label("one")).subquery()
    source = source.outerjoin(tokens, tokens.c.hash == bindparam("token"))
    source = source.outerjoin(sessions, sessions.c.id == tokens.c.session_id)
    if with_key:
        columns += request_keys.c[StoredRequest._fields]
        this_key = and_(request_keys.c.session_id == sessions.c.id, request_keys.c.hash == bindparam("key"))
        source = source.outerjoin(request_keys, this_key)
    if with_game:
        columns += GAME
        source = source.outerjoin(games, games.c.id == bindparam("id"))
    return Statement(select(*columns).select_from(source))
