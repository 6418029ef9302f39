"""The bots' moves of one request."""

from collections.abc import Callable, Sequence
from random import Random
from time import monotonic

from tictactoe.engine import small_boards
from tictactoe.engine.bots.intuition import by_eye, near_the_action
from tictactoe.engine.bots.levels import Skill, skills
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.tactics import first_rule_with_a_move
from tictactoe.rules.history import Move
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.strategy import MAX_LEVEL, STRATEGIES, Bot, Difficulty, Rule, Strategy

Search = Callable[[Position, int, float, int | None], int]
"""The best cell of a position, given the luck that breaks ties, and the seconds and the nodes that it may take."""

_EXPERT = STRATEGIES[Difficulty.EXPERT]


def _manner(bot: Bot | Skill, position: Position) -> Strategy | Skill:
    if isinstance(bot, int):
        return _EXPERT if bot == MAX_LEVEL else skills()[bot].in_game(position.grid, position.player_count)
    return bot


class BotTurns:
    """Plays until it is a person's turn, the game is over, or `at_most` moves are made."""

    __slots__ = ("_bots", "_left", "_position", "_resets", "_seed", "moves")

    def __init__(
        self, position: Position, bots: Sequence[Bot | Skill | None], seed: int, resets: int, at_most: int | None
    ) -> None:
        self._position, self._seed, self._resets = position, seed, resets
        self._bots = [None if bot is None else _manner(bot, position) for bot in bots]
        empties = 0 if position.is_over else position.cells.count(EMPTY)
        self._left = empties if at_most is None else min(empties, at_most)
        self.moves: list[Move] = []

    def play_without_search(self) -> bool:
        """Plays as far as rules and memory reach, and says whether that was to the end."""
        while self._left > 0 and (bot := self._bots[(position := self._position).turn]) is not None:
            if isinstance(bot, Skill):
                dice = Random(self._luck())
                if dice.random() >= bot.searches:
                    self._play(by_eye(position, bot, dice))
                    continue
                bot = _EXPERT
            rule, cells = (small_boards.choices if small_boards.covers(position.grid) else first_rule_with_a_move)(
                position, bot
            )
            if not cells:
                return False
            self._play(Move(cells[self._luck() % len(cells)], rule))
        return True

    def play_with(self, search: Search, seconds: float) -> None:
        """Plays the rest. Each search gets an equal share of the time that is left."""
        deadline = monotonic() + seconds
        while not self.play_without_search():
            searches = self.searches_left()
            share = (deadline - monotonic()) / len(searches)
            position, bot = self._position, self._bots[self._position.turn]
            move = Move(search(position, self._luck(), share, searches[0]), Rule.MINIMAX)
            # A search that has refuted every sensible move turns to far ones, which looks like giving up.
            if isinstance(bot, Skill) and move.cell not in near_the_action(position, position.legal_cells()):
                move = by_eye(position, bot, Random(self._luck()))
            self._play(move)

    def searches_left(self) -> list[int | None]:
        """The nodes of each search that may yet be needed; None for as many as time allows."""
        searches: list[int | None] = []
        for ahead in range(self._left):
            bot = self._bots[(self._position.turn + ahead) % self._position.player_count]
            if bot is None:
                break
            if bot.searches if isinstance(bot, Skill) else Rule.MINIMAX in bot:
                searches.append(bot.nodes if isinstance(bot, Skill) else None)
        return searches

    def _luck(self) -> int:
        return luck_of(self._seed, self._resets, self._position.ply)

    def _play(self, move: Move) -> None:
        self.moves.append(move)
        self._left -= 1
        if self._bots[(self._position.turn + 1) % self._position.player_count] is None:
            self._left = 0
        if self._left:  # nobody reads the position after the last move, and making it is most of a 3×3 move's cost
            self._position = self._position.play(move.cell)
            if self._position.is_over:
                self._left = 0
