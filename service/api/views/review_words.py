"""A review in words that a beginner can follow. What is proven is stated, and what is guessed only "looks" so."""

from service.game.game import Game
from tictactoe.engine import Fault, Judgement, MoveReview, Review, Verdict
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

_AHEAD = 0.2
_GOMOKU_LINE = 5
_MOST_LISTED = 6


def summary(game: Game, review: Review) -> str:
    told = sorted({ply for ply in (review.turning_point, review.turning_point and review.losing_move) if ply})
    missed = [
        ply
        for ply, move in enumerate(review.moves[: max(told, default=0)], start=1)
        if ply not in told and _surely_missed_a_win(move) and (told[0] - ply) % len(game.players) == 0
    ]
    story = _story(game, review, told, missed) if told else _no_story(game, review)
    passed_over = [
        ply
        for ply, move in enumerate(review.moves, start=1)
        if (move.missed_win_in or move.fault is Fault.PASSED_OVER_A_WIN) and ply not in (*told, *missed)
    ]
    if passed_over:
        story += f" A short win was passed over at {_moves_in_words(passed_over)}."
    if review.unjudged > max(game.opening_moves, game.setup_moves):
        return f"{story} The game is too long for the time given, so the review starts at move {review.unjudged + 1}."
    return story


def _story(game: Game, review: Review, told: list[int], missed: list[int]) -> str:
    sentences = [explanation(game, review, ply, game.position_after(ply - 1)) or "" for ply in told]
    mark = game.player_of_move(told[0] - 1).mark
    if missed:
        sentences.append(f"Earlier, {mark} missed a win at {_moves_in_words(missed)}.")
    if review.plain_mistake not in (None, *told):
        sentences.append(f"At move {review.plain_mistake}, {mark} also overlooked a direct threat.")
    return " ".join(sentences)


def _moves_in_words(plies: list[int]) -> str:
    *others, last = map(str, plies)
    if len(plies) > _MOST_LISTED:
        others = others[: _MOST_LISTED - 1]
        last = f"{len(plies) - len(others)} others"
    return f"moves {', '.join(others)} and {last}" if others else f"move {last}"


def _wins_later(move: MoveReview) -> bool:
    return move.judgement is Judgement.INACCURACY and move.is_certain


def _no_story(game: Game, review: Review) -> str:
    if len(review.moves) == game.setup_moves:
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
        when = "in the position as given" if game.setup_moves else when
        if review.unjudged > max(game.opening_moves, game.setup_moves):
            when = f"by move {review.unjudged}"
        return f"The game was lost {when}: with best play, {mark} wins whatever is tried."
    return f"No turning point was found: {mark} won, but no move by an opponent looks like a serious mistake."


def explanation(game: Game, review: Review, ply: int, before: Position) -> str | None:
    move = review.moves[ply - 1]
    if move.judgement is None:
        return None
    mover, played = game.player_of_move(ply - 1).mark, _place(game, game.history.played[ply - 1].cell)
    if effect := before.variant.effect(before, game.history.played[ply - 1].cell, game.marks):
        played += f" and {effect}"
    best = _place(game, move.best)
    return (
        f"Move {ply} {_deed(review, ply)}: {mover} played {played}, {_reason(game, move, ply, before)}. "
        f"{best.capitalize() if game.position.variant.marks_drop else best} {_remedy(move)}."
    )


def _place(game: Game, cell: int) -> str:
    name = game.setup.grid.name_of(cell)
    return f"column {name[0]}" if game.position.variant.marks_drop else name


def _surely_missed_a_win(move: MoveReview) -> bool:
    return move.judgement is Judgement.MISSED_WIN and move.is_certain


def _deed(review: Review, ply: int) -> str:
    move = review.moves[ply - 1]
    if move.judgement is Judgement.INACCURACY:
        return "still wins" if move.is_certain else "looks like a small mistake"
    is_deciding = ply == review.losing_move
    if is_deciding and review.is_certain and move.is_certain and move.is_exact and move.score_after == -1:
        return "missed a win and lost the game" if move.score_before == 1 else "lost the game"
    if move.judgement is Judgement.MISSED_WIN:
        missed = "missed a win" if move.is_certain else "may have missed a win"
        return f"{missed}, and looks like the deciding mistake" if is_deciding else missed
    if move.is_certain:
        return "was a mistake, and looks like the deciding mistake" if is_deciding else "was a mistake"
    return "looks like the deciding mistake" if is_deciding else "looks like a mistake"


def _reason(game: Game, move: MoveReview, ply: int, before: Position) -> str:
    mover, rival = game.player_of_move(ply - 1).mark, game.player_of_move(ply).mark
    if move.fault is Fault.PASSED_OVER_A_WIN:
        is_a_line = before.play(move.best).winning_cells
        return f"although there was {'a line to complete' if is_a_line else 'a move that ended the game'}"
    if move.fault is Fault.LOST_AT_ONCE:
        return "which lost on the spot"
    if _wins_later(move):
        return f"although there was a win in {move.missed_win_in} moves"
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
    if _wins_later(move):
        return "would have won sooner"
    if move.score_before == 1:
        return "would have led to a win against any defence"
    if move.verdict is Verdict.BLUNDER:
        return "would have kept the draw" if move.is_exact else "would have kept at least a draw"
    if move.score_before == -1:
        return "would have stopped that threat, though the game was already lost against the best play"
    return "would have blocked it" if move.fault is Fault.LEFT_A_LINE else "looks better"
