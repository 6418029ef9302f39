"""A session as it sees itself, and its ratings."""

from service.api.schemas.sessions import Me, OwnRating, RatingFigures, Results
from service.competition.club import pool_of
from service.competition.ratings import PlayerRating
from service.game.results import Opponents, Result
from service.play.sessions import Profile


def me_view(profile: Profile) -> Me:
    def results(opponents: Opponents) -> Results:
        won, drawn, lost = (profile.record[opponents, result] for result in Result)
        return Results(won=won, drawn=drawn, lost=lost)

    return {
        "id": profile.session,
        "name": profile.name,
        "user": profile.user,
        "record": {"people": results(Opponents.PEOPLE), "bots": results(Opponents.BOTS)},
        "ratings": [_own_rating(each) for each in profile.ratings],
        "clubs": [
            {"id": club.id, "name": club.name, "pool": pool_of(club.id), "your_name": club.member_name}
            for club in profile.clubs
        ],
        "needs_you": profile.needs_you,
        "challenges": "anyone" if profile.takes_challenges else "nobody",
    }


def rating_view(rated: PlayerRating) -> RatingFigures:
    return {
        "rating": round(rated.rating.value),
        "deviation": round(rated.rating.deviation),
        "games": rated.games,
        "provisional": rated.is_provisional,
    }


def _own_rating(rated: PlayerRating) -> OwnRating:
    grid, pool = rated.category
    return {
        "variant": grid.variant,
        "rows": grid.rows,
        "columns": grid.columns,
        "win_length": grid.win_length,
        "pool": pool,
        **rating_view(rated),
    }
