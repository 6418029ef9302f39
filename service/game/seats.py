"""Who may do what to a game, and how a seat is taken and given up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hmac import compare_digest

from service.game import errors
from service.game.game import Game, Summary
from service.game.setup import Kind, Player
from tictactoe.errors import GameOver, InvalidRequest, quoted
from tictactoe.rules.marks import seat_of
from tictactoe.rules.standing import Status, forfeit_of, no_show_of


def require_seat(game: Game, session: str, mark: str | None = None) -> None:
    seats = game.seats_of(session)
    if not seats:
        raise _not_a_player(game, session)
    if mark is not None and seat_of(mark, game.marks, "mark") not in seats:
        raise errors.NotAPlayer(f"You do not play {quoted(mark)}: name a mark of your own, or none.")


def require_runner(game: Game, session: str) -> None:
    if not game.is_run_by(session):
        raise _not_a_player(game, session)


def require_part(game: Game, session: str) -> None:
    if session not in game.sessions:
        raise _not_a_player(game, session)


def require_creator(game: Game, session: str) -> None:
    if session != game.creator:
        raise errors.NotTheCreator("Only the session that created this game can delete it: a guest may leave it.")


def require_organiser(game: Summary, session: str) -> None:
    if session != game.creator or seat_for(game, session) is not None:
        raise errors.NotTheOrganiser("Only a session that created this game, and has no seat in it, can rule on it.")


def require_deletable(game: Summary) -> None:
    if game.setup.tournament_id:
        raise errors.GameShared("This game belongs to a tournament, so it cannot be deleted.")
    if game.status is not Status.WAITING and any(p.kind is Kind.GUEST and p.joined for p in game.players):
        raise errors.GameShared(
            "A guest has joined, so the game is theirs too and cannot be deleted: once it is over, you can leave it."
        )


def seated(players: Sequence[Player], creator: str, names: Mapping[str, str | None]) -> tuple[Player, ...]:
    """A new game's players, with the creator in its seats. `names` has the creator and all who can be challenged."""
    challenged = [player.challenged for player in players]
    for seat, session in enumerate(challenged):
        field = f"players[{seat}].session_id"
        if session == creator:
            raise InvalidRequest(
                "That session is your own: take a seat of the kind human.", field, reason="own_session"
            )
        if session is not None and session not in names:
            raise InvalidRequest(
                f"There is no session {quoted(session)}: check its id.", field, reason="unknown_session"
            )
        if session is not None and session in challenged[:seat]:
            raise InvalidRequest("That session is challenged for another seat already.", field)
    own_name = names[creator] if sum(player.kind is Kind.HUMAN for player in players) == 1 else None

    def seat_of_creator(player: Player) -> Player:
        # Of several seats, the creator's own is the one that they gave their name.
        if player.name == names[creator]:
            return _named(player._replace(session=creator, name=None), player.name)
        return _named(player._replace(session=creator), own_name)

    return tuple(
        seat_of_creator(player)
        if player.kind is Kind.HUMAN
        else _named(player, names[player.challenged] if player.challenged else None)
        for player in players
    )


def offered_seat(game: Game, session: str, invite: str | None) -> int:
    """The seat that the invite is for, or without one, the seat that the session was challenged to take."""
    for seat, player in enumerate(game.players):
        if invite is None:
            if player.kind is Kind.GUEST and session in (player.challenged, player.session):
                return seat
        elif player.invite is not None and compare_digest(player.invite.encode(), invite.encode()):
            return seat
    if invite is not None:
        raise errors.InvalidInvite("That invite is not for this game: ask its creator for the invite to a free seat.")
    if any(player.challenged for player in game.players):
        raise errors.InvalidInvite("The challenge is to another session: ask the game's creator for an invite.")
    raise InvalidRequest("'invite' is required, since this game has no challenge to you.", "invite")


