"""From what each move was worth, and the best of the others, to what a review says of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from service.engine.analysis.findings import LOST, WON, Bounds
from service.engine.analysis.reports import Fault, Judgement, MoveReview, Review, Verdict
from service.engine.tactics import Survey
from service.game.position import Position

_SUREST_GUESS = 0.999
_INACCURACY, _MISTAKE = 0.2, 0.5
"""The score that a move must cost to be called so. Below the first lies the noise between two searches."""
_LOSING = -0.5
_REMOTE_PLIES = 15
"""People seldom find so long a win, so a player who is lost only to one still has a game."""


class Estimate(NamedTuple):
    """What is proven of a move's outcome, and what is guessed."""

    bounds: Bounds = Bounds()
    guess: float | None = None

    @property
    def score(self) -> float:
        floor, ceiling = self.bounds
        if floor == ceiling:
            return float(floor)
        return round(min(max(self.guess or 0.0, floor, -_SUREST_GUESS), ceiling, _SUREST_GUESS), 3) + 0.0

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
    position: Position
    cell: int
    played: Estimate
    other_cell: int
    other: Estimate | None
    """The best of the other cells; None if there was no choice."""
    other_plies: int | None = None
    """How long that lasts, if its outcome is proven."""

    @property
    def before(self) -> float:
        return max(self.played.score, self.other.score) if self.other else self.played.score

    @property
    def cost(self) -> float:
        return self.before - self.played.score


def judged(moves: Sequence[Weighed], winner: int | None) -> Review:
    reviews = [_review(move) for move in moves]

    def costliest(plies: list[int]) -> int | None:
        # Of equals the last, since the earlier ones were given back.
        return max(plies, key=lambda ply: (moves[ply].cost, ply), default=None)

    suspects = []
    for seat in {move.position.turn for move in moves} - {winner}:
        own = [ply for ply, move in enumerate(moves) if move.position.turn == seat]
        costly = [ply for ply in own if moves[ply].cost > 0]
        worst = costliest(costly)
        # A game that slipped away slowly has a worst move all the same.
        if worst is not None and winner is not None and moves[own[-1]].played.score <= _LOSING:
            reviews[worst] = _as_at_least_a_mistake(reviews[worst], moves[worst])
        suspects += [ply for ply in costly if reviews[ply].judgement in (Judgement.MISTAKE, Judgement.MISSED_WIN)]
    turning_point = costliest(suspects)
    if turning_point is None:
        return Review(tuple(reviews), None)
    if (collapse := _collapse_after(moves, turning_point)) is not None:
        turning_point = collapse
        mistake = _as_at_least_a_mistake(reviews[collapse], moves[collapse])
        reviews[collapse] = (
            mistake if mistake.best != moves[collapse].cell else replace(mistake, best=moves[collapse].other_cell)
        )
    return Review(tuple(reviews), turning_point + 1)


def _collapse_after(moves: Sequence[Weighed], ply: int) -> int | None:
    """A later move that ignored a plain threat while the loss was still remote. It teaches more than a subtle slip."""
    if moves[ply].before == WON or _fault(moves[ply]) is not None:
        return None
    for later in range(ply + 2, len(moves), 2) if moves[ply].position.player_count == 2 else ():
        move = moves[later]
        if move.other is None or move.before > 0:
            break
        is_remote = move.before > LOST or (move.other_plies or 0) >= _REMOTE_PLIES
        if is_remote and move.played.score == LOST and _fault(move) in (Fault.LEFT_A_FORK, Fault.LEFT_A_LINE):
            return later
    return None


def _as_at_least_a_mistake(review: MoveReview, move: Weighed) -> MoveReview:
    if review.judgement is Judgement.MISSED_WIN:
        return review
    return replace(review, judgement=Judgement.MISTAKE, fault=_fault(move))


def _review(move: Weighed) -> MoveReview:
    before, after, verdict = move.before, move.played.score, _verdict(move)
    best = move.other_cell if move.cost > 0 else move.cell
    following = move.position.play(move.cell)
    if before == WON and not following.winning_cells and (wins := Survey(move.position).win()):
        judgement = Judgement.INACCURACY if after == WON else Judgement.MISSED_WIN
        return MoveReview(verdict, wins[0], before, after, judgement, Fault.PASSED_OVER_A_WIN)
    if before == WON > after:
        judgement = Judgement.MISSED_WIN
    elif block := _block_left_out(move, following):
        judgement, best = Judgement.MISTAKE, block[0]
    elif move.cost >= _MISTAKE or before > after == LOST:
        judgement = Judgement.MISTAKE
    elif move.cost >= _INACCURACY:
        judgement = Judgement.INACCURACY
    else:
        return MoveReview(verdict, best, before, after)
    return MoveReview(verdict, best, before, after, judgement, _fault(move))


def _block_left_out(move: Weighed, following: Position) -> list[int]:
    """The one cell that would have kept the next player from completing a line, if the move went elsewhere."""
    if following.is_over or not Survey(following).win():
        return []
    survey = Survey(move.position)
    threats = survey.winning_cells(following.turn)
    return survey.playable(threats) if len(threats) == 1 and move.cell not in threats else []


def _verdict(move: Weighed) -> Verdict | None:
    if move.other is None or move.played.bounds.floor >= move.other.bounds.ceiling:
        return Verdict.GOOD
    return Verdict.BLUNDER if move.played.bounds.ceiling < move.other.bounds.floor else None


def _fault(move: Weighed) -> Fault | None:
    following = move.position.play(move.cell)
    if following.is_over:
        return None
    before, after, rival = Survey(move.position), Survey(following), following.turn
    if after.win():
        return Fault.LEFT_A_LINE if before.winning_cells(rival) else Fault.OPENED_A_CELL
    if move.played.score <= _LOSING and not after.block() and (forks := after.fork()):
        return Fault.LEFT_A_FORK if set(forks) & set(before.forking_cells(rival)) else Fault.ALLOWED_A_FORK
    return None
