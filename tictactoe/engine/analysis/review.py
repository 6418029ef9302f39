"""Weighs each move of a game against the best of the cells that were not played.

Between two players, a move is worth what the next position is worth to the other. So what is found late in the game
carries back, and only the other cells need a search.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, Protocol

from tictactoe.engine.analysis.findings import DRAWN, LOST, WON, Bounds, Findings
from tictactoe.engine.analysis.judging import HOPELESS, Estimate, Weighed, costliest, judged
from tictactoe.engine.analysis.reports import Judgement, MoveReview, Review
from tictactoe.engine.analysis.symmetry import lowest_twins
from tictactoe.engine.analysis.threats import Threats
from tictactoe.engine.general.foresight import Foresight
from tictactoe.engine.tactics import Survey
from tictactoe.engine.variants import is_taught
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

Examine = Callable[[Position, Sequence[int]], Findings]
"""Studies these cells of a position."""

_MOST_TRUST, _OPENING_PLIES = -HOPELESS, 16
"""A guess counts for less than a proof, and for least in the opening, where it foretells little."""
_ALL_BUT_LOST = -0.99
"""A search guesses this when it has refuted every cell near the action, and has only the far ones left."""
_PARANOID_DISCOUNT = 0.4
"""The paranoid search expects all the others to gang up, which they seldom do, so its bad news is scaled by this."""
_LEAST_INTEREST = 0.06
_TURNING_POINT_INTEREST = 3


class Explainer(Protocol):
    """The searches that show why a move was judged as it was."""

    def line(self, position: Position, *, proven: bool) -> tuple[int, ...]:
        """The best play from here. If it must be `proven`, and cannot be, there is none."""

    def short_win(self, position: Position, played: int) -> tuple[int, int] | None:
        """The cell that wins soonest, and in how many moves: if they are few, and `played` does not win as soon."""


class _Choice(NamedTuple):
    """The best of some cells."""

    cell: int
    estimate: Estimate


def _choice(found: Findings, position: Position) -> _Choice:
    bounds = found.bounds
    first = next(cell for cell in found.cells if cell.bounds.floor == bounds.floor)
    if first.bounds.outcome is not None or first.guess is None:
        return _Choice(first.cell, Estimate(bounds, float(bounds.floor) if first.bounds.outcome else None))
    if position.player_count == 2 and first.guess <= _ALL_BUT_LOST:
        return _Choice(first.cell, Estimate(bounds, HOPELESS))
    trust = _MOST_TRUST * min((position.ply + 1) / _OPENING_PLIES, 1)
    if position.player_count > 2 and first.guess < 0:
        trust *= _PARANOID_DISCOUNT
    return _Choice(first.cell, Estimate(bounds, first.guess * trust))


class Reviewer:
    """Positions are known by their ply, from 0 at the first move that is judged to the position at the game's end."""

    def __init__(
        self, grid: Grid, player_count: int, cells: Sequence[int], winner: int | None, unjudged: int = 0
    ) -> None:
        """The first moves may be `unjudged`. They are not looked at."""
        self._unjudged, self._cells = cells[:unjudged], cells[unjudged:]
        self._winner, self._is_two_player = winner, player_count == 2
        self._positions = [Position.after(grid, player_count, self._unjudged)]
        for cell in self._cells:
            self._positions.append(self._positions[-1].play(cell))
        # Made first, so that they come out of the time for the studies and are not added to it.
        self._threats: list[Threats | Foresight] = []
        self._others: list[_Choice | None] = []
        for ply, position in enumerate(self._positions):
            survey = Survey(position) if is_taught(grid) else Foresight(position)
            self._threats.append(Threats(position, survey) if isinstance(survey, Survey) else survey)
            self._others.append(self._static_choice(ply, survey))
        self._played: list[Estimate] = [Estimate()] * len(self._cells)
        for ply in reversed(range(len(self._cells))):
            self._played[ply] = self._follow(ply)

    def examine(self, ply: int, examine: Examine) -> None:
        position, known = self._positions[ply], self._others[ply]
        if self._needs_played(ply):
            found = _choice(examine(position, [self._cells[ply]]), position).estimate
            self._played[ply] = self._played[ply].updated(found)
        if known and self._needs_others(ply):
            choice = _choice(examine(position, self._other_cells(ply)), position)
            cell = known.cell if known.estimate.bounds.floor > choice.estimate.bounds.floor else choice.cell
            self._others[ply] = _Choice(cell, known.estimate.updated(choice.estimate))
        for earlier in reversed(range(ply if self._is_two_player else 0)):
            was, self._played[earlier] = self._played[earlier], self._played[earlier].updated(self._follow(earlier))
            if was == self._played[earlier]:
                break

    def open_plies(self) -> Iterator[int]:
        """Those about which there is still something to learn, last first, each judged when its turn comes."""
        for ply in reversed(range(len(self._cells) + self._is_two_player)):
            if self._needs_others(ply) or self._needs_played(ply):
                yield ply

    def interest(self) -> dict[int, float]:
        """How much a closer look at each open position may change the story: most around the costly moves."""
        costs = [move.cost for move in self._weighed()]
        if (suspect := self.suspect()) is not None:
            costs[suspect] *= _TURNING_POINT_INTEREST
        around = [0.0, *costs, 0.0, 0.0]
        return {
            ply: _LEAST_INTEREST + around[ply + 1] + (around[ply] + around[ply + 2]) / 2 for ply in self.open_plies()
        }

    def suspect(self) -> int | None:
        """The position before what now looks like the turning point."""
        moves = self._weighed()
        return costliest(moves, (ply for ply, move in enumerate(moves) if move.seat != self._winner))

    def review(self, explainer: Explainer) -> Review:
        review = judged(self._weighed(), self._winner)
        moves = list(review.moves)
        featured = (review.turning_point, review.losing_move, review.plain_mistake)
        for ply in sorted(range(len(moves)), key=lambda ply: ply + 1 not in featured):  # in case the time runs out
            move = moves[ply]
            if move.score_before == WON and (missed := self._missed_short_win(ply, explainer)):
                judgement = move.judgement or Judgement.INACCURACY  # it still wins, but later
                move = replace(move, judgement=judgement, best=missed[0], missed_win_in=missed[1])
            moves[ply] = replace(move, refutation=self._line_after(ply, explainer)) if move.judgement else move
        unjudged = [MoveReview(None, cell, 0.0, 0.0) for cell in self._unjudged]
        turning_point, losing_move, plain_mistake = (ply and ply + len(unjudged) for ply in featured)
        return Review((*unjudged, *moves), turning_point, losing_move, plain_mistake, len(unjudged))

    def _missed_short_win(self, ply: int, explainer: Explainer) -> tuple[int, int] | None:
        """A win in two needs no search, so it is found however short the time."""
        before, after = self._threats[ply : ply + 2]
        if before.wins or not self._is_two_player:
            return None
        if isinstance(before, Foresight):
            forks = before.forks()
            return (forks[0], 2) if forks and self._cells[ply] not in forks else None
        if before.quick_win and isinstance(after, Threats):
            return None if after.quick_loss else (before.quick_win[0], 2)
        return explainer.short_win(before.position, self._cells[ply])

    def _line_after(self, ply: int, explainer: Explainer) -> tuple[int, ...]:
        """A proof that was carried back from later in the game may not be found again. The game then shows the way."""
        outcome, line = self._played[ply].score, list[int]()
        is_proven = self._is_two_player and outcome in (WON, LOST)
        for later, threats in enumerate(self._threats[ply + 1 :], start=ply + 1):
            if threats.position.is_over:
                break
            rest = threats.quick_win or explainer.line(threats.position, proven=is_proven)
            if rest or not is_proven:
                return (*line, *rest)
            outcome = -outcome
            if later == len(self._cells) or self._played[later].score != outcome:
                return (*line, other.cell) if (other := self._others[later]) else tuple(line)
            line.append(self._cells[later])
        return tuple(line)

    def _weighed(self) -> list[Weighed]:
        return [
            Weighed(*threats, cell, played, *(other or (cell, None)))
            for threats, cell, played, other in zip(
                pairwise(self._threats), self._cells, self._played, self._others, strict=False
            )
        ]

    def _needs_others(self, ply: int) -> bool:
        other = self._others[ply]
        is_won = ply < len(self._cells) and self._played[ply].bounds.floor == WON
        return other is not None and other.estimate.bounds.outcome is None and not is_won

    def _needs_played(self, ply: int) -> bool:
        if not self._is_two_player:
            return self._played[ply].guess not in (WON, LOST)
        # Otherwise the next position answers for it; but nobody is told of a missed win without a direct look.
        other = self._others[ply]
        is_open = ply < len(self._cells) and self._played[ply].bounds.outcome is None
        return is_open and other is not None and other.estimate.bounds.floor == WON

    def _other_cells(self, ply: int) -> list[int]:
        """The legal cells but the one played, and those that symmetry makes the same move."""
        position = self._positions[ply]
        if ply == len(self._cells):
            return position.legal_cells()
        twins = lowest_twins(position).tolist() if is_taught(position.grid) else range(position.grid.cell_count)
        return [cell for cell in position.legal_cells() if twins[cell] != twins[self._cells[ply]]]

    def _static_choice(self, ply: int, survey: Survey | Foresight) -> _Choice | None:
        """What can be said of the other cells without a search."""
        threats = self._threats[ply]
        if threats.position.is_over or not (cells := self._other_cells(ply)):
            return None
        if wins := [cell for cell in threats.wins or threats.quick_win[:1] if cell in cells]:
            return _Choice(wins[0], Estimate(Bounds(WON, WON)))
        blocks = [cell for cell in threats.blocks if cell in cells]
        is_lost = self._is_two_player and bool(threats.against) and (len(threats.against) > 1 or not blocks)
        best = max(blocks or cells, key=survey.scores().tolist().__getitem__)
        return _Choice(best, Estimate(Bounds(LOST, LOST) if is_lost else Bounds()))

    def _follow(self, ply: int) -> Estimate:
        """What the next position says of the move played."""
        after, other = self._positions[ply + 1], self._others[ply + 1]
        if after.is_over:
            outcome = DRAWN if after.winner is None else WON if after.winner == self._positions[ply].turn else LOST
            return Estimate(Bounds(outcome if self._is_two_player or outcome == WON else LOST, outcome), outcome)
        if not self._is_two_player:
            return Estimate(Bounds(LOST, DRAWN), LOST) if self._threats[ply + 1].wins else Estimate()
        options = [*([other.estimate] if other else []), *self._played[ply + 1 : ply + 2]]
        return -Estimate.best_of(options)
