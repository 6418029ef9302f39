"""Pairs strangers who ask for the same game.

Each waiting game has a seek of its own, which the database keeps unique: hashes of its pool and its terms, and a
number if that is taken. Two who ask at once choose the same, so one of them fails and then finds the other.
"""

import math
from dataclasses import replace

from service.competition.ratings import Category
from service.game import errors, seats, timing
from service.game.game import Game, Millis
from service.game.setup import Kind, Setup, WantedPlayer, checked_players
from service.play import callers, clock, club_gate, ids
from service.play.attempts import Answer, Asker, Attempts, Effect, Plan
from service.play.callers import Caller, Credential
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.storage import blocks, games, ratings
from service.storage.store import Store
from tictactoe.errors import InvalidRequest
from tictactoe.rules.standing import Status

WIDEST_GAP = 300
PATIENCE_MS = 20_000
"""After which a rated match takes any gap."""
MOST_TERMS_LISTED = 100

_MOST_WAITING = 100
_SEEK_LENGTH = 64


class Matches:
    def __init__(self, store: Store, attempts: Attempts, repository: GameRepository) -> None:
        self._store = store
        self._attempts = attempts
        self._repository = repository
        self._seeks = KeyedLocks()

    async def find(self, asker: Asker, setup: Setup, known_id: str | None, gap: int | None = None) -> Answer:
        """`known_id` is the game that the caller was last told to wait in, which may have started since."""
        setup, waiting_since = replace(setup, is_match=True), clock.now()
        seek = _seek_of(setup)

        async def plan(caller: Caller, _: Game | None) -> Plan:
            nonlocal waiting_since
            while True:
                waiting = await self._waiting_for(seek)
                # Read second, or it could start between the two reads and be missed by both.
                if known := await self._started(known_id, caller.session, seek):
                    return Plan(known, known)
                own = next((game for game in waiting if game.creator == caller.session), None)
                waiting_since = min(waiting_since, own.created_at if own else waiting_since)
                others = [game for game in waiting if game is not own]
                partner = await self._partner_among(others, caller.session, setup, gap, waiting_since)
                if partner is None and own:
                    return Plan(own, replace(own, rating_gap=gap))  # storing it anew moves its deadline
                if partner is None:
                    opened = _opened(caller, setup, _free_seek(seek, waiting))
                    return Plan(None, replace(opened, rating_gap=gap), Effect.CREATED)
                if own and not await self._repository.remove(own):
                    if known := await self._started(own.id, caller.session, seek):
                        return Plan(known, known)
                    continue
                free = next(seat for seat, player in enumerate(partner.players) if not player.joined)
                return Plan(partner, seats.join(partner, free, caller.session, caller.name))

        # Of a crowd that all went for the one waiting game, only one would get it in each round.
        async with self._seeks.at(seek):
            return await self._attempts.carry_out(asker, None, plan, admit=True)

    async def waiting(self, credential: Credential, pool: str | None) -> list[tuple[Setup, int]]:
        """Each set of terms with how many wait on it, the most wanted first."""
        caller, _ = await callers.identify(self._store, credential)
        await club_gate.club_for(self._store, pool, caller and caller.session)
        return await games.seeks(self._store, _prefix_of(pool), _SEEK_LENGTH, clock.now(), MOST_TERMS_LISTED)

    async def _waiting_for(self, seek: str) -> list[Game]:
        while True:
            waiting = await games.waiting_for(self._store, seek, _MOST_WAITING)
            if all([await self._repository.is_up_to_date(game) for game in waiting]):
                return waiting

    async def _started(self, game_id: str | None, session: str, seek: str) -> Game | None:
        game = await self._repository.load(game_id) if game_id else None
        if game is None or not game.seats_of(session):
            return None
        if not game.setup.is_match or _seek_of(game.setup) != seek:
            message = "That game_id is not of a match on these terms: send the id that this request gave you, or none."
            raise InvalidRequest(message, "game_id")
        return None if game.status is Status.WAITING else game

    async def _partner_among(
        self, waiting: list[Game], session: str, setup: Setup, gap: int | None, since: Millis
    ) -> Game | None:
        """The nearest in rating; of equals, whoever has waited longest."""
        now, gaps = clock.now(), {game.id: 0 for game in waiting}
        if waiting and (setup.rated or gap is not None or any(game.rating_gap is not None for game in waiting)):
            own = await self._rating_of(session, setup)
            gaps = {game.id: abs(await self._rating_of(game.creator, setup) - own) for game in waiting}
        for game in sorted(waiting, key=lambda game: (gaps[game.id], game.created_at)):
            usual = _usual_gap(setup, now - min(since, game.created_at))
            is_near_enough = all(gaps[game.id] <= (usual if most is None else most) for most in (gap, game.rating_gap))
            if is_near_enough and not await blocks.between(self._store, session, game.creator):
                return game
        return None

    async def _rating_of(self, session: str, setup: Setup) -> int:
        rated = await ratings.load(self._store, session, Category(setup.grid, setup.pool), clock.now())
        return round(rated.rating.value)


def _usual_gap(setup: Setup, waited_ms: int) -> float:
    """For one who has named none. Two who need not ask again would never come to meet by waiting."""
    asks_again = timing.match_seconds(setup) == timing.MATCH_SECONDS
    return WIDEST_GAP if setup.rated and asks_again and waited_ms < PATIENCE_MS else math.inf


def _prefix_of(pool: str | None) -> str:
    return ids.hash_of(pool or "")


def _seek_of(setup: Setup) -> str:
    grid = setup.grid
    board = (grid.rows, grid.columns, grid.win_length, grid.variant, setup.opening)
    terms = (*board, *(setup.clock or ()), setup.move_seconds, setup.rated)
    return _prefix_of(setup.pool) + ids.hash_of(" ".join(map(str, terms)))


def _free_seek(seek: str, waiting: list[Game]) -> str:
    taken = {game.seek for game in waiting}
    for number in range(_MOST_WAITING):
        if (numbered := f"{seek}{number or ''}") not in taken:
            return numbered
    raise errors.Busy("Too many are waiting for this game who cannot play each other: try again shortly.")


def _opened(caller: Caller, setup: Setup, seek: str) -> Game:
    kinds = (Kind.HUMAN, Kind.GUEST) if ids.toss() else (Kind.GUEST, Kind.HUMAN)
    players = checked_players([WantedPlayer(kind) for kind in kinds], setup)
    seated = seats.seated(players, caller.session, {caller.session: caller.name})
    return Game(ids.new_id(), caller.session, setup, seated, seek=seek, counts=True)
