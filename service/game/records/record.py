"""What the formats share: the board that is meant, the choice of a game, and the check of its moves and result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from service.game import errors, variants
from service.game.errors import InvalidRecord
from service.game.grid import Grid
from service.game.moves import WantedMove
from service.game.position import Position
from service.game.setup import Kind, WantedPlayer
from service.game.standing import EndDetail, Ending, EndReason

Item = TypeVar("Item")

USUAL_SIDE = 15
COLOURS = ("Black", "White")
DRAW = Ending(EndReason.DRAW, detail=EndDetail.RULING)
LONGEST_GAME = 50_000
"""In characters, without spaces and SGF's values. The longest game needs a tenth of it."""

_PLAYERS = (WantedPlayer(Kind.HUMAN),) * 2


class ImportOptions(NamedTuple):
    """What the caller says about the file. It wins over what the file says."""

    rows: int | None = None
    columns: int | None = None
    win_length: int | None = None
    variant: str | None = None
    game: int | None = None

    def grid(self, sides: tuple[int, int] | None, variant: str | None = None, win_length: int | None = None) -> Grid:
        """With the file's own rows and columns, variant and win length."""
        rules = variants.named(self.variant or variant)
        usual = rules.grid()
        if sides is None:
            # Nobody keeps records of the 3×3 board that most variants start on.
            sides = (USUAL_SIDE, USUAL_SIDE) if usual.cell_count == Grid().cell_count else (usual.rows, usual.columns)
        rows, columns = self.rows or sides[0], self.columns or sides[1]
        try:
            Grid.checked(rows, columns)
            return rules.grid(rows, columns, self.win_length or win_length)
        except errors.InvalidRequest as refusal:
            raise InvalidRecord(f"The record's board cannot be used. {refusal}") from None

    def chosen(self, games: Sequence[Item]) -> Item:
        count = "1 game" if len(games) == 1 else f"{len(games)} games"
        if self.game is None and len(games) > 1:
            raise InvalidRecord(f"The file has {count}: choose one with game, from 1 to {len(games)}.")
        if (self.game or 1) > len(games):
            raise InvalidRecord(f"The file has {count}, so there is no game {errors.excerpt(self.game or 1)}.")
        return games[(self.game or 1) - 1]


class Entry(NamedTuple):
    """A move as a file gives it."""

    wanted: WantedMove
    source: str
    """Its text, and its line if that is known."""


class GameRecord(NamedTuple):
    grid: Grid
    cells: tuple[int, ...]
    ending: Ending | None = None
    """An end that the board does not show."""
    players: tuple[WantedPlayer, ...] = _PLAYERS


def forfeit(loser: int) -> Ending:
    return Ending(EndReason.RESIGNATION, loser, 1 - loser, EndDetail.RULING)


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def require_short(text: str) -> None:
    if len("".join(text.split())) > LONGEST_GAME:
        raise InvalidRecord("The record is far longer than any game, so it is something else.")


def numbered_lines(text: str, first: int = 1) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with each run of spaces as one."""
    require_short(text)
    return ((number, " ".join(line.split())) for number, line in enumerate(text.split("\n"), first) if line.strip())


def played_out(grid: Grid, entries: Sequence[Entry], result: Ending | None, options: ImportOptions) -> GameRecord:
    position = Position.empty(grid)
    cells: list[int] = []
    for number, (wanted, source) in enumerate(entries, start=1):
        move = f"Move {number} ({source})"
        if position.is_over:
            raise InvalidRecord(f"{move} comes after the end of the game under {grid.variant}: check the variant.")
        try:
            cell = wanted.cell_on(position)
            position = position.play(cell)
        except errors.OffBoard:
            raise InvalidRecord(f"{move} is off the {grid.rows}×{grid.columns} board: check the size.") from None
        except errors.Refusal as refusal:
            if number == len(entries) and isinstance(refusal, errors.CellTaken | errors.IllegalMove):
                return GameRecord(grid, tuple(cells), forfeit(position.turn))
            raise InvalidRecord(f"{move} cannot be played. {refusal}") from None
        cells.append(cell)
    if not position.is_over:
        return GameRecord(grid, tuple(cells), result)
    if result is not None and result.winner != position.winner and options.variant is None:
        shown = "draws" if position.winner is None else f"wins for {COLOURS[position.winner]}"
        raise InvalidRecord(
            f"Move {len(cells)} {shown} under {grid.variant}, but the record's result is another: give the variant."
        )
    return GameRecord(grid, tuple(cells))
