"""Who may do what to a game, and how a guest takes a seat."""

from dataclasses import replace
from hmac import compare_digest

from service.game import errors
from service.game.game import Game
from service.game.marks import seat_of
from service.game.setup import Kind


def require_seat(game: Game, session: str, mark: str | None = None) -> None:
    seats = game.seats_of(session)
    if not seats:
        raise _not_a_player(game, session)
    if mark is not None and seat_of(mark, game.marks, "mark") not in seats:
        raise errors.NotAPlayer(f"You do not play {errors.quoted(mark)}: name a mark of your own, or none.")


def require_runner(game: Game, session: str) -> None:
    if not game.is_run_by(session):
        raise _not_a_player(game, session)


def require_creator(game: Game, session: str) -> None:
    if session != game.creator:
        raise errors.NotTheCreator("Only the session that created this game can delete it.")


def require_no_guest(game: Game) -> None:
    if any(player.kind is Kind.GUEST and player.joined for player in game.players):
        raise errors.GameShared("A guest has joined, so the game is theirs too and cannot be deleted.")


def invited_seat(game: Game, invite: str) -> int:
    for seat, player in enumerate(game.players):
        if player.invite is not None and compare_digest(player.invite.encode(), invite.encode()):
            return seat
    raise errors.InvalidInvite("That invite is not for this game: ask its creator for the invite to a free seat.")


def join(game: Game, session: str, invite: str, name: str | None) -> Game:
    seat = invited_seat(game, invite)
    player = game.players[seat]
    if player.session == session:
        return game
    if player.session is not None:
        raise errors.SeatTaken(f"Someone else has already joined as {player.mark} with that invite.")
    if own := game.seats_of(session):
        raise errors.AlreadySeated(
            f"This session already plays {game.players[own[0]].mark}: the invite is for another session to use."
        )
    seated = player._replace(session=session, name=player.name or name)
    return replace(game, players=(*game.players[:seat], seated, *game.players[seat + 1 :]))


def _not_a_player(game: Game, session: str) -> errors.NotAPlayer:
    if session != game.creator:
        return errors.NotAPlayer("This session has no seat in the game: use the one that created or joined it.")
    if game.is_bots_only:
        return errors.NotAPlayer("Only bots play in this game: use step to let one move.")
    return errors.NotAPlayer("You organise this game but have no seat in it, so only its guests can do that.")
