"""What can be done to a game, as pure functions. Each returns the changed game, or raises the reason why not.

Their checks stand in the order in which the API promises its errors.
"""

from collections.abc import Iterable
from dataclasses import replace

from service.game import errors
from service.game.game import Game, Millis
from service.game.history import History, Move
from service.game.marks import seat_of
from service.game.moves import WantedMove
from service.game.setup import Kind
from service.game.standing import EndReason, Forfeit, Status, in_words


def play(game: Game, session: str, move: WantedMove) -> Game:
    turn = require_playing(game)
    to_move = game.players[turn]
    if to_move.session != session:
        raise errors.NotYourTurn(f"It is the turn of {to_move.mark}, which you do not play: wait for their move.")
    if move.mark is not None and seat_of(move.mark, game.marks, "mark") != turn:
        raise errors.NotYourTurn(f"It is the turn of {to_move.mark}, not of {errors.quoted(move.mark)}.")
    cell = move.cell_on(game.setup.grid)
    game.position.require_legal(cell)
    return with_moves(game, [Move(cell)])


def with_moves(game: Game, moves: Iterable[Move]) -> Game:
    """Adds moves that are known to be legal."""
    return replace(game, history=game.history.extended(moves), proposal=None)


def undo(game: Game, session: str) -> Game:
    """Takes back the session's last move and all after it. `consent.ask` decides whether it may."""
    cursor = undo_cursor(game, session)
    if cursor is None:
        raise errors.NothingToUndo("There is no move of yours on the board to take back.")
    return replace(game, history=game.history.at(cursor))


def redo(game: Game) -> Game:
    cursor = redo_cursor(game)
    if cursor is None:
        raise errors.NothingToRedo("There is no undone move to put back: redo only works after an undo.")
    return replace(game, history=game.history.at(cursor))


def undo_cursor(game: Game, session: str) -> int | None:
    bots_only = game.is_bots_only
    for index in reversed(range(game.history.cursor)):
        if bots_only or game.player_of_move(index).session == session:
            return index
    return None


def redo_cursor(game: Game) -> int | None:
    cursor, end = game.history.cursor + 1, len(game.history.moves)
    if cursor > end:
        return None
    if not game.is_bots_only:
        while cursor < end and game.player_of_move(cursor).kind is Kind.BOT:
            cursor += 1
    return cursor


def reset(game: Game) -> Game:
    _require_undo_allowed(game)
    if game.is_shared:
        raise errors.GameShared("Others play in this game, so it cannot be reset: finish it and ask for a rematch.")
    return replace(game, history=History(), resets=game.resets + 1, forfeit=None)


def require_steppable(game: Game) -> None:
    if not game.is_bots_only:
        raise errors.NotABotGame("Only a game of bots alone moves by step: people play in this one, so send a move.")
    require_playing(game)


def resign(game: Game, session: str, mark: str | None) -> Game:
    turn = require_playing(game)
    if mark is None:
        seat = min(game.seats_of(session), key=lambda seat: (seat - turn) % len(game.players))
    else:
        seat = seat_of(mark, game.marks, "mark")
    return replace(game, forfeit=Forfeit(seat, EndReason.RESIGNATION), proposal=None)


def time_out(game: Game) -> Game:
    return replace(game, forfeit=Forfeit(game.position.turn, EndReason.TIMEOUT), proposal=None)


def rematch_of(game: Game, game_id: str, seed: int) -> Game:
    first, *others = game.players
    return Game(game_id, game.creator, replace(game.setup, seed=seed), (*others, first))


def stamped(game: Game, before: Game | None, now: Millis) -> Game:
    """The game as it is stored after a change: the next version, with its clock started anew if the board changed."""
    deadline = None
    if game.setup.move_seconds is not None and game.status is Status.PLAYING:
        same_board = before is not None and game.has_board_of(before)
        deadline = game.deadline if same_board and game.deadline else now + game.setup.move_seconds * 1000
    created_at = game.created_at if before else now
    return replace(game, version=game.version + 1, deadline=deadline, created_at=created_at, updated_at=now)


def require_started(game: Game) -> None:
    if game.status is Status.WAITING:
        raise errors.GameNotStarted(f"The game has not started. {in_words(game.standing, game.players)}.")


def require_playing(game: Game) -> int:
    """The seat to move."""
    require_started(game)
    if game.standing.turn is None:
        raise errors.GameOver(f"The game is over ({in_words(game.standing, game.players)}): ask for a rematch.")
    return game.standing.turn


def require_rewindable(game: Game) -> None:
    _require_undo_allowed(game)
    require_started(game)
    if game.forfeit:
        raise errors.GameOver(f"A forfeit is final ({in_words(game.standing, game.players)}): ask for a rematch.")


def _require_undo_allowed(game: Game) -> None:
    if not game.setup.allow_undo:
        raise errors.UndoDisabled("This game was created with allow_undo false, so every move is final.")
