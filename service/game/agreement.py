"""Ending a game without a loser: a draw that all agree to, and an abort."""

from dataclasses import replace

from service.game import errors
from service.game.actions import require_playing
from service.game.game import DrawOffer, Game, Millis, Summary
from tictactoe.rules.standing import ABORTED, EndDetail, Ending, EndReason

OFFERS_PER_MOVE = 2
"""Each raises the version, so without a limit they could keep out the move of a program that sends If-Match."""
ABANDONED_MS = 3 * 24 * 60 * 60 * 1000


def offer_draw(game: Game, session: str) -> Game:
    """Or accepts the open offer."""
    require_drawable(game, session)
    own, offer = game.seats_of(session), game.draw_offer
    if offer and own[0] in offer.accepted:
        return game
    offer = offer or DrawOffer(own[0], ())
    accepted = tuple(sorted([*offer.accepted, *own]))
    if len(accepted) < len(game.players):
        return replace(game, draw_offer=offer._replace(accepted=accepted))
    return replace(game, ending=Ending(EndReason.DRAW, detail=EndDetail.AGREEMENT), proposal=None)


def require_drawable(game: Summary, session: str) -> None:
    require_playing(game)
    if game.has_bot:
        raise errors.DrawUnavailable("A bot never agrees to a draw: play on, or resign.")
    if game.draw_offer is None and game.offers_used.count(game.seats_of(session)[0]) >= OFFERS_PER_MOVE:
        raise errors.DrawUnavailable("Your offer was declined, or withdrawn twice: make a move before you offer again.")


def decline_draw(game: Game, session: str) -> Game:
    """Or withdraws one's own offer."""
    if game.draw_offer is None:
        raise errors.NoProposal("No draw is on offer: read the game to see how it stands.")
    offerer = game.players[game.draw_offer.by].session
    used = game.seats_of(offerer or "") * (1 if offerer == session else OFFERS_PER_MOVE)
    return replace(game, draw_offer=None, offers_used=(*game.offers_used, *used))


def abort(game: Game, session: str, now: Millis) -> Game:
    require_abortable(game, session, now)
    return replace(game, ending=ABORTED, proposal=None)


def require_abortable(game: Summary, session: str, now: Millis) -> None:
    require_playing(game)
    if game.has_organiser:
        raise errors.AbortUnavailable("This game has an organiser, and only they can call it off: play, or resign.")
    if not game.is_shared:
        raise errors.AbortUnavailable("No other session plays in this game: delete it, or reset it.")
    if _has_moved(game, session) and not is_left_waiting(game, session, now):
        later = "" if game.deadline else " until another player has owed a move for three days"
        raise errors.AbortUnavailable(f"You have moved, so you cannot abort{later}: offer a draw, or resign.")


def is_left_waiting(game: Summary, session: str | None, now: Millis) -> bool:
    """For three days, in a game that no time limit would end."""
    if (game.turn_began_at or game.updated_at) + ABANDONED_MS > now or game.deadline or game.to_act is None:
        return False
    return session in game.sessions and game.players[game.to_act].session != session


def _has_moved(game: Summary, session: str) -> bool:
    """An undone move counts, and one that the game was created with does not."""
    if game.setup.opening:  # the first acts with a stone, and the second with a choice
        return bool(game.choices) or (game.played > 0 and game.players[0].session == session)
    return any(game.player_of_move(index).session == session for index in range(game.given, game.played + game.undone))
