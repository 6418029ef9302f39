"""A game is its moves, so stones that a file puts down all at once are given an order in which they can be played."""

from collections.abc import Sequence
from contextlib import suppress

from tictactoe.errors import InvalidRecord, Refusal
from tictactoe.rules.position import Position

_MOST_TRIES = 10_000


def playable_order(empty: Position, stones: Sequence[int]) -> list[int]:
    """For stones that are listed in turn. That order stands as far as it can be played."""
    if empty.state is not None:
        raise InvalidRecord(f"In {empty.grid.variant}, stones alone do not say how to play on: give the moves.")
    dead_ends: set[bytes] = set()
    tries = 0

    def rest_after(position: Position, left: int) -> list[int] | None:
        nonlocal tries
        if not left:
            return []
        for cell in stones[position.turn :: position.player_count]:
            if position.cells[cell] or (tries := tries + 1) > _MOST_TRIES:
                continue
            with suppress(Refusal):
                after = position.play(cell)
                if after.cells in dead_ends or (left > 1 and after.is_over):
                    continue
                if (rest := rest_after(after, left - 1)) is not None:
                    return [cell, *rest]
                dead_ends.add(after.cells)
        return None

    if (order := rest_after(empty, len(stones))) is None:
        raise InvalidRecord(f"No order of moves was found that gives the set-up stones under {empty.grid.variant}.")
    return order
