"""The engine's opinion of a position or a game. Nothing here is stored."""

from service.engine import Engine
from service.game.game import Game
from tictactoe.engine import Analysis, Review
from tictactoe.engine.bots.randomness import ADVICE_SEED
from tictactoe.errors import GameOver
from tictactoe.rules.history import Move
from tictactoe.rules.position import Position
from tictactoe.rules.standing import Standing, Status
from tictactoe.rules.strategy import Bot

DEFAULT_REVIEW_MS = 2000


class Advice:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def move(self, position: Position, bot: Bot | None, seed: int, think_ms: int) -> Move:
        if position.is_over:
            ending = "a player has a line" if position.winning_cells else "no cell can be played"
            raise GameOver(f"There is no move to make, because {ending}: send a position that is still open.")
        bots = [bot] * position.player_count
        moves = await self._engine.play(position, bots, seed=seed, resets=0, think_ms=think_ms, at_most=1)
        return moves[0]

    async def analyse(
        self, position: Position, standing: Standing, think_ms: int, seed: int = ADVICE_SEED
    ) -> Analysis | None:
        if standing.status is Status.FINISHED or position.is_over:
            return None
        return await self._engine.analyse(position, seed=seed, think_ms=think_ms)

    async def review(self, game: Game, think_ms: int) -> Review:
        cells, winner = [move.cell for move in game.history.played], game.standing.winner
        return await self._engine.review(
            game.setup.grid,
            len(game.players),
            cells,
            winner=winner,
            seed=ADVICE_SEED,
            think_ms=think_ms,
            unjudged=max(game.opening_moves, game.setup_moves),
        )
