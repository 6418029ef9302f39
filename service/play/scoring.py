"""What a change to a game does beyond the game: to its players' records and ratings, and to its tournament."""

from dataclasses import replace

from service.competition.ratings import Category, PlayerRating
from service.game import results
from service.game.game import Game
from service.game.results import POINTS
from service.game.setup import SeatRating
from service.storage import ratings, sessions, tournaments
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.rules.standing import Status


async def scored(store: Store, before: Game | None, game: Game) -> tuple[Game, Write]:
    """The game with its players' ratings, and what must be stored in the same write."""
    write = NOTHING
    if game.setup.rated and (before is None or (before.status is Status.WAITING and not game.ending)):
        game = _with_ratings(game, await _present_ratings(store, game))
    if first_ending := before and results.to_record(before, game):
        for result in first_ending:
            write += sessions.count(*result)
        if game.setup.rated and results.have_all_moved(game):
            game, rating = await _rated(store, game)
            write += rating
    if (
        game.setup.tournament_id
        and game.status is Status.FINISHED
        and not (before and before.standing == game.standing)
    ):
        write += tournaments.set_result(game.setup.tournament_id, game.id, results.results_of(game), game.updated_at)
    return game, write


def of_deletion(game: Game, now: int) -> Write:
    """A tournament's game that is deleted before its end is void, or its round would never be over."""
    if game.setup.tournament_id is None or game.status is Status.FINISHED:
        return NOTHING
    return tournaments.set_result(game.setup.tournament_id, game.id, results.results_of(game), now)


async def _present_ratings(store: Store, game: Game) -> dict[str | None, PlayerRating]:
    category = Category(game.setup.grid, game.setup.pool)
    seated = [player.session for player in game.players if player.session]
    return {session: await ratings.load(store, session, category, game.updated_at) for session in seated}


def _with_ratings(game: Game, present: dict[str | None, PlayerRating]) -> Game:
    shown = {session: SeatRating(round(each.rating.value), each.is_provisional) for session, each in present.items()}
    return replace(game, players=tuple(player._replace(rating=shown.get(player.session)) for player in game.players))


async def _rated(store: Store, game: Game) -> tuple[Game, Write]:
    present, outcome = list((await _present_ratings(store, game)).values()), results.results_of(game)
    players, write = [], NOTHING
    for player, old, opponent in zip(game.players, present, reversed(present), strict=True):
        result = outcome[old.session]
        assert result is not None
        assert player.rating is not None
        new = old.after_game(opponent.rating, POINTS[result], game.updated_at)
        change = round(new.rating.value) - round(old.rating.value)
        players.append(player._replace(rating=player.rating._replace(change=change)))
        write += ratings.count_game(new)
    return replace(game, players=tuple(players)), write
