"""Many games at once: a session's list, a tag's standings, and a leaderboard."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from service.competition.ratings import Category
from service.game.game import Summary
from service.game.results import Entrant, Table
from service.play import callers, clock, club_gate
from service.play.callers import Credential
from service.play.worker_pool import WorkerPool
from service.storage import games, memberships, ratings, sessions
from service.storage.memberships import Filter
from service.storage.ratings import Ranked
from service.storage.rows import summary_from
from service.storage.store import Store
from tictactoe.rules.marks import checked_label


class Page(NamedTuple):
    games: Iterator[Summary]
    """Each is made as it is asked for, which is work for the worker pool."""
    next_before: int | None
    reader: str | None


class Standings(NamedTuple):
    entrants: list[tuple[Entrant, str | None]]
    """Best first, with their names."""
    unfinished: int


class Lists:
    def __init__(self, store: Store, worker_pool: WorkerPool) -> None:
        self._store = store
        self._worker_pool = worker_pool

    async def page(self, credential: Credential, wanted: Filter, before: int | None, limit: int) -> Page:
        caller, _ = await callers.identify(self._store, credential)
        if caller is None:
            return Page(iter(()), None, None)
        rows, next_before = await memberships.page(self._store, caller.session, wanted, before, limit)
        return Page(map(summary_from, rows), next_before, caller.session)

    async def standings(self, credential: Credential, tag: str) -> Standings:
        caller, table = await callers.known_caller(self._store, credential), Table()
        checked_label(tag, "tag")
        async for rows in games.tagged(self._store, caller.session, tag):
            await self._worker_pool.run(partial(table.add, map(summary_from, rows)))
        names = await sessions.names(self._store, table.entrants)
        return Standings(
            [(each, _name(each, names.get(each.session))) for each in table.best_first()], table.unfinished
        )

    async def leaderboard(
        self, credential: Credential, category: Category, limit: int
    ) -> tuple[list[Ranked], Ranked | None]:
        """The best, and the caller's own place."""
        caller, _ = await callers.identify(self._store, credential)
        club = await club_gate.club_for(self._store, category.pool, caller and caller.session)
        best = await ratings.best(self._store, category, club, limit, now := clock.now())
        if caller is None:
            return best, None
        own = next((each for each in best if each.rated.session == caller.session), None)
        return best, own or await ratings.place_of(self._store, caller.session, category, club, now)


def _name(entrant: Entrant, own_name: str | None) -> str | None:
    """The one that the organiser gave; else the session's own, as it is now; else the one that it joined with."""
    seat = entrant.seat
    return seat.name if seat.name and not seat.has_own_name else own_name or seat.name
