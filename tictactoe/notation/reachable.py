"""The position that marks on a board stand for, if a game can lead to them."""

from collections.abc import Sequence

from tictactoe.errors import InvalidPosition
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.variants import named
from tictactoe.rules.variants.in_a_row import InARow


def reachable_position(grid: Grid, cells: bytes, marks: Sequence[str], wanted_turn: int | None) -> Position:
    variant = named(grid.variant)
    if not isinstance(variant, InARow):
        if any(cells):
            message = f"Under {variant.name}, the order of the moves matters, and a board does not show it: send moves."
            raise InvalidPosition(message, "board", reason="needs_moves")
        return Position.empty(grid, len(marks))._replace(turn=wanted_turn or 0)

    turn = _turn_by_counts(cells, marks)
    if turn is not None and wanted_turn not in (None, turn):
        raise InvalidPosition(f"By the counts of the marks it is the turn of {marks[turn]}: leave turn out.", "turn")
    if turn is None:
        turn = wanted_turn

    if variant.marks_drop and _hangs_from_top(grid, cells):
        message = (
            "The board is upside down: its marks hang from the top. Send the top row first, and the bottom row last."
        )
        raise InvalidPosition(message, "board", reason="upside_down")
    taken = ((cell, owner - 1) for cell, owner in enumerate(cells) if owner != EMPTY)
    lines = {cell: line for cell, seat in taken if (line := variant.winning_cells(grid, cells, cell, seat))}
    if not lines:
        if reason := variant.why_unreachable(grid, cells, turn or 0, len(marks)):
            raise InvalidPosition(reason, "board")
        return Position(grid, len(marks), cells, turn or 0)

    maker, *others = sorted({cells[cell] - 1 for cell in lines})
    if others:
        message = f"Both {marks[maker]} and {marks[others[0]]} have a line, but a game ends at the first."
        raise InvalidPosition(message, "board")
    deed = "won" if variant.winner_by_line(maker) == maker else "lost"
    reason = f"A move was made after {marks[maker]} had {deed}."
    # The last move is part of every line, there was no line without it, and nobody moves after it.
    if turn in (None, (maker + 1) % len(marks)):
        for last in (cell for cell, line in lines.items() if len(line) == len(lines)):
            before = cells[:last] + bytes([EMPTY]) + cells[last + 1 :]
            if any(variant.winning_cells(grid, before, cell, maker) for cell in lines if cell != last):
                continue
            objection = variant.why_unreachable(grid, before, maker, len(marks))
            position = Position(grid, len(marks), before, maker)
            if not objection and not variant.refusal(position, last):
                return position.play(last)
            reason = f"No game can end in this line of {marks[maker]} under {variant.name}. {variant.rule}"
    raise InvalidPosition(reason, "board")


def _hangs_from_top(grid: Grid, cells: bytes) -> bool:
    columns = [cells[column :: grid.columns] for column in range(grid.columns)]
    is_any_floating = any(EMPTY in column.lstrip(bytes([EMPTY])) for column in columns)
    return is_any_floating and not any(EMPTY in column.rstrip(bytes([EMPTY])) for column in columns)


def _turn_by_counts(cells: bytes, marks: Sequence[str]) -> int | None:
    """The seat after the players who are a move ahead; None if nobody is."""
    counts = [cells.count(seat + 1) for seat in range(len(marks))]
    if min(counts) == max(counts):
        return None
    after_one_ahead = [seat for seat, count in enumerate(counts) if counts[seat - 1] > count]
    if max(counts) - min(counts) > 1 or len(after_one_ahead) > 1:
        tally = ", ".join(f"{count} of {mark}" for mark, count in zip(marks, counts, strict=True))
        raise InvalidPosition(f"Taking turns cannot give these counts: {tally}.", "board")
    return after_one_ahead[0]
