"""What a search learnt about each empty cell, and what follows for the position."""

from dataclasses import dataclass
from typing import NamedTuple

from tictactoe.engine.analysis.reports import Analysis, CellAnalysis, Outcome

LOST, DRAWN, WON = -1, 0, 1
SUREST_GUESS = 0.999
"""A score of 1 or -1 stands for a proof."""
_OUTCOMES = {LOST: Outcome.LOSS, DRAWN: Outcome.DRAW, WON: Outcome.WIN}


class Bounds(NamedTuple):
    """The proven range of an outcome. Among three or more players the floor is WON or, claiming nothing, LOST."""

    floor: int = LOST
    ceiling: int = WON

    @property
    def outcome(self) -> Outcome | None:
        return _OUTCOMES[self.floor] if self.floor == self.ceiling else None


class CellFinding(NamedTuple):
    cell: int
    bounds: Bounds
    plies: int | None = None
    guess: float | None = None
    """Strictly between -1 and 1."""

    def analysis(self) -> CellAnalysis:
        outcome = self.bounds.outcome
        if outcome is not None:
            return CellAnalysis(self.cell, outcome, self.plies, float(self.bounds.floor))
        return CellAnalysis(self.cell, None, None, self.guess if self.guess is None else round(self.guess, 3) + 0.0)


@dataclass(frozen=True)
class Findings:
    cells: tuple[CellFinding, ...]
    """Every empty cell, best first."""
    depth: int
    nodes: int

    @property
    def best(self) -> int:
        return self.cells[0].cell

    @property
    def bounds(self) -> Bounds:
        return Bounds(max(cell.bounds.floor for cell in self.cells), max(cell.bounds.ceiling for cell in self.cells))

    @property
    def plies(self) -> int | None:
        """Of a proven win or loss."""
        return self.cells[0].plies if self.bounds.outcome is not None else None

    def without_its_outcome(self) -> "Findings":
        """The cells that prove the outcome keep their places and their scores, but as guesses."""
        bounds = self.bounds
        cells = (cell._replace(bounds=Bounds(), plies=None) if cell.bounds == bounds else cell for cell in self.cells)
        return Findings(tuple(cells), self.depth, self.nodes)

    def analysis(self, line: tuple[int, ...]) -> Analysis:
        cells = tuple(cell.analysis() for cell in self.cells)
        return Analysis(self.bounds.outcome, self.plies, self.best, line, cells, self.depth, self.nodes)
