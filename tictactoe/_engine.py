"""The engine as two plain functions."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tictactoe._arguments import bounded
from tictactoe._board import Board, IllegalMove
from tictactoe._searchers import borrowed_searcher
from tictactoe.engine import CellAnalysis, Outcome, small_boards
from tictactoe.engine.bots.randomness import ADVICE_SEED, new_seed
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.engine.general.advisor import Advisor
from tictactoe.engine.general.plain_search import PlainSearch
from tictactoe.engine.variants import TUNED, is_taught
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import DEFAULT_THINK_MS, MAX_LEVEL, MAX_SEED, MAX_THINK_MS, MIN_LEVEL, MIN_THINK_MS


@dataclass(frozen=True)
class Analysis:
    """What the engine found. Once the game is over, every field is None or empty."""

    __module__ = "tictactoe"

    outcome: Outcome | None = None
    """`win`, `draw` or `loss` for the player to move, and only if that is proven."""
    plies: int | None = None
    """Within how many moves, this one included, the win or the loss is forced."""
    best: int | None = None
    """The cell to play."""
    line: tuple[int, ...] = ()
    """The expected continuation, starting with `best`."""
    cells: tuple[CellAnalysis, ...] = ()
    """Every legal cell, best first, with its `outcome`, its `plies` and a `score` from -1 to 1."""


def best_move(board: Board, level: int = MAX_LEVEL, think_ms: int = DEFAULT_THINK_MS, seed: int | None = None) -> int:
    """The cell that a bot plays.

    Args:
        level: From 1, a newcomer, to 10, the engine at full strength.
        think_ms: The most milliseconds that it thinks, from 10 to 5000.
        seed: The same seed gives the same move, unless `think_ms` cuts a search short. By default, a random one.

    Raises:
        IllegalMove: The game is over.
    """
    position, seconds = _position_of(board), _seconds(think_ms)
    bots = [bounded("level", level, MIN_LEVEL, MAX_LEVEL)] * board.players
    seed = new_seed() if seed is None else bounded("seed", seed, 0, MAX_SEED)
    if position.is_over:
        raise IllegalMove("The game is over, so there is no move to choose.")
    if not is_taught(position.grid):
        with _advisor(position) as advisor:
            return advisor.play(position, bots, seed, 0, 1, seconds)[0].cell
    turns = BotTurns(position, bots, seed, resets=0, at_most=1)
    if not turns.play_without_search():
        with borrowed_searcher() as searcher:
            turns.play_with(searcher.choose, seconds)
    return turns.moves[0].cell


def analyse(board: Board, think_ms: int = DEFAULT_THINK_MS) -> Analysis:
    """The best cell, and what each legal cell leads to. An `outcome` is proven; a `score` alone is a guess."""
    position, seconds = _position_of(board), _seconds(think_ms)
    if position.is_over:
        return Analysis()
    if small_boards.covers(position.grid):
        found = small_boards.analyse(position, ADVICE_SEED)
    elif not is_taught(position.grid):
        with _advisor(position) as advisor:
            found = advisor.analyse(position, ADVICE_SEED, seconds)
    else:
        with borrowed_searcher() as searcher:
            found = searcher.analyse(position, ADVICE_SEED, seconds)
    return Analysis(found.outcome, found.plies, found.best, found.line, found.cells)


@contextmanager
def _advisor(position: Position) -> Iterator[Advisor]:
    """Only a tuned search has to wait for the compiler."""
    if type(position.variant) in TUNED:
        with borrowed_searcher() as searcher:
            yield searcher.advisor(position.grid)
    else:
        yield Advisor(PlainSearch())


def _position_of(board: Board) -> Position:
    if not isinstance(board, Board):
        raise TypeError(f"board must be a tictactoe.Board, not {type(board).__name__}.")
    return board._position


def _seconds(think_ms: int) -> float:
    return bounded("think_ms", think_ms, MIN_THINK_MS, MAX_THINK_MS) / 1000
