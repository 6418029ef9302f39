"""What a change to a game does beyond the game: to its players' records and ratings, and to its tournament."""

from dataclasses import replace

from service.competition.glicko import Rating, after_period
from service.competition.ratings import Category, PlayerRating
from service.competition.tournament import outcomes_of
from service.game import results
from service.game.erasure import is_made_up
from service.game.game import Counted, Game
from service.game.results import POINTS, Opponents, Result
from service.game.setup import SeatRating
from service.play import clock
from service.storage import ratings, sessions, tournaments
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.rules.standing import Status


async def scored(store: Store, before: Game | None, game: Game) -> tuple[Game, Write]:
    """The game with its players' ratings, and what must be stored in the same write."""
    write = NOTHING
    if game.setup.rated and (before is None or (before.status is Status.WAITING and not game.ending)):
        game = _with_ratings(game, await _present_ratings(store, game))
    if before and game.status is Status.FINISHED and (before.counts or _is_overruled(game)):
        game, write = await _counted(store, game)
    if (
        game.setup.tournament_id
        and game.status is Status.FINISHED
        and not (before and before.standing == game.standing)
    ):
        write += tournaments.set_result(game.setup.tournament_id, game.id, outcomes_of(game), game.updated_at)
    return game, write


def of_deletion(game: Game, now: int) -> Write:
    """A tournament's game that is deleted before its end is void, or its round would never be over."""
    if game.setup.tournament_id is None or game.status is Status.FINISHED:
        return NOTHING
    return tournaments.set_result(game.setup.tournament_id, game.id, outcomes_of(game), now)


async def refunded(store: Store, game: Game, cheat: str) -> tuple[Game, Write]:
    """Gives the cheat's opponent back what this game took. The game then says that it took nothing, so a second refund
    or a ruling does not give it back again.
    """
    for seat, player in enumerate(game.players):
        session, shown = player.session, player.rating
        if session and session != cheat and not is_made_up(session) and shown and shown.change and shown.change < 0:
            players, counted, lost = list(game.players), list(game.counted), float(-shown.change)
            players[seat] = player._replace(rating=shown._replace(change=0))
            if counted:
                lost, counted[seat] = -(counted[seat].change or 0), counted[seat]._replace(change=0.0)
            rated = await ratings.load(store, session, Category(game.setup.grid, game.setup.pool), clock.now())
            restored = rated._replace(rating=rated.rating._replace(value=rated.rating.value + lost))
            return replace(game, players=tuple(players), counted=tuple(counted)), ratings.save(restored)
    return game, NOTHING


async def _present_ratings(store: Store, game: Game) -> dict[str | None, PlayerRating]:
    category = Category(game.setup.grid, game.setup.pool)
    seated = [player.session for player in game.players if player.session]
    return {session: await ratings.load(store, session, category, game.updated_at) for session in seated}


def _with_ratings(game: Game, present: dict[str | None, PlayerRating]) -> Game:
    shown = {session: SeatRating(round(each.rating.value), each.is_provisional) for session, each in present.items()}
    return replace(game, players=tuple(player._replace(rating=shown.get(player.session)) for player in game.players))


def _is_overruled(game: Game) -> bool:
    return any(each.result != results.to_record(game).get(seat) for seat, each in enumerate(game.counted))


async def _counted(store: Store, game: Game) -> tuple[Game, Write]:
    """Puts its ending into records and ratings, in place of any that it overrules."""
    present = await _present_ratings(store, game) if game.setup.rated and results.have_all_moved(game) else {}
    earlier = game.counted or [Counted(start=present[p.session].rating if present else None) for p in game.players]
    outcome, opponents = results.to_record(game), Opponents.PEOPLE if game.is_shared else Opponents.BOTS
    players, counted, write = list(game.players), [], NOTHING
    for seat, (player, old) in enumerate(zip(game.players, earlier, strict=True)):
        result, old_result = outcome.get(seat), Result(old.result) if old.result else None
        change, rating = None, NOTHING
        if old.start and player.rating and (opponent := earlier[1 - seat].start):
            start, against, rated = Rating(*old.start), Rating(*opponent), present[player.session]
            if old_result and old.change is not None:
                made = after_period(start, [(against, POINTS[old_result])])
                rated = rated.without_game(start, made._replace(value=start.value + old.change))
            if result:
                end = after_period(start, [(against, POINTS[result])])
                rated, change = rated.with_game(start, end, game.updated_at), end.value - start.value
            shown = None if change is None else round(start.value + change) - round(start.value)
            players[seat], rating = player._replace(rating=player.rating._replace(change=shown)), ratings.save(rated)
        counted.append(Counted(result, old.start, change))
        if result != old_result and player.session and not is_made_up(player.session):
            write += sessions.count(player.session, opponents, result, old_result) + rating
    if game.has_organiser or game.setup.rated:
        game = replace(game, players=tuple(players), counted=tuple(counted) if game.has_organiser else ())
    return game, write
