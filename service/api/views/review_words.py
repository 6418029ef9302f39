"""A review in words that a beginner can follow. What is proven is stated, and what is guessed only "looks" so."""

from service.game.game import Game
from tictactoe.engine import Fault, Judgement, MoveReview, Review, Verdict
from tictactoe.rules.grid import Grid

_AHEAD = 0.2
_GOMOKU_LINE = 5


def summary(game: Game, review: Review) -> str:
    story = _story(game, review, review.turning_point) if review.turning_point else _no_story(game, review)
    if review.unjudged > game.opening_moves:
        return f"{story} The game is too long for the time given, so the review starts at move {review.unjudged + 1}."
    return story


def _story(game: Game, review: Review, turning_point: int) -> str:
    told = sorted({turning_point, review.losing_move or turning_point})
    sentences = [explanation(game, review, ply) or "" for ply in told]
    mark = game.player_of_move(turning_point - 1).mark
    missed = [
        str(ply)
        for ply, move in enumerate(review.moves[: told[-1]], start=1)
        if ply not in told and game.player_of_move(ply - 1).mark == mark and _surely_missed_a_win(move)
    ]
    if missed:
        moves = f"moves {', '.join(missed[:-1])} and {missed[-1]}" if missed[1:] else f"move {missed[0]}"
        sentences.append(f"Earlier, {mark} missed a win at {moves}.")
    if review.plain_mistake not in (None, *told):
        sentences.append(f"At move {review.plain_mistake}, {mark} also overlooked a direct threat.")
    return " ".join(sentences)


def _no_story(game: Game, review: Review) -> str:
    if not review.moves:
        return "There are no moves to review."
    winner = game.standing.winner
    if winner is None:
        return "No turning point was found: no move looks like a serious mistake."
    mark = game.players[winner].mark
    losers_moves = [
        move
        for index, move in enumerate(review.moves)
        if index >= review.unjudged and game.seat_of_move(index) != winner
    ]
    if losers_moves and all(move.score_before == -1 for move in losers_moves):
        when = "in the opening" if game.setup.opening else "from the start"
        if review.unjudged > game.opening_moves:
            when = f"by move {review.unjudged}"
        return f"The game was lost {when}: with best play, {mark} wins whatever is tried."
    return f"No turning point was found: {mark} won, but no move by an opponent looks like a serious mistake."


def explanation(game: Game, review: Review, ply: int) -> str | None:
    move = review.moves[ply - 1]
    if move.judgement is None:
        return None
    mover, played = game.player_of_move(ply - 1).mark, _place(game, game.history.played[ply - 1].cell)
    before = game.position_after(ply - 1)
    if effect := before.variant.effect(before, game.history.played[ply - 1].cell, game.marks):
        played += f" and {effect}"
    best = _place(game, move.best)
    return (
        f"Move {ply} {_deed(review, ply)}: {mover} played {played}, {_reason(game, move, ply)}. "
        f"{best.capitalize() if game.position.variant.marks_drop else best} {_remedy(move)}."
    )


def _place(game: Game, cell: int) -> str:
    name = game.setup.grid.name_of(cell)
    return f"column {name[0]}" if game.position.variant.marks_drop else name


def _surely_missed_a_win(move: MoveReview) -> bool:
    is_sure = move.verdict is Verdict.BLUNDER or move.fault is not None
    return move.judgement is Judgement.MISSED_WIN and is_sure


def _deed(review: Review, ply: int) -> str:
    move = review.moves[ply - 1]
    if move.judgement is Judgement.INACCURACY:
        return "still wins" if move.score_after == 1 else "looks like a small mistake"
    if ply == review.losing_move and review.is_certain and move.is_exact and move.score_after == -1:
        return "missed a win and lost the game" if move.score_before == 1 else "lost the game"
    if move.judgement is Judgement.MISSED_WIN:
        missed = "missed a win" if _surely_missed_a_win(move) else "may have missed a win"
        return f"{missed}, and looks like the deciding mistake" if ply == review.losing_move else missed
    if ply == review.losing_move:
        return "looks like the deciding mistake"
    return "was a mistake" if move.fault or move.verdict is Verdict.BLUNDER else "looks like a mistake"


def _reason(game: Game, move: MoveReview, ply: int) -> str:
    mover, rival = game.player_of_move(ply - 1).mark, game.player_of_move(ply).mark
    if move.fault is Fault.PASSED_OVER_A_WIN:
        is_a_line = game.position_after(ply - 1).play(move.best).winning_cells
        return f"although there was {'a line to complete' if is_a_line else 'a move that ended the game'}"
    if move.fault is Fault.LOST_AT_ONCE:
        return "which lost on the spot"
    reply = _place(game, move.refutation[0]) if move.refutation else None
    if move.fault and reply:
        return _threat(game, move, rival, reply)
    starting = f", starting with {reply}" if reply else ""
    if move.score_after == -1:
        return f"after which {rival} can force a win{starting}"
    if move.is_exact:
        return "after which the best play leads to a draw"
    if move.judgement is Judgement.MISSED_WIN:
        return f"after which the engine finds no sure way for {mover} to win"
    if len(game.players) > 2:
        return f"which seems to leave {mover} with worse chances"
    if move.score_after < -_AHEAD:
        return f"after which {rival} seems to have the better chances{starting}"
    if move.score_before < _AHEAD:
        return f"which seems to improve {rival}'s chances{starting}"
    return f"which seems to give away {'part of ' * (move.score_after > _AHEAD)}{mover}'s lead" + (
        f", since {rival} can answer with {reply}" if reply else ""
    )


def _threat(game: Game, move: MoveReview, rival: str, reply: str) -> str:
    grid, marks_drop = game.setup.grid, game.position.variant.marks_drop
    is_gomoku = grid.win_length == _GOMOKU_LINE and not marks_drop
    where = f"{'in' if marks_drop else 'at'} {reply}"
    if move.fault is Fault.OPENED_A_CELL:
        return f"which let {rival} win {'by playing on top of it' if marks_drop else where}"
    if move.fault is Fault.LEFT_A_LINE:
        if is_gomoku:
            return f"which left {rival}'s four unblocked, so {rival} could make five {where}"
        return f"which left {rival} free to win {where}"
    _, block, win = move.refutation
    threats = "two ways to win"
    if marks_drop and block % grid.columns == win % grid.columns:
        threats = "two winning cells, one on top of the other"
    if move.fault is Fault.ALLOWED_A_FORK:
        return f"which let {rival} play {reply} and have {threats}"
    if is_gomoku and _is_an_open_four(grid, *move.refutation):
        return f"which left {rival}'s open three unblocked, so {rival} could play {reply} and then win at either end"
    return f"which left {rival} free to play {reply} and have {threats}"


def _is_an_open_four(grid: Grid, cell: int, one_end: int, other_end: int) -> bool:
    step, rest = divmod(abs(one_end - other_end), _GOMOKU_LINE)
    between = range(min(one_end, other_end), max(one_end, other_end), step or 1)
    return not rest and step in (1, grid.columns - 1, grid.columns, grid.columns + 1) and cell in between


def _remedy(move: MoveReview) -> str:
    if move.fault is Fault.PASSED_OVER_A_WIN:
        return "would have won at once"
    if move.score_before == 1:
        return "would have led to a win against any defence"
    if move.verdict is Verdict.BLUNDER:
        return "would have kept the draw" if move.is_exact else "would have kept at least a draw"
    if move.score_before == -1:
        return "would have stopped that threat, though the game was already lost against the best play"
    return "would have blocked it" if move.fault is Fault.LEFT_A_LINE else "looks better"
