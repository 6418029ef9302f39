"""A review in words. What is proven is stated, and what is guessed only "looks" so."""

from service.engine import Fault, Judgement, MoveReview, Review, Verdict
from service.game.game import Game

_FAULTS = {
    Fault.PASSED_OVER_A_WIN: "it passed over a win on the spot",
    Fault.LEFT_A_LINE: "it left a line to be completed",
    Fault.OPENED_A_CELL: "it opened the winning cell above it",
    Fault.LEFT_A_FORK: "it left a double threat unstopped",
    Fault.ALLOWED_A_FORK: "it allowed a double threat",
}
_FAULTS_OF_FIVE_IN_A_ROW = _FAULTS | {Fault.LEFT_A_LINE: "it left a four unblocked"}
_STILL_IN_THE_GAME = -0.6


def summary(game: Game, review: Review) -> str:
    if review.turning_point and (words := explanation(game, review, review.turning_point)):
        return words
    if not review.moves:
        return "There are no moves to review."
    winner = game.standing.winner
    losers_moves = [move for index, move in enumerate(review.moves) if index % len(game.players) != winner]
    if winner is not None and losers_moves and all(move.score_before == -1 for move in losers_moves):
        return f"The game was lost from the start: with best play, {game.players[winner].label} wins whatever is tried."
    return "No turning point was found: no move " + ("" if winner is None else "of a loser ") + "cost much."


def explanation(game: Game, review: Review, ply: int) -> str | None:
    move = review.moves[ply - 1]
    if move.judgement is None:
        return None
    later = review.moves[ply - 1 :: len(game.players)][1:]
    was_given_back = any(own.score_before > _STILL_IN_THE_GAME for own in later)
    lost_the_game = ply == review.turning_point and game.standing.winner is not None and not was_given_back
    row, column = game.setup.grid.row_and_column(move.best)
    reason = _reason(game, move)
    return (
        f"Move {ply} {_deed(move, lost_the_game=lost_the_game)}{f': {reason}' if reason else ''}. "
        f"Row {row + 1}, column {column + 1} {_remedy(move)}."
    )


def _deed(move: MoveReview, *, lost_the_game: bool) -> str:
    is_fatal = move.score_after == -1 or move.fault in (Fault.LEFT_A_LINE, Fault.OPENED_A_CELL)
    if move.judgement is Judgement.INACCURACY:
        return "still wins" if move.score_after == 1 else "looks inaccurate"
    if is_fatal and lost_the_game and move.score_before > _STILL_IN_THE_GAME:
        return "lost the game"
    if move.judgement is Judgement.MISSED_WIN:
        is_certain = move.verdict is Verdict.BLUNDER or move.fault is Fault.PASSED_OVER_A_WIN
        return "missed a win" if is_certain else "may have let a win slip"
    if is_fatal:
        return "was a mistake"
    return "looks like the costliest" if lost_the_game else "looks like a mistake"


def _reason(game: Game, move: MoveReview) -> str | None:
    if move.fault is None:
        return "it allowed a forced win" if move.score_after == -1 else None
    if game.setup.grid.win_length != 5:
        return _FAULTS[move.fault]
    return "it left an open three" if move.fault is Fault.LEFT_A_FORK else _FAULTS_OF_FIVE_IN_A_ROW[move.fault]


def _remedy(move: MoveReview) -> str:
    if move.score_before == 1:
        return "won at once" if move.fault is Fault.PASSED_OVER_A_WIN else "won by force"
    if move.verdict is Verdict.BLUNDER:
        return "held"
    if move.fault is Fault.LEFT_A_FORK:
        return "was the best defence found"
    return "would have blocked it" if move.fault is Fault.LEFT_A_LINE else "looks better"
