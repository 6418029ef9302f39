"""Connect Four, on any board and for any number of players."""

from tictactoe.errors import IllegalMove
from tictactoe.rules.grid import Grid
from tictactoe.rules.variants.variant import EMPTY, Variant

_ROWS, _COLUMNS, _WIN_LENGTH = 6, 7, 4
_MOST_TRIES = 2000


class Gravity(Variant):
    name = "gravity"
    rule = "A mark drops to the lowest empty cell of its column."
    limits_moves = True
    marks_drop = True

    def allows_overline(self, seat: int) -> bool:
        return True

    def grid(self, rows: int | None = None, columns: int | None = None, win_length: int | None = None) -> Grid:
        rows, columns = rows or _ROWS, columns or _COLUMNS
        return super().grid(rows, columns, min(_WIN_LENGTH, max(rows, columns)) if win_length is None else win_length)

    def refusal(self, grid: Grid, cells: bytes, cell: int, seat: int) -> str | None:
        return None if self.cell_in_column(grid, cells, cell % grid.columns) == cell else "has an empty cell below it"

    def legal_cells(self, grid: Grid, cells: bytes, seat: int) -> list[int]:
        lowest = (_lowest_empty(grid, cells, column) for column in range(grid.columns))
        return sorted(cell for cell in lowest if cell >= 0)

    def cell_in_column(self, grid: Grid, cells: bytes, column: int) -> int:
        cell = _lowest_empty(grid, cells, grid.cell_at((0, column)))
        if cell < 0:
            raise IllegalMove(f"Column {column} is full: choose another.")
        return cell

    def why_unreachable(self, grid: Grid, cells: bytes, turn: int, player_count: int) -> str | None:
        stacks = tuple(cells[column :: grid.columns].lstrip(bytes([EMPTY])) for column in range(grid.columns))
        for column, stack in enumerate(stacks):
            if EMPTY in stack:
                return f"The mark in row {grid.rows - len(stack)}, column {column} floats above an empty cell."
        if _may_be_stacked_in_turns(stacks, turn, player_count):
            return None
        return "Taking turns cannot stack the marks in this order. If another player opened, say whose turn it is."


def _may_be_stacked_in_turns(stacks: tuple[bytes, ...], turn: int, player_count: int) -> bool:
    """Takes marks off the tops, last mover first. A board that is too much work gets the benefit of the doubt."""
    seen: set[tuple[bytes, ...]] = set()
    open_boards = [(stacks, turn)]
    while open_boards and len(seen) < _MOST_TRIES:
        stacks, turn = open_boards.pop()
        if not any(stacks):
            return True
        mover = (turn - 1) % player_count
        for column, stack in enumerate(stacks):
            before = (*stacks[:column], stack[1:], *stacks[column + 1 :])
            if stack and stack[0] == mover + 1 and before not in seen:
                seen.add(before)
                open_boards.append((before, mover))
    return bool(open_boards)


def _lowest_empty(grid: Grid, cells: bytes, column: int) -> int:
    """Negative if the column is full."""
    return cells[column :: grid.columns].rfind(EMPTY) * grid.columns + column
