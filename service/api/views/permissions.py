"""What a reader may do to a game. Each answer comes from the checks that would refuse the action."""

from collections.abc import Callable
from typing import cast

from service.api.schemas.answers import Permissions
from service.game import actions, agreement, consent, seats
from service.game.game import Action, Millis, Summary
from tictactoe.errors import Refusal
from tictactoe.rules.standing import Status

NO_PERMISSIONS = cast(Permissions, dict.fromkeys(Permissions.__annotations__, False))


def permissions(game: Summary, session: str, now: Millis) -> Permissions:
    """For one of the game's sessions. A refusal is costly, so a check is not asked what it could only refuse."""
    is_creator, is_seated = session == game.creator, bool(game.seats_of(session))
    runs_it = is_seated or game.is_run_by(session)
    is_playing, is_over = game.status is Status.PLAYING, game.status is Status.FINISHED
    return {
        "can_undo": runs_it and _passes(consent.require_askable, game, session, Action.UNDO),
        "can_redo": runs_it and game.undone > 0 and _passes(consent.require_askable, game, session, Action.REDO),
        "can_reset": runs_it and not game.is_shared and _passes(actions.require_resettable, game),
        "can_abort": is_seated and game.is_shared and _passes(agreement.require_abortable, game, session, now),
        "can_offer_draw": is_seated and not game.has_bot and _passes(agreement.require_drawable, game, session),
        "can_rematch": runs_it and is_over and _passes(consent.require_askable, game, session, Action.REMATCH),
        "can_leave": not is_playing and _passes(seats.require_leavable, game, session),
        "can_delete": is_creator and _passes(seats.require_deletable, game),
        "can_rule": is_creator and not is_seated and _passes(seats.require_organiser, game, session),
    }


def _passes(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except Refusal:
        return False
    return True
