"""Which sessions have which games, and the lists that are read from that."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, text, union_all, update

from service.game.game import Game
from service.game.standing import Status
from service.storage.rows import COLUMNS, game_from
from service.storage.statement import Statement, limited
from service.storage.store import Store
from service.storage.tables import games, memberships
from service.storage.write import Step

LAST_NUMBER = 2**63 - 1

_this_game = games.c.id == bindparam("id")

_ADD = Statement(
    insert(memberships).from_select(
        ["game_number", "session_id", "status"],
        select(games.c.number, bindparam("session"), bindparam("status")).where(_this_game),
    )
)
_CHANGE = Statement(
    update(memberships)
    .where(memberships.c.game_number == select(games.c.number).where(_this_game).scalar_subquery())
    .values(status=bindparam("status"))
)


class Page(NamedTuple):
    games: list[Game]
    next_before: int | None


def steps(before: Game | None, after: Game) -> list[Step]:
    values = {"id": after.id, "status": after.status.value}
    changed = [Step(_CHANGE, values)] if before and before.status is not after.status else []
    joined = after.members - before.members if before else after.members
    return changed + [Step(_ADD, values | {"session": session}) for session in joined]


async def page(store: Store, session: str, status: Status | None, before: int | None, limit: int) -> Page:
    before = LAST_NUMBER if before is None else before
    rows = await store.fetch(_page(status), session=session, before=before, limit=limit + 1)
    return Page([game_from(row[1:]) for row in rows[:limit]], rows[limit - 1][0] if len(rows) > limit else None)


@cache
def _page(status: Status | None) -> Statement:
    """A session's newest games. Each status is one short run of the index, however many games the session has."""
    runs = [
        limited(
            select(memberships.c.game_number)
            .where(
                memberships.c.session_id == bindparam("session"),
                memberships.c.status == text(f"'{each}'"),
                memberships.c.game_number < bindparam("before"),
            )
            .order_by(memberships.c.game_number.desc())
        ).subquery()
        for each in ([status] if status else Status)
    ]
    merged = union_all(*map(select, runs)).subquery()
    newest = limited(select(merged.c.game_number).order_by(merged.c.game_number.desc())).subquery()
    return Statement(
        select(games.c.number, *games.c[COLUMNS])
        .join_from(newest, games, games.c.number == newest.c.game_number)
        .order_by(newest.c.game_number.desc())
    )
