"""All that a request starts from, in one statement: who asks, what its key was used for, and the game.

That is one trip, and one snapshot: a request that sees its twin's change to the game also sees its twin's key.
"""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import FromClause, and_, bindparam, literal_column, select

from service.game.game import Game, Millis
from service.storage.request_keys import StoredRequest
from service.storage.rows import GAME, game_from
from service.storage.statement import Statement
from service.storage.store import Store
from service.storage.tables import games, request_keys, sessions, tokens
from service.storage.users import IS_THE_USER, User


class Found(NamedTuple):
    session: str | None = None
    name: str | None = None
    user: str | None = None
    admitted_at: Millis | None = None
    stored_request: StoredRequest | None = None
    game: Game | None = None


async def look_up(store: Store, who: str | User | None, key: str | None, game_id: str | None) -> Found:
    """`who` is the hash of a token, or a user."""
    if who is None and game_id is None:
        return Found()
    statement = _statement(isinstance(who, User), key is not None, game_id is not None)
    caller = who._asdict() if isinstance(who, User) else {"token": who}
    (row,) = await store.fetch(statement, **caller, key=key, id=game_id)
    stored_request = StoredRequest(*row[4:8]) if key is not None and row[4] else None
    game = game_from(row[-len(GAME) :]) if game_id is not None and row[-len(GAME)] else None
    return Found(row[0], row[1], row[2], row[3], stored_request, game)


@cache
def _statement(by_user: bool, with_key: bool, with_game: bool) -> Statement:
    columns: list[Any] = [*sessions.c["id", "name", "user", "admitted_at"]]
    source: FromClause = select(literal_column("1").label("one")).subquery()
    if by_user:
        source = source.outerjoin(sessions, IS_THE_USER)
    else:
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
