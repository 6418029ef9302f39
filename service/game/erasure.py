"""What becomes of a game when one of its sessions is erased."""

from dataclasses import replace

from service.game import actions, seats
from service.game.game import Game
from tictactoe.rules.standing import Status

ALIAS_PREFIX = "gone"
"""Begins the made-up id that stands for an erased session. A real id has only hexadecimal digits."""
BOT_PREFIX = "bot"
"""Begins that of a bot which has entered a tournament."""


def is_alias(session: str) -> bool:
    return session.startswith(ALIAS_PREFIX)


def is_made_up(session: str) -> bool:
    return session.startswith((ALIAS_PREFIX, BOT_PREFIX))


def next_step(game: Game, session: str, alias: str, fresh_invite: str) -> Game | None:
    """The game one step nearer to having no trace of the session; None if it is to be deleted.

    Resigning is a step of its own, so that the result is counted like any other.
    """
    if (
        game.setup.tournament_id
        and game.status is not Status.FINISHED
        and (lost := seats.forfeit(game, session)).ending
    ):
        return lost
    if all(other == session or is_alias(other) for other in game.sessions):
        return None
    if game.status is Status.PLAYING and game.seats_of(session):
        return actions.resign(game, session, None)
    if game.status is Status.WAITING and session != game.creator:
        return seats.leave(_unnamed(game, session, session), session, fresh_invite)
    if game.status is Status.WAITING and not game.has_organiser:
        return None
    game = _unnamed(game, session, alias)
    if session == game.creator:
        game = replace(game, creator=alias, setup=replace(game.setup, tag=None))
    leavers = (*(other for other in game.leavers if other != session), alias)
    return replace(game, leavers=leavers, proposal=None if game.seats_of(alias) else game.proposal)


def _unnamed(game: Game, session: str, new_id: str) -> Game:
    players = [
        player._replace(name=None, session=player.session and new_id, challenged=player.challenged and new_id)
        if session in (player.session, player.challenged)
        else player
        for player in game.players
    ]
    return replace(game, players=tuple(players))
