"""A plain solver that tries every move and knows only the game's rules: the measure of its proofs."""

from functools import cache

from tictactoe.engine import Analysis, CellAnalysis, Outcome
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

NEVER = 999


class Exhaustive:
    def __init__(self, grid: Grid, players: int) -> None:
        self._grid, self._players, self._variant = grid, players, VARIANTS[grid.variant]
        self._wins_in = cache(self._search)

    def values(self, position: Position) -> dict[int, int]:
        """For each legal cell: n if it wins in n plies against all the others, -n if (of two) it loses in n, else 0."""
        values = {}
        for cell in position.legal_cells():
            plies = self._after(position.cells, position.turn, cell)
            mine, next_players = plies[position.turn], plies[(position.turn + 1) % self._players]
            is_lost = self._players == 2 and next_players < NEVER
            values[cell] = mine if mine < NEVER else -next_players if is_lost else 0
        return values

    def _after(self, cells: bytes, turn: int, cell: int) -> list[int]:
        mark = turn + 1
        if self._variant.winning_cells(self._grid, cells, cell, turn):
            return [1 if seat == turn else NEVER for seat in range(self._players)]
        following = self._wins_in(cells[:cell] + bytes([mark]) + cells[cell + 1 :], mark % self._players)
        return [plies + 1 for plies in following]

    def _search(self, cells: bytes, turn: int) -> list[int]:
        """For each seat, the plies in which it forces a win; NEVER or more if it cannot."""
        choices = [
            self._after(cells, turn, cell) for cell in Position(self._grid, self._players, cells, turn).legal_cells()
        ]
        if not choices:
            return [NEVER] * self._players
        return [(min if seat == turn else max)(plies) for seat, plies in enumerate(zip(*choices, strict=True))]


def values_by_the_rules(position: Position) -> dict[int, int]:
    """As `Exhaustive.values`, for two players under any variant. It is slower, since it plays whole positions."""
    return {cell: _value_of_move(position.play(cell)) for cell in position.legal_cells()}


@cache
def _value_of_move(after: Position) -> int:
    if after.is_over:
        return 0 if after.winner is None else -1 if after.winner == after.turn else 1
    reply = max(values_by_the_rules(after).values(), key=preference)
    return reply and (-reply - 1 if reply > 0 else 1 - reply)


def preference(value: int) -> int:
    """Orders values: the slowest loss is the best loss, and the quickest win the best win."""
    return NEVER - value if value > 0 else -NEVER - value if value < 0 else 0


def outcome_of(value: int, players: int = 2) -> Outcome | None:
    return Outcome.WIN if value > 0 else None if players > 2 else Outcome.LOSS if value < 0 else Outcome.DRAW


def false_claims(analysis: Analysis, values: dict[int, int], position: Position) -> list[str]:
    """What the analysis calls proven and is not so, in words."""
    claims: list[tuple[str, Analysis | CellAnalysis, int]]
    claims = [(f"cell {cell.cell}", cell, values[cell.cell]) for cell in analysis.cells]
    claims.append(("the position", analysis, max(values.values(), key=preference)))
    must_be_least = position.grid.cell_count <= 16
    faults = []
    for name, claim, value in claims:
        if claim.outcome is None:
            is_true = claim.plies is None
        elif claim.outcome != outcome_of(value, position.player_count):
            is_true = False
        elif value == 0:
            is_true = claim.plies is None
        else:
            is_true = claim.plies == abs(value) if must_be_least else (claim.plies or 0) >= abs(value)
        if not is_true:
            faults.append(f"{name}: {claim.outcome} in {claim.plies}, but its value is {value}")
    if analysis.outcome not in (None, outcome_of(values[analysis.best], position.player_count)):
        faults.append(f"the best cell, {analysis.best}, does not reach {analysis.outcome}")
    return faults + faults_of_the_line(analysis, position)


def faults_of_the_line(analysis: Analysis, position: Position) -> list[str]:
    """The line of a win or a loss must end in it, in time. An illegal move raises the game's own error."""
    winner = position.turn if analysis.outcome == Outcome.WIN else 1 - position.turn
    for cell in analysis.line:
        position = position.play(cell)
    if analysis.plies and (position.winner != winner or len(analysis.line) > analysis.plies):
        return [f"the line {analysis.line} is no {analysis.outcome} in {analysis.plies}"]
    return [] if analysis.line[0] == analysis.best else ["the line does not start with the best cell"]
