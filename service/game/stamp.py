"""What every change brings with it, whatever it was: the next version, the time, and the clocks."""

from dataclasses import replace

from service.game import timing
from service.game.game import Game, Millis
from tictactoe.rules.standing import Status


def stamped(game: Game, before: Game | None, asked_at: Millis, now: Millis, given: int = 0) -> Game:
    """The game as it is stored. Bots have thought from `asked_at` until `now`, which is charged to nobody.

    A new game may have been `given` its first moves.
    """
    is_over, version = game.status is Status.FINISHED, game.version + 1
    clocks = timing.clocks_after(game, before, asked_at)
    return replace(
        game,
        version=version,
        board_version=game.board_version if before and game.has_board_of(before) else version,
        created_at=game.created_at if before else now,
        updated_at=now,
        played_at=_played_at(game, before, asked_at, now, given),
        given=min(game.given, first_new_move(game, before)) if before else given,
        turn_began_at=before.turn_began_at or before.updated_at
        if before and timing.is_same_turn(game, before)
        else None,
        clocks=clocks,
        deadline=timing.deadline_after(game, before, clocks, now),
        held_until=None,
        draw_offer=None if is_over else game.draw_offer,
        counts=game.counts and not is_over,
        # Both belong to one ending, and lapse when it is undone or reset.
        rematch_id=game.rematch_id if is_over and before and before.status is Status.FINISHED else None,
        leavers=game.leavers
        if is_over
        else tuple([session for session in game.leavers if not game.is_run_by(session)]),
    )


def first_new_move(game: Game, before: Game) -> int:
    """Where in the history the moves begin that this change played. If it played none, that is at its end."""
    if game.resets != before.resets:
        return 0
    return before.history.cursor if game.history.has_new_moves_since(before.history) else len(game.history.moves)


def _played_at(game: Game, before: Game | None, asked_at: Millis, now: Millis, given: int) -> tuple[Millis | None, ...]:
    kept = first_new_move(game, before) if before else given
    known = game.played_at[:kept]
    return (
        *known,
        *[None] * (kept - len(known)),
        *[now if move.rule else asked_at for move in game.history.moves[kept:]],
    )
