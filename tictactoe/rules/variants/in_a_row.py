"""The games in which a move adds one mark for good, so that the marks and the turn are the whole position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tictactoe.rules.lines import lines_reader, windows
from tictactoe.rules.variants.variant import EMPTY, OWNERS, Variant

if TYPE_CHECKING:
    from tictactoe.rules.position import Position


class InARow(Variant):
    """Whoever completes a line wins."""

    is_for_two = False

    def play(self, position: Position, cell: int) -> Position:
        grid, cells, seat = position.grid, position.cells, position.turn
        cells = cells[:cell] + OWNERS[seat] + cells[cell + 1 :]
        # Few moves complete a line, and this rules one out sooner than a walk along the cells does.
        lines = b"\0".join(lines_reader(grid.rows, grid.columns, cell)(cells))
        if lines.find(OWNERS[seat] * grid.win_length) >= 0 and (line := self.winning_cells(grid, cells, cell, seat)):
            return position.then(cells, self.winner_by_line(seat), line)
        return position.then(cells)

    def after(self, empty: Position, played: Sequence[int]) -> Position:
        """One pass, since only the last move can have completed a line."""
        if not played:
            return empty
        grid, count, board = empty.grid, empty.player_count, bytearray(empty.cells)
        for ply, cell in enumerate(played):
            board[cell] = ply % count + 1
        return self.play(type(empty)(grid, count, bytes(board), ply % count), played[-1])

    def has_move(self, position: Position) -> bool:
        return EMPTY in position.cells

    def winner_by_line(self, seat: int) -> int:
        """Who wins when this seat completes a line."""
        return seat

    def can_win(self, position: Position, seat: int) -> bool:
        """False if every line is blocked, too long for the variant, or lacks more moves than its maker has left."""
        grid, count, cells = position.grid, position.player_count, position.cells
        maker = next(maker for maker in range(count) if self.winner_by_line(maker) == seat)
        moves_left = len(range((maker - position.turn) % count, cells.count(EMPTY), count))
        for window in windows(grid):
            part = slice(window.start, window.stop, window.step)
            gaps = cells[part].count(EMPTY)
            if gaps <= moves_left and gaps + cells[part].count(maker + 1) == len(window):
                filled = bytearray(cells)
                filled[part] = [maker + 1] * len(window)
                if self.winning_cells(grid, bytes(filled), window.start, maker):
                    return True
        return False
