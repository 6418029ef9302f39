"""A game is its moves, so stones that a file puts down all at once are given an order in which they can be played."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from tictactoe.errors import InvalidRecord, Refusal
from tictactoe.rules.lines import rays
from tictactoe.rules.position import EMPTY, Position

_MOST_TRIES = 2000


def playable_order(empty: Position, stones: Sequence[int]) -> Sequence[int]:
    """For stones that are listed in turn. If that order cannot be played, one is found by taking them back."""
    grid, count, variant = empty.grid, empty.player_count, empty.variant
    if empty.state is not None:
        message = f"In {grid.variant}, stones alone do not say how to play on: give the moves."
        raise InvalidRecord(message, reason="needs_moves")
    with suppress(Refusal):
        reduce(Position.play, stones, empty)
        return stones
    board, dead_ends, tries = bytearray(grid.cell_count), set[bytes](), 0
    for ply, cell in enumerate(stones):
        board[cell] = ply % count + 1

    def is_in_line(cells: bytes, cell: int) -> bool:
        return bool(cells[cell] and variant.winning_cells(grid, cells, cell, cells[cell] - 1))

    def order_of(cells: bytes, left: int, lines: Sequence[int] = ()) -> list[int] | None:
        nonlocal tries
        if not left:
            return []
        seat = (left - 1) % count
        for cell in sorted(stones[seat::count]):
            is_covered = variant.marks_drop and cell >= grid.columns and cells[cell - grid.columns]
            if not cells[cell] or is_covered or (lines and cell not in lines) or (tries := tries + 1) > _MOST_TRIES:
                continue
            before = cells[:cell] + bytes([EMPTY]) + cells[cell + 1 :]
            if before in dead_ends or variant.refusal(Position(grid, count, before, seat), cell):
                continue
            # Where a longer line does not win, taking a stone from its end leaves one that does.
            beside = (ray[0] for both_ways in rays(grid.rows, grid.columns, cell) for ray in both_ways if ray)
            has_line = any(is_in_line(before, other) for other in (*lines, *beside))
            if not has_line and (order := order_of(before, left - 1)) is not None:
                return [*order, cell]
            dead_ends.add(before)
        return None

    whole = bytes(board)
    lines = [cell for cell in stones if is_in_line(whole, cell)]
    if len(set(stones)) < len(stones) or (order := order_of(whole, len(stones), lines)) is None:
        raise InvalidRecord(f"No order of moves was found that gives the set-up stones under {grid.variant}.")
    return order
