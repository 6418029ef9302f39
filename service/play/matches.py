"""Pairs strangers who ask for the same game. The database lets only one game wait for each seek."""

from service.game import seats
from service.game.game import Game, changed
from service.game.grid import Grid
from service.game.marks import checked_label
from service.game.setup import Clock, Kind, Setup, WantedPlayer, checked_players
from service.game.standing import Status
from service.play import ids
from service.play.attempts import Answer, Asker, Attempts, Effect, Plan
from service.play.callers import Caller
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.storage import games
from service.storage.store import Store

DEFAULT_CLOCK = Clock(300, 3)


class Matches:
    def __init__(self, store: Store, attempts: Attempts, repository: GameRepository) -> None:
        self._store = store
        self._attempts = attempts
        self._repository = repository
        self._seeks = KeyedLocks()

    async def find(
        self, asker: Asker, grid: Grid, clock: Clock | None, pool: str | None, known_id: str | None
    ) -> Answer:
        """`known_id` is the game that the caller was last told to wait in, which may have started since."""
        clock = clock or DEFAULT_CLOCK
        terms = (grid.rows, grid.columns, grid.win_length, grid.variant, *clock, checked_label(pool, "pool") or "")
        seek = ids.hash_of(" ".join(map(str, terms)))

        async def plan(caller: Caller, _: Game | None) -> Plan:
            waiting = await self._waiting_for(seek)
            # Read second, or it could start between the two reads and be missed by both.
            known = await self._repository.load(known_id) if known_id else None
            if known and known.status is not Status.WAITING and known.seats_of(caller.session):
                return Plan(known, known)
            if waiting is None:
                return Plan(None, _opened(caller, grid, clock, seek), Effect.CREATED)
            if waiting.creator == caller.session:
                return Plan(waiting, changed(waiting))  # storing it anew moves its deadline
            free = next(seat for seat, player in enumerate(waiting.players) if not player.joined)
            return Plan(waiting, seats.join(waiting, free, caller.session, caller.name))

        # Of a crowd that all went for the one waiting game, only one would get it in each round.
        async with self._seeks.at(seek):
            return await self._attempts.carry_out(asker, None, plan, admit=True)

    async def _waiting_for(self, seek: str) -> Game | None:
        while (game := await games.waiting_for(self._store, seek)) and not await self._repository.is_up_to_date(game):
            pass
        return game


def _opened(caller: Caller, grid: Grid, clock: Clock, seek: str) -> Game:
    setup = Setup(grid, ids.new_seed(), allow_undo=False, clock=clock, allow_hints=False, is_match=True)
    kinds = (Kind.HUMAN, Kind.GUEST) if ids.toss() else (Kind.GUEST, Kind.HUMAN)
    players = checked_players([WantedPlayer(kind) for kind in kinds], setup)
    seated = seats.seated(players, caller.session, {caller.session: caller.name})
    return Game(ids.new_id(), caller.session, setup, seated, seek=seek, counts=True)
