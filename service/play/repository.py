"""The one way in which games are read and changed: deadlines are kept, bots reply, and the version is checked."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.engine import Engine
from service.engine.scheduling.shares import REQUESTER, Requester
from service.game import actions, choosing, timing
from service.game.game import Game, Millis
from service.game.stamp import first_new_move, stamped
from service.play import clock, ids, scoring
from service.play.outbox import NO_OUTBOX, Outbox
from service.play.uptime import Uptime
from service.storage import games
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.rules import swap2
from tictactoe.rules.history import Move
from tictactoe.rules.strategy import DEFAULT_THINK_MS

FLAG_DELAY_SECONDS = 0.2

# The longest that a search waits for its turn, and a second to store the reply.
_QUEUE_MS = 11_000


class Stored(NamedTuple):
    game: Game
    rematch: Game | None = None
    """The game that this change created, if it did."""


class GameRepository:
    def __init__(
        self,
        store: Store,
        engine: Engine,
        uptime: Uptime,
        on_moves: Callable[[Sequence[Move]], None],
        outbox: Outbox = NO_OUTBOX,
    ) -> None:
        """`on_moves` is told of newly played moves once they are stored."""
        self._store = store
        self._engine = engine
        self._uptime = uptime
        self._on_moves = on_moves
        self.outbox = outbox

    async def load(self, game_id: str) -> Game | None:
        """Never returns a game whose deadline has passed: that game is ended first."""
        if not ids.could_be_id(game_id):
            return None
        while (game := await games.load(self._store, game_id)) and not await self.is_up_to_date(game):
            pass
        return game

    async def is_up_to_date(self, game: Game) -> bool:
        """If not, what time has done to the game is stored now, and it must be read again."""
        if await self._uptime.settle(game):
            return False
        if not game.is_overdue(clock.now()):
            return True
        # Any number of processes may try: the version lets one of them through.
        await (self.remove(game) if game.seek else self._time_out(game))
        return False

    async def _time_out(self, game: Game) -> None:
        """Only once the game has been storable for a moment, so that a move held up in any process gets in first."""
        if await self._store.write(games.touch(game)):
            await asyncio.sleep(FLAG_DELAY_SECONDS)
            await self._uptime.beat()
            if await games.load(self._store, game.id) == game and game.id not in self._uptime.stalls:
                await self.change(game, timing.time_out(game))

    async def change(self, before: Game | None, after: Game, also: Write = NOTHING) -> Stored | None:
        """Adds the game if there is no `before`. None if another change came first, and then nothing is stored."""
        if after is before:
            return Stored(after) if not also or await self._store.write(also) else None
        asked_at, rematch = clock.now(), None
        if before and _bot_replies(after) and not await self._hold_deadline(before, asked_at):
            return None
        first = after.played
        after, write = await self.prepared(before, after, asked_at)
        if before:
            first = first_new_move(after, before)
        played = after.history.moves[first:]
        if before and after.rematch_id and after.rematch_id != before.rematch_id:
            fresh = actions.rematch_of(after, after.rematch_id, new_seed())
            rematch, adding = await self.prepared(None, fresh, asked_at)
            write, played = write + adding, rematch.history.moves
        if not await self._uptime.write(after, write + also):
            return None
        self._on_moves(played)
        return Stored(after, rematch)

    async def prepared(self, before: Game | None, game: Game, asked_at: Millis) -> tuple[Game, Write]:
        """The game as it will be stored, with the bots' replies, and the write that stores it."""
        given, now = game.played, asked_at
        if _bot_replies(game):
            game, now = await self.with_bot_moves(game), clock.now()
        game, scores = await scoring.scored(self._store, before, stamped(game, before, asked_at, now, given))
        return game, (games.change(before, game) if before else games.add(game)) + scores + self.outbox.of_game(
            before, game
        )

    async def remove(self, game: Game) -> bool:
        return await self._store.write(games.remove(game) + scoring.of_deletion(game, clock.now()))

    async def with_bot_moves(self, game: Game, at_most: int | None = None) -> Game:
        """With `at_most`, a stage of the opening counts as one move."""
        if game.setup.tournament_id is None:
            return await self._with_bot_moves(game, at_most)
        # An organiser's address is not stored, so all of them together count as one address.
        token = REQUESTER.set(Requester("tournaments", game.creator))
        try:
            return await self._with_bot_moves(game, at_most)
        finally:
            REQUESTER.reset(token)

    async def _with_bot_moves(self, game: Game, at_most: int | None) -> Game:
        seed, resets, think_ms = game.setup.seed, game.resets, game.setup.think_ms
        may_hurry = think_ms == DEFAULT_THINK_MS
        if (stage := game.opening_stage) and stage.is_choice:
            think_ms //= 2  # the other half is for what the choice leads to
            may_add = stage is swap2.Stage.CHOOSE_OR_ADD
            seat = await self._engine.choose_seat(
                game.position, may_add, seed=seed, resets=resets, think_ms=think_ms, may_hurry=may_hurry
            )
            if not _bot_replies(game := choosing.with_choice(game, seat)):
                return game
        if game.opening_stage:
            count = swap2.stone_count(game.choices) - game.played
            moves = await self._engine.place_stones(
                game.position, count, seed=seed, resets=resets, think_ms=think_ms, may_hurry=may_hurry
            )
        else:
            bots = [player.bot for player in game.players]
            moves = await self._engine.play(
                game.position, bots, seed=seed, resets=resets, think_ms=think_ms, at_most=at_most, may_hurry=may_hurry
            )
        return actions.with_moves(game, moves)

    async def _hold_deadline(self, game: Game, asked_at: Millis) -> bool:
        """A move is stored together with the bots' replies, and must not run out of time while they think."""
        replied_by = asked_at + game.setup.think_ms + _QUEUE_MS
        return not game.is_overdue(replied_by) or await self._store.write(games.hold(game, replied_by))


def _bot_replies(game: Game) -> bool:
    seat = game.to_act
    return seat is not None and game.players[seat].bot is not None and not game.is_bots_only
