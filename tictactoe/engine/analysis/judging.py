"""From what each move was worth, and the best of the others, to what a review says of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tictactoe.engine.analysis.findings import LOST, SUREST_GUESS, WON, Bounds
from tictactoe.engine.analysis.reports import Fault, Judgement, MoveReview, Review, Verdict
from tictactoe.engine.analysis.threats import Threats
from tictactoe.engine.general.foresight import Foresight

HOPELESS = -0.85
"""The lowest guess. Such a position is as good as lost, so a move in it is blamed only for want of a worse one."""
_INACCURACY, _MISTAKE = 0.2, 0.5
"""The score that a move must cost to be called so. Below the first lies the noise between two searches."""
_LOSING = -0.5
_STILL_IN_THE_GAME = -0.6


class Estimate(NamedTuple):
    """What is proven of a move's outcome, and what is guessed."""

    bounds: Bounds = Bounds()
    guess: float | None = None

    @property
    def score(self) -> float:
        floor, ceiling = self.bounds
        if floor == ceiling:
            return float(floor)
        return round(min(max(self.guess or 0.0, floor, -SUREST_GUESS), ceiling, SUREST_GUESS), 3) + 0.0

    def __neg__(self) -> "Estimate":
        return Estimate(Bounds(-self.bounds.ceiling, -self.bounds.floor), -self.score)

    def updated(self, newer: "Estimate") -> "Estimate":
        """A proof stays, even if the newer search did not find it again."""
        bounds = Bounds(max(self.bounds.floor, newer.bounds.floor), min(self.bounds.ceiling, newer.bounds.ceiling))
        return Estimate(bounds, self.guess if newer.guess is None else newer.guess)

    @staticmethod
    def best_of(options: Sequence["Estimate"]) -> "Estimate":
        bounds = Bounds(max(option.bounds.floor for option in options), max(o.bounds.ceiling for o in options))
        return Estimate(bounds, max(option.score for option in options))


class Weighed(NamedTuple):
    threats: Threats | Foresight
    """Those before the move."""
    threats_after: Threats | Foresight
    cell: int
    played: Estimate
    other_cell: int
    other: Estimate | None
    """The best of the other cells; None if there was no choice."""

    @property
    def seat(self) -> int:
        return self.threats.position.turn

    @property
    def before(self) -> float:
        return max(self.played.score, self.other.score) if self.other else self.played.score

    @property
    def cost(self) -> float:
        return self.before - self.played.score

    @property
    def is_exact(self) -> bool:
        best = Estimate.best_of([self.played, self.other or self.played])
        return best.bounds.outcome is not None and self.played.bounds.outcome is not None


def costliest(moves: Sequence[Weighed], plies: Iterable[int]) -> int | None:
    """Of equals the last, since the earlier ones were given back. A move in a lost position costs nothing."""
    cost, ply = max(((moves[ply].cost, ply) for ply in plies), default=(0.0, 0))
    return ply if cost > 0 else None


def judged(moves: Sequence[Weighed], winner: int | None) -> Review:
    reviews = [_review(move) for move in moves]
    suspects, losing_moves = [], {}
    for seat in {move.seat for move in moves} - {winner}:
        own = [ply for ply, move in enumerate(moves) if move.seat == seat]
        if winner is not None and moves[own[-1]].played.score <= _LOSING:
            last_chance = max((ply for ply in own if moves[ply].before > _STILL_IN_THE_GAME), default=0)
            losing_moves[seat] = costliest(moves, (ply for ply in own if ply >= last_chance))
            # A game that slipped away slowly has a worst move all the same.
            for ply in (costliest(moves, own), losing_moves[seat]):
                if ply is not None:
                    reviews[ply] = _as_a_mistake(reviews[ply], moves[ply])
        suspects += [ply for ply in own if reviews[ply].judgement in (Judgement.MISTAKE, Judgement.MISSED_WIN)]
    turning_point = costliest(moves, suspects)
    if turning_point is None:
        return Review(tuple(reviews), None)
    seat = moves[turning_point].seat
    later = (ply for ply in range(turning_point + 1, len(moves)) if moves[ply].seat == seat)
    plain_mistake = next((ply for ply in later if _ignores_a_threat(moves[ply])), None)
    if plain_mistake is not None:
        move = moves[plain_mistake]
        reviews[plain_mistake] = _as_a_mistake(reviews[plain_mistake], move, move.threats.defences)
    return Review(tuple(reviews), turning_point + 1, _from_1(losing_moves.get(seat)), _from_1(plain_mistake))


def _from_1(ply: int | None) -> int | None:
    return None if ply is None else ply + 1


def _ignores_a_threat(move: Weighed) -> bool:
    """Whether the next player wins within two moves by a threat that was on the board, and could have been stopped."""
    if move.threats.against:
        return _left_out_the_block(move)
    return bool(move.threats_after.quick_win and not move.threats.wins and move.threats.defences)


def _left_out_the_block(move: Weighed) -> bool:
    before = move.threats
    return bool(move.threats_after.wins and before.against and before.defences and move.cell not in before.defences)


def _as_a_mistake(review: MoveReview, move: Weighed, defences: Sequence[int] = ()) -> MoveReview:
    """With `defences`, one of them is the better move, unless another is proven to be."""
    if review.judgement is Judgement.MISSED_WIN:
        return review
    best = move.other_cell if review.best == move.cell else review.best
    if defences and best not in defences and review.verdict is not Verdict.BLUNDER:
        best = defences[0]
    return replace(review, best=best, judgement=Judgement.MISTAKE, fault=_fault(move))


def _review(move: Weighed) -> MoveReview:
    before, after = move.before, move.played.score
    cost = move.cost if before > HOPELESS else 0
    best = move.other_cell if cost > 0 else move.cell
    judgement = fault = None
    if move.threats.wins and move.cell not in move.threats.wins:
        judgement = Judgement.INACCURACY if after == WON else Judgement.MISSED_WIN
        best, fault = move.threats.wins[0], Fault.PASSED_OVER_A_WIN
    elif before == WON > after:
        judgement = Judgement.MISSED_WIN
    elif _left_out_the_block(move):
        judgement, best = Judgement.MISTAKE, move.threats.defences[0]
    elif cost >= _MISTAKE or (cost > 0 and after == LOST):
        judgement = Judgement.MISTAKE
    elif cost >= _INACCURACY:
        judgement = Judgement.INACCURACY
    if judgement and not fault:
        fault = _fault(move)
    return MoveReview(_verdict(move), best, before, after, judgement, fault, move.is_exact)


def _verdict(move: Weighed) -> Verdict | None:
    if move.other is None or move.played.bounds.floor >= move.other.bounds.ceiling:
        return Verdict.GOOD
    return Verdict.BLUNDER if move.played.bounds.ceiling < move.other.bounds.floor else None


def _fault(move: Weighed) -> Fault | None:
    if move.threats_after.position.winner not in (None, move.seat):
        return Fault.LOST_AT_ONCE
    if wins := move.threats_after.wins:
        return Fault.LEFT_A_LINE if set(wins) & set(move.threats.against) else Fault.OPENED_A_CELL
    if move.threats_after.quick_win:
        return Fault.LEFT_A_FORK if len(move.threats.threat) > 1 else Fault.ALLOWED_A_FORK
    return None
