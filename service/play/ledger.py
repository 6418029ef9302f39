"""The one way in which games are read and changed: deadlines are kept, bots reply, and the version is checked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.engine import Engine
from service.game import actions
from service.game.game import Game
from service.game.history import Move
from service.play import chance, clock
from service.storage import games
from service.storage.store import Store
from service.storage.write import NOTHING, Write


class Stored(NamedTuple):
    game: Game
    rematch: Game | None = None
    """The game that this change created, if it did."""


class Ledger:
    def __init__(self, store: Store, engine: Engine, on_moves: Callable[[Sequence[Move]], None]) -> None:
        """`on_moves` is told of newly played moves once they are stored."""
        self._store = store
        self._engine = engine
        self._on_moves = on_moves

    async def load(self, game_id: str) -> Game | None:
        """Never returns a game whose deadline has passed: that game is ended first."""
        if not chance.could_be_id(game_id):
            return None
        while (game := await games.load(self._store, game_id)) and game.is_overdue(clock.now()):
            # Any number of processes may try: the version lets one of them through.
            await self.change(game, actions.time_out(game))
        return game

    async def add(self, game: Game, also: Write) -> Game:
        game = await self._ready_to_store(game, None)
        await self._store.write(games.add(game) + also)
        self._on_moves(game.history.moves)
        return game

    async def change(self, before: Game, after: Game, also: Write = NOTHING) -> Stored | None:
        """None if another change came first, and then nothing is stored."""
        if after is before:
            return Stored(before)
        rematch = None
        if after.rematch_id is not None and after.rematch_id != before.rematch_id:
            rematch = await self._ready_to_store(actions.rematch_of(after, after.rematch_id, chance.new_seed()), None)
        after = await self._ready_to_store(after, before)
        if not await self._store.write(
            games.change(before, after) + (games.add(rematch) if rematch else NOTHING) + also
        ):
            return None
        self._on_moves(rematch.history.moves if rematch else _newly_played(before, after))
        return Stored(after, rematch)

    async def remove(self, game: Game) -> bool:
        return await self._store.write(games.remove(game))

    async def with_bot_moves(self, game: Game, at_most: int | None = None) -> Game:
        moves = await self._engine.play(
            game.position,
            [player.bot for player in game.players],
            seed=game.setup.seed,
            resets=game.resets,
            think_ms=game.setup.think_ms,
            at_most=at_most,
        )
        return actions.with_moves(game, moves)

    async def _ready_to_store(self, game: Game, before: Game | None) -> Game:
        turn = game.standing.turn
        if turn is not None and game.players[turn].bot and not game.is_bots_only:
            game = await self.with_bot_moves(game)
        return actions.stamped(game, before, clock.now())


def _newly_played(before: Game, after: Game) -> Sequence[Move]:
    if after.history.moves is before.history.moves:
        return ()
    return after.history.moves[before.history.cursor if after.resets == before.resets else 0 :]