def join(game: Game, seat: int, session: str, name: str | None, default_name: str | None = None) -> Game:
    player = game.players[seat]
    if player.session == session:
        return game
    if player.session is not None:
        raise errors.SeatTaken(f"Someone else has already joined as {player.mark} with that invite.")
    for other in game.players:
        if other is not player and session in (other.session, other.challenged):
            raise errors.AlreadySeated(
                f"This session already plays {other.mark}: the invite is for another session to use."
            )
    if game.status is Status.FINISHED:
        raise GameOver("The game ended before everyone had joined: ask its creator for a new one.")
    if session in game.leavers:
        raise GameOver("You have declined this game, which counts as a loss: wait for your next one.")
    if name and player.challenged and not game.has_organiser:  # a rival must not choose what somebody is called
        player = player._replace(name=None)
    player = _named(
        player._replace(session=session, challenged=None), name or default_name, follows=name in (None, default_name)
    )
    return _ended_if_declined(replace(_with_player(game, seat, player), seek=None, rating_gap=None))


def renamed(game: Game, session: str, name: str | None) -> Game:
    players = tuple(
        player._replace(name=name) if player.name_follows and session in (player.session, player.challenged) else player
        for player in game.players
    )
    return game if players == game.players else replace(game, players=players)


def require_leavable(game: Summary, session: str) -> int | None:
    """In a waiting game, the seat that it gives up."""
    if game.status is Status.FINISHED:
        return None
    if game.status is Status.PLAYING:
        raise errors.GameNotOver("A game in play cannot be left: play to the end, or resign.")
    seat = seat_for(game, session)
    if seat is None or game.players[seat].kind is not Kind.GUEST:
        raise errors.GameNotOver("You created this game, and it still waits for guests: delete it instead.")
    return seat


def leave(game: Game, session: str, fresh_invite: str) -> Game:
    seat = require_leavable(game, session)
    if session in game.leavers:
        return game
    if seat is None:
        return replace(game, leavers=(*game.leavers, session), proposal=None)
    player = game.players[seat]
    if game.setup.tournament_id:  # the seat stays this entrant's, and so does the loss
        game = _with_player(game, seat, player._replace(session=None, challenged=session))
        return _ended_if_declined(replace(game, leavers=(*game.leavers, session)))
    free = Player(player.mark, Kind.GUEST, None if player.has_own_name else player.name, invite=fresh_invite)
    return _with_player(game, seat, free)


def forfeit(game: Game, session: str) -> Game:
    """For one who withdraws from a tournament. A game that they won without coming to it is lost too."""
    seat, count = seat_for(game, session), len(game.players)
    if seat is None:
        return game
    if game.status is Status.PLAYING:
        return replace(game, ending=forfeit_of(seat, count), proposal=None)
    if game.status is Status.WAITING:
        return replace(game, ending=no_show_of(sorted({seat, *_declined(game)}), count))
    absent = game.standing.absent
    if absent and seat not in absent and not game.players[seat].joined:
        return replace(game, ending=no_show_of(sorted({seat, *absent}), count))
    return game


def _ended_if_declined(game: Game) -> Game:
    """Only once the other has answered too, since both may lose."""
    declined = _declined(game)
    if declined and all(player.joined or seat in declined for seat, player in enumerate(game.players)):
        return replace(game, ending=no_show_of(declined, len(game.players)))
    return game


def _declined(game: Game) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if player.challenged in game.leavers]


def seat_for(game: Summary, session: str) -> int | None:
    """The first that it has taken, or is challenged to take."""
    return next((seat for seat, p in enumerate(game.players) if session in (p.session, p.challenged)), None)


def _named(player: Player, name: str | None, *, follows: bool = True) -> Player:
    """A name that the creator gave stays."""
    if name is None or (player.name and not player.has_own_name):
        return player
    return player._replace(name=name, has_own_name=True, name_follows=follows)


def _with_player(game: Game, seat: int, player: Player) -> Game:
    return replace(game, players=(*game.players[:seat], player, *game.players[seat + 1 :]))


def _not_a_player(game: Game, session: str) -> errors.NotAPlayer:
    if session != game.creator:
        return errors.NotAPlayer("This session has no seat in the game: use the one that created or joined it.")
    if game.is_bots_only:
        return errors.NotAPlayer("Only bots play in this game: use step to let one move.")
    return errors.NotAPlayer("You organise this game but have no seat in it, so only its guests can do that.")
