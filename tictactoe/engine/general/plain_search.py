"""The search that knows only a variant's rules: it proves what it can, and guesses the rest by tree search."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from tictactoe.engine.analysis.findings import LOST, SUREST_GUESS, WON, Bounds, CellFinding, Findings
from tictactoe.engine.analysis.reports import Unfinished
from tictactoe.engine.bots.levels import Skill, skills
from tictactoe.engine.general import tree
from tictactoe.engine.general.effort import Effort
from tictactoe.engine.general.foresight import Foresight
from tictactoe.engine.general.prover import Prover
from tictactoe.engine.general.solution import is_small
from tictactoe.engine.limits import Limit
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL, Level

_MOVES_FOR_A_LEVELS_NODE = 6
_SOLVABLE_PLIES = 10
_SHARE_FOR_AN_ENDING, _SHARE_FOR_TACTICS = 0.8, 0.25
"""Of the effort, for the prover: with at most so many plies left, and with more."""
_LONGEST_DRAWN_LINE = 16


class PlainSearch:
    """A `Search` whose node is one move tried. A small game is solved whatever the limit."""

    nodes_a_second = 75_000

    def __init__(self, is_interrupted: Callable[[], bool] = bool) -> None:
        self._is_interrupted = is_interrupted

    def choose(self, position: Position, luck: int, limit: Limit, level: Level) -> int:
        if level < MAX_LEVEL:
            skill, dice = skills()[level], Random(luck)
            if dice.random() >= skill.searches:
                return _by_eye(position, skill, dice)
            limit = limit._replace(nodes=min(limit.nodes, skill.nodes * _MOVES_FOR_A_LEVELS_NODE))
        return self._examine(position, luck, limit, position.legal_cells(), _is_the_move_clear).best

    def examine(self, position: Position, luck: int, limit: Limit, among: Sequence[int] | None = None) -> Findings:
        return self._examine(position, luck, limit, among or position.legal_cells(), _are_all_proven)

    def line(self, position: Position, found: Findings, luck: int, limit: Limit) -> tuple[int, ...]:
        if found.bounds.outcome is None:
            return tuple(self._lines.get(found.best, [found.best]))
        line, dice = [found.best], Random(luck)
        self._effort.allow(
            Limit() if is_small(position.grid) else limit._replace(nodes=self._effort.nodes + limit.nodes)
        )
        while not (position := position.play(line[-1])).is_over and (found.plies or len(line) < _LONGEST_DRAWN_LINE):
            cells, _ = self._proofs(position, _shuffled(position.legal_cells(), dice), _is_the_outcome_proven)
            if not _is_the_outcome_proven(cells):
                return () if found.plies else tuple(line)
            line.append(max(cells, key=_worth).cell)
        return tuple(line)

    def _examine(
        self, position: Position, luck: int, limit: Limit, among: Sequence[int], is_enough: "_Question"
    ) -> Findings:
        dice, is_exact = Random(luck), is_small(position.grid)
        self._effort = effort = Effort(position, bool if is_exact else self._is_interrupted)
        self._prover, self._lines = Prover(position, effort), {}
        if not is_exact:
            is_ending = position.variant.most_plies_left(position) <= _SOLVABLE_PLIES
            effort.allow(limit, _SHARE_FOR_AN_ENDING if is_ending else _SHARE_FOR_TACTICS)
        cells, depth = self._proofs(position, _shuffled(among, dice), is_enough)
        if not is_enough(cells):
            effort.allow(limit)
            root = tree.grown(position, [cell.cell for cell in cells if cell.bounds.outcome is None], dice, effort)
            self._lines = {node.cell: node.line() for node in root.ranked()}
            cells = _with_guesses(cells, root)
        return Findings(tuple(sorted(cells, key=_worth, reverse=True)), depth, max(effort.nodes, len(cells)))

    def _proofs(
        self, position: Position, among: Sequence[int], is_enough: "_Question"
    ) -> tuple[list[CellFinding], int]:
        """Those of the last round that the effort paid for, and its plies."""
        with suppress(Unfinished):
            for depth, cells in self._prover.rounds(position, among):  # noqa: B007
                if is_enough(cells):
                    break
        return cells, depth


_Question = Callable[[Sequence[CellFinding]], bool]


def _are_all_proven(cells: Sequence[CellFinding]) -> bool:
    return all(cell.bounds.outcome for cell in cells)


def _is_the_outcome_proven(cells: Sequence[CellFinding]) -> bool:
    return _are_all_proven(cells) or any(cell.bounds.floor == WON for cell in cells)


def _is_the_move_clear(cells: Sequence[CellFinding]) -> bool:
    return _is_the_outcome_proven(cells) or sum(cell.bounds.ceiling > LOST for cell in cells) == 1


def _worth(cell: CellFinding) -> tuple[float, int]:
    """The quickest win comes first, and the slowest loss before the other losses."""
    if cell.bounds == Bounds():
        return -SUREST_GUESS if cell.guess is None else cell.guess, 0
    return cell.bounds.floor, -cell.bounds.floor * (cell.plies or 0)


def _with_guesses(cells: Sequence[CellFinding], root: tree.Node) -> list[CellFinding]:
    """The most played move comes first, and none is guessed to be better than it."""
    ranked = root.ranked()
    most = min(ranked[0].guess, SUREST_GUESS) if ranked else 0
    guessed = {node.cell: max(min(node.guess, most), -SUREST_GUESS) for node in ranked}
    return [
        *(CellFinding(cell, Bounds(), guess=guess) for cell, guess in guessed.items()),
        *(cell for cell in cells if cell.cell not in guessed),
    ]


def _shuffled(cells: Sequence[int], dice: Random) -> list[int]:
    return dice.sample(cells, len(cells))


def _by_eye(position: Position, skill: Skill, dice: Random) -> int:
    seen = Foresight(position)
    wins = dice.random() >= skill.misses_win and seen.wins
    return dice.choice(wins or (dice.random() >= skill.misses_four and seen.safe) or position.legal_cells())
