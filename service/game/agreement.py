"""Ending a game without a loser: a draw that all agree to, and an abort before one's first move."""

from dataclasses import replace

from service.game import errors
from service.game.actions import require_playing
from service.game.game import DrawOffer, Game
from tictactoe.rules.standing import ABORTED, EndDetail, Ending, EndReason

OFFERS_PER_MOVE = 2
"""Each raises the version, so without a limit they could keep out the move of a program that sends If-Match."""


def offer_draw(game: Game, session: str) -> Game:
    """Or accepts the open offer."""
    require_playing(game)
    own, offer = game.seats_of(session), game.draw_offer
    if game.has_bot:
        raise errors.DrawUnavailable("A bot never agrees to a draw: play on, or resign.")
    if offer is None and game.offers_used.count(own[0]) >= OFFERS_PER_MOVE:
        raise errors.DrawUnavailable("Your offer was declined, or withdrawn twice: make a move before you offer again.")
    if offer and own[0] in offer.accepted:
        return game
    offer = offer or DrawOffer(own[0], ())
    accepted = tuple(sorted([*offer.accepted, *own]))
    if len(accepted) < len(game.players):
        return replace(game, draw_offer=offer._replace(accepted=accepted))
    return replace(game, ending=Ending(EndReason.DRAW, detail=EndDetail.AGREEMENT), proposal=None)


def decline_draw(game: Game, session: str) -> Game:
    """Or withdraws one's own offer."""
    if game.draw_offer is None:
        raise errors.NoProposal("No draw is on offer: read the game to see how it stands.")
    offerer = game.players[game.draw_offer.by].session
    used = game.seats_of(offerer or "") * (1 if offerer == session else OFFERS_PER_MOVE)
    return replace(game, draw_offer=None, offers_used=(*game.offers_used, *used))


def abort(game: Game, session: str) -> Game:
    require_playing(game)
    if game.has_organiser:
        raise errors.AbortUnavailable("This game has an organiser, and only they can call it off: play, or resign.")
    if not game.is_shared:
        raise errors.AbortUnavailable("No other session plays in this game: delete it, or reset it.")
    if _has_moved(game, session):
        raise errors.AbortUnavailable("You have moved, so it is too late to abort: offer a draw, or resign.")
    return replace(game, ending=ABORTED, proposal=None)


def _has_moved(game: Game, session: str) -> bool:
    """An undone move counts, and one that the game was created with does not. A game that `counts` has none such."""
    if game.setup.opening:  # the first acts with a stone, and the second with a choice
        return bool(game.choices) or (game.played > 0 and game.players[0].session == session)
    return any(
        game.player_of_move(index).session == session and (game.counts or game.moment_of(index) is not None)
        for index in range(len(game.history.moves))
    )
