"""What each session has imported, so that a collection which is sent again adds only its new games."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select

from service.game.game import Game
from service.storage.statement import Statement, among
from service.storage.store import Store
from service.storage.tables import games, imports
from service.storage.write import Step, Write

_GIVEN = ("session_id", "fingerprint", "copy", "batch")

_FIND = Statement(
    select(imports.c.fingerprint, games.c.id, imports.c.batch)
    .join_from(imports, games)
    .where(imports.c.session_id == bindparam("session"), among(imports.c.fingerprint))
    .order_by(imports.c.copy.desc())
)
_ADD = Statement(
    insert(imports).from_select(
        ["game_number", *_GIVEN],
        select(games.c.number, *(bindparam(name, type_=imports.c[name].type) for name in _GIVEN)).where(
            games.c.id == bindparam("id")
        ),
    )
)


class Imported(NamedTuple):
    game_id: str
    batch: str | None


async def find(store: Store, session: str, fingerprints: Collection[str]) -> dict[str, Imported]:
    rows = await store.scan_among(_FIND, fingerprints, session=session)
    return {fingerprint: Imported(game_id, batch) for fingerprint, game_id, batch in rows}


def add(game: Game, fingerprint: str, batch: str | None = None) -> Write:
    """In a batch, it is refused if any batch has brought the session this game. Alone, a game may come twice."""
    values = {"session_id": game.creator, "fingerprint": fingerprint, "copy": "" if batch else game.id, "batch": batch}
    return Write([Step(_ADD, values | {"id": game.id}, game.creator + fingerprint)])
