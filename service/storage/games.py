"""Games: reading one, and the writes that add, change and delete one."""

from sqlalchemy import bindparam, delete, insert, select, update

from service.game.game import Game, Millis
from service.storage import memberships
from service.storage.rows import CHANGING_COLUMNS, COLUMNS, changing_row, game_from, whole_row
from service.storage.statement import Statement, given, limited
from service.storage.store import Store
from service.storage.tables import games
from service.storage.write import Claim, News, Step, Write

_this_game = games.c.id == bindparam("id")
_unchanged = select(games.c.number).where(_this_game, games.c.version == bindparam("old_version"))
# Waiting for a game that another process holds would hold up the rest of the batch.
_claimed = games.c.number == _unchanged.with_for_update(skip_locked=True).correlate(None).scalar_subquery()

_LOAD = Statement(select(*games.c[COLUMNS]).where(_this_game))
_OVERDUE = Statement(limited(select(games.c.id).where(games.c.deadline <= bindparam("now")).order_by(games.c.deadline)))
_UNCHANGED = Statement(_unchanged)
_ADD = Statement(insert(games).values(given(*COLUMNS)).inline())
_CHANGE = Statement(update(games).where(_claimed).values(given(*CHANGING_COLUMNS)))
_DELETE = Statement(delete(games).where(_claimed))


async def load(store: Store, game_id: str) -> Game | None:
    rows = await store.fetch(_LOAD, id=game_id)
    return game_from(rows[0]) if rows else None


async def overdue(store: Store, now: Millis, limit: int) -> list[str]:
    return [game_id for (game_id,) in await store.fetch(_OVERDUE, now=now, limit=limit)]


def add(game: Game) -> Write:
    return Write([Step(_ADD, whole_row(game)), *memberships.steps(None, game)])


def change(before: Game, after: Game) -> Write:
    """Refused unless `before` is still the stored version."""
    claim = Claim(_CHANGE, changing_row(after) | {"old_version": before.version}, _UNCHANGED)
    return Write(memberships.steps(before, after), claim, [News(after.id, after)])


def remove(game: Game) -> Write:
    return Write((), Claim(_DELETE, {"id": game.id, "old_version": game.version}, _UNCHANGED), [News(game.id, None)])
