"""The bots' moves of one request."""

from collections.abc import Callable, Sequence
from time import monotonic

from service.engine import classic
from service.engine.chance import luck_of
from service.engine.tactics import first_rule_with_a_move
from service.game.history import Move
from service.game.position import EMPTY, Position
from service.game.strategy import Rule, Strategy

Search = Callable[[Position, int, float], int]
"""The best cell of a position, given the luck that breaks ties and the seconds that it may take."""


class BotTurns:
    """Plays until it is a person's turn, the game is over, or `at_most` moves are made."""

    __slots__ = ("_left", "_position", "_resets", "_seed", "_strategies", "moves")

    def __init__(
        self, position: Position, strategies: Sequence[Strategy | None], seed: int, resets: int, at_most: int | None
    ) -> None:
        self._position, self._strategies, self._seed, self._resets = position, strategies, seed, resets
        empties = 0 if position.winning_cells else position.cells.count(EMPTY)
        self._left = empties if at_most is None else min(empties, at_most)
        self.moves: list[Move] = []

    def play_without_search(self) -> bool:
        """Plays as far as rules and memory reach, and says whether that was to the end."""
        while self._left > 0 and (strategy := self._strategies[(position := self._position).turn]) is not None:
            cells: Sequence[int]
            if len(position.cells) == classic.CELL_COUNT:
                rule, cells = classic.choices(position.cells, position.player_count, position.turn, strategy)
            else:
                rule, cells = first_rule_with_a_move(position, strategy)
            if not cells:
                return False
            self._play(Move(cells[self._luck() % len(cells)], rule))
        return True

    def play_with(self, search: Search, seconds: float) -> None:
        """Plays the rest. Each search gets an equal share of the time that is left."""
        deadline = monotonic() + seconds
        while not self.play_without_search():
            share = (deadline - monotonic()) / self._searches_left()
            self._play(Move(search(self._position, self._luck(), share), Rule.MINIMAX))

    def _luck(self) -> int:
        return luck_of(self._seed, self._resets, self._position.ply)

    def _play(self, move: Move) -> None:
        self.moves.append(move)
        self._left -= 1
        if self._strategies[(self._position.turn + 1) % self._position.player_count] is None:
            self._left = 0
        if self._left:  # nobody reads the position after the last move, and making it is most of a 3×3 move's cost
            self._position = self._position.play(move.cell)
            if self._position.winning_cells:
                self._left = 0

    def _searches_left(self) -> int:
        searches = 0
        for ahead in range(self._left):
            strategy = self._strategies[(self._position.turn + ahead) % self._position.player_count]
            if strategy is None:
                break
            searches += Rule.MINIMAX in strategy
        return searches
