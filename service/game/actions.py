"""What can be done to a game, as pure functions. Each returns the changed game, or raises the reason why not.

Their checks stand in the order in which the API promises its errors.
"""

from collections.abc import Iterable
from dataclasses import replace

from service.game import errors
from service.game.game import Game, Summary
from service.game.setup import Kind, exchanged
from service.game.words import in_words
from tictactoe.errors import GameOver, InvalidPosition, excerpt, quoted
from tictactoe.rules.history import History, Move
from tictactoe.rules.marks import seat_of
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.standing import EndDetail, Status, forfeit_of


def begun(game: Game) -> Game:
    """A game as its creator asked for it, perhaps with moves that were played elsewhere."""
    if game.position.is_over and not game.all_joined:
        raise InvalidPosition(
            "Those moves end the game, so a guest would have nothing to play: leave out the last.", "moves"
        )
    return game if game.played or game.ending else replace(game, counts=True)


def play(game: Game, session: str, move: WantedMove) -> Game:
    require_acting(game, session)
    if (stage := game.opening_stage) and stage.is_choice:
        raise errors.ChoiceRequired(f"A choice is due, not a move. {game.message}.")
    turn = game.position.turn
    if move.mark is not None and seat_of(move.mark, game.marks, "mark") != turn:
        raise errors.NotYourTurn(f"It is the turn of {game.marks[turn]}, not of {quoted(move.mark)}.")
    cell = move.cell_on(game.position)
    game.position.require_legal(cell, move.notation)
    return with_moves(played_on(game, session), [Move(cell)])


def played_on(game: Game, session: str) -> Game:
    """Playing on declines a draw that another has offered, and lets one offer again."""
    if game.draw_offer and game.to_act not in game.draw_offer.accepted:
        game = replace(game, draw_offer=None)
    if game.offers_used:
        game = replace(game, offers_used=tuple(seat for seat in game.offers_used if seat not in game.seats_of(session)))
    return game


def with_moves(game: Game, moves: Iterable[Move]) -> Game:
    """Adds moves that are known to be legal."""
    return replace(game, history=game.history.extended(moves), proposal=None)


def rewound(game: Game, cursor: int) -> Game:
    return replace(game, history=game.history.at(cursor), proposal=None)


def undo_cursor(game: Summary, session: str, to: int | None = None) -> int:
    """How many moves an undo leaves. By default, it takes back the session's last move and all after it."""
    if to is None:
        for index in reversed(range(game.opening_moves, game.played)):
            if game.is_bots_only or game.player_of_move(index).session == session:
                return index
        where = "since the opening" if game.setup.opening else "on the board"
        raise errors.NothingToUndo(f"There is no move of yours {where} to take back.")
    if to < game.opening_moves:
        raise errors.NothingToUndo(f"The opening's {game.opening_moves} stones cannot be taken back: leave more.")
    if (cursor := _past_replies(game, to)) >= game.played:
        why = "only bots have moved since" if to < game.played else f"the board has {game.played}"
        raise errors.NothingToUndo(f"An undo cannot leave {excerpt(to)} moves, since {why}: leave fewer.")
    return cursor


def redo_cursor(game: Summary, to: int | None = None) -> int:
    if not game.undone:
        raise errors.NothingToRedo("There is no undone move to put back: redo only works after an undo.")
    first, last = game.played + 1, game.played + game.undone
    if to is not None and not first <= to <= last:
        raise errors.NothingToRedo(f"A redo can leave {first} to {last} moves on the board, and not {excerpt(to)}.")
    return _past_replies(game, to or first)


def _past_replies(game: Summary, cursor: int) -> int:
    end = game.played + game.undone
    while not game.is_bots_only and cursor < end and game.player_of_move(cursor).kind is Kind.BOT:
        cursor += 1
    return cursor


def reset(game: Game) -> Game:
    require_resettable(game)
    players = exchanged(game.players) if game.is_swapped else game.players
    return replace(game, players=players, history=History(), choices=(), resets=game.resets + 1, ending=None)


def require_resettable(game: Summary) -> None:
    if game.has_organiser:
        raise errors.GameShared("This game has an organiser, so it cannot be reset: finish it and ask for a rematch.")
    _require_undo_allowed(game)
    if game.is_shared:
        raise errors.GameShared("Others play in this game, so it cannot be reset: finish it and ask for a rematch.")
    if game.ending and (game.ending.detail not in (None, EndDetail.NO_SHOW) or not game.all_joined):
        raise GameOver(f"This game has ended for good ({in_words(game.standing, game.players)}): create another.")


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
    return replace(game, ending=forfeit_of(seat, len(game.players)), proposal=None)


def rematch_of(game: Game, game_id: str, seed: int) -> Game:
    first, *others = game.players
    players, creator, setup = (*others, first), game.creator, replace(game.setup, seed=seed)
    if setup.opening:  # whoever did not place the first stones does now, and the marks keep their order
        players = game.players if game.is_swapped else exchanged(game.players)
    if game.has_organiser:  # the rematch is the players' own
        creator, setup = (
            next((player.session for player in players if player.session), creator),
            replace(setup, tag=None, tournament_id=None),
        )
        players = tuple(player._replace(challenged=None) for player in players)
        players = tuple(p._replace(kind=Kind.HUMAN, invite=None) if p.session == creator else p for p in players)
    return Game(game_id, creator, setup, players, counts=True)


def require_hints(game: Game) -> None:
    if not game.setup.allow_hints and game.status is not Status.FINISHED:
        raise errors.HintsDisabled("This game was created with allow_hints false: ask again once it is over.")


def require_played_out(game: Summary) -> None:
    require_started(game)
    if not game.all_joined:
        raise errors.GameNotStarted("The game ended before everyone had joined, so it has no rematch: create another.")
    if game.status is not Status.FINISHED:
        raise errors.GameNotOver("A rematch follows a finished game: play to the end, or resign.")


def require_started(game: Summary) -> None:
    if game.status is Status.WAITING:
        raise errors.GameNotStarted(f"The game has not started. {in_words(game.standing, game.players)}.")


def require_playing(game: Summary) -> int:
    """The seat to act."""
    require_started(game)
    if (seat := game.to_act) is None:
        raise GameOver(f"The game is over ({in_words(game.standing, game.players)}): ask for a rematch.")
    return seat


def require_acting(game: Game, session: str) -> None:
    player = game.players[require_playing(game)]
    if player.session != session:
        raise errors.NotYourTurn(f"It is the turn of {player.mark}, which you do not play: wait for their move.")


def require_rewindable(game: Summary) -> None:
    _require_undo_allowed(game)
    require_started(game)
    if game.has_organiser and game.status is Status.FINISHED:
        raise errors.UndoDisabled("This game has an organiser, so its result stands: ask for a rematch.")
    if game.ending:
        raise GameOver(f"This ending is final ({in_words(game.standing, game.players)}): ask for a rematch.")
    if game.rematch_id and game.is_shared:
        raise GameOver("The game's rematch has started, so its result stands: play on there.")


def _require_undo_allowed(game: Summary) -> None:
    if not game.setup.allow_undo:
        raise errors.UndoDisabled("This game was created with allow_undo false, so every move is final.")
