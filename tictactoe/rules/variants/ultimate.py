"""Ultimate tic-tac-toe: nine small boards that make a large one.

The small boards are numbered row by row, and so are the places within each. A set of either is nine bits.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.rules.grid import Grid
from tictactoe.rules.lines import windows
from tictactoe.rules.variants.variant import OWNERS, SmallBoard, Variant

if TYPE_CHECKING:
    from tictactoe.rules.position import Position

_NINE, _ALL = range(9), 0b111_111_111
_NAMES = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"]
_CELLS = [tuple(27 * (board // 3) + 3 * (board % 3) + 9 * (at // 3) + at % 3 for at in _NINE) for board in _NINE]
_BOARD_AND_PLACE = {cell: (board, place) for board in _NINE for place, cell in enumerate(_CELLS[board])}
_LINES = [sum(1 << place for place in window) for window in windows(Grid())]
_HAS_LINE = [any(line & places == line for line in _LINES) for places in range(_ALL + 1)]


@cache
def _free_cells(board: int, taken: int) -> tuple[int, ...]:
    return tuple(cell for place, cell in enumerate(_CELLS[board]) if not taken >> place & 1)


class Boards(NamedTuple):
    target: int | None = None
    """The small board in which the next move must go; None if any open one will do."""
    closed: int = 0
    won: tuple[int, int] = (0, 0)
    """By seat."""
    marks: int = 0
    """The places of each small board, 18 bits to a board: those of seat 0, and then those of seat 1."""


class Ultimate(Variant):
    name = "ultimate"
    rule = (
        "Three in a row wins a small board, and three small boards in a row win the game. Your place within a small "
        "board sends your opponent to the matching board, or to any open one if that is won or full."
    )
    first_state = Boards()
    fixed_side = 9
    limits_moves = True

    def play(self, position: Position, cell: int) -> Position:
        (_, closed, won, marks), seat, (board, place) = position.state, position.turn, _BOARD_AND_PLACE[cell]
        marks |= 1 << 18 * board + 9 * seat + place
        here, winner = marks >> 18 * board, None
        line: tuple[int, ...] = ()
        takes_the_board = _HAS_LINE[here >> 9 * seat & _ALL]
        if takes_the_board or (here | here >> 9) & _ALL == _ALL:
            closed |= 1 << board
            won = (won[0], won[1] | takes_the_board << board) if seat else (won[0] | takes_the_board << board, won[1])
            if _HAS_LINE[won[seat]]:
                winner, line = seat, _cells_of_lines(won[seat])
            elif closed == _ALL:
                winner = self._winner_without_a_line(won)
        state = tuple.__new__(Boards, (None if closed >> place & 1 else place, closed, won, marks))
        return position.then(position.cells[:cell] + OWNERS[seat] + position.cells[cell + 1 :], winner, line, state)

    def _winner_without_a_line(self, won: tuple[int, int]) -> int | None:
        return None

    def refusal(self, position: Position, cell: int) -> str | None:
        target, board = position.state.target, _BOARD_AND_PLACE[cell][0]
        if target not in (None, board):
            return f"is in the {_NAMES[board]} board, but this move must go in {_in_words(position.grid, target)}"
        is_closed = position.state.closed >> board & 1
        return f"is in the {_NAMES[board]} board, which is won: choose an open one" if is_closed else None

    def legal_cells(self, position: Position) -> list[int]:
        target, closed, _, marks = position.state
        taken = marks | marks >> 9
        if target is not None:
            return list(_free_cells(target, taken >> 18 * target & _ALL))
        cells: list[int] = []
        for board in _NINE:
            if not closed >> board & 1:
                cells += _free_cells(board, taken >> 18 * board & _ALL)
        return sorted(cells)

    def has_move(self, position: Position) -> bool:
        closed: int = position.state.closed
        return closed != _ALL

    def most_plies_left(self, position: Position) -> int:
        return len(self.legal_cells(position._replace(state=position.state._replace(target=None))))

    def can_win(self, position: Position, seat: int) -> bool:
        _, closed, won, marks = position.state
        unblocked = sum(_HAS_LINE[~marks >> 18 * board + 9 * (1 - seat) & _ALL] << board for board in _NINE)
        at_best = won[seat] | unblocked & ~closed
        boards = (won[0], at_best) if seat else (at_best, won[1])
        return (_HAS_LINE[at_best] or self._winner_without_a_line(boards) == seat) and super().can_win(position, seat)

    def small_boards(self, position: Position) -> Sequence[SmallBoard]:
        _, closed, won, _ = position.state
        winners = {board: seat for seat, boards in enumerate(won) for board in _NINE if boards >> board & 1}
        return [SmallBoard(_CELLS[board], winners.get(board), bool(closed >> board & 1)) for board in _NINE]

    def sends_to(self, position: Position) -> Sequence[int | None]:
        return [self.play(position, cell).state.target for cell in self.legal_cells(position)]

    def aim(self, grid: Grid) -> str:
        return "Win 3 small boards in a row"

    def remark(self, position: Position, marks: Sequence[str]) -> str:
        held = (
            (mark, [name for board, name in enumerate(_NAMES) if boards >> board & 1])
            for mark, boards in zip(marks, position.state.won, strict=True)
        )
        sentences = [f"Boards won by {mark}: {', '.join(names)}." for mark, names in held if names]
        if not position.is_over:
            where = _in_words(position.grid, position.state.target)
            sentences.append(f"{marks[position.turn]} moves in {where}.")
        return " ".join(sentences)

    def effect(self, position: Position, cell: int, marks: Sequence[str]) -> str:
        after, board = self.play(position, cell), _NAMES[_BOARD_AND_PLACE[cell][0]]
        if after.is_over:
            return f"closed the {board} board"
        rival, target = marks[after.turn], after.state.target
        sent = (
            f"gave {rival} a free choice of board" if target is None else f"sent {rival} to the {_NAMES[target]} board"
        )
        return sent if after.state.won == position.state.won else f"won the {board} board, but {sent}"


class UltimateMajority(Ultimate):
    """As CodinGame plays it."""

    name = "ultimate_majority"
    rule = Ultimate.rule.replace("win the game", "win the game; failing that, whoever has more boards does")

    def _winner_without_a_line(self, won: tuple[int, int]) -> int | None:
        first, second = (boards.bit_count() for boards in won)
        return None if first == second else int(second > first)


def _cells_of_lines(won: int) -> tuple[int, ...]:
    boards = {board for line in _LINES if line & won == line for board in _NINE if line >> board & 1}
    return tuple(sorted(cell for board in boards for cell in _CELLS[board]))


def _in_words(grid: Grid, target: int | None) -> str:
    if target is None:
        return "any open board"
    return f"the {_NAMES[target]} board, from {grid.name_of(_CELLS[target][0])} to {grid.name_of(_CELLS[target][-1])}"
