"""A session as it sees itself."""

from service.api.schemas.sessions import Me, Results
from service.game.results import Opponents, Result
from service.play.sessions import Profile


def me_view(profile: Profile) -> Me:
    def results(opponents: Opponents) -> Results:
        won, drawn, lost = (profile.record[opponents, result] for result in Result)
        return Results(won=won, drawn=drawn, lost=lost)

    return {
        "id": profile.session,
        "name": profile.name,
        "record": {"people": results(Opponents.PEOPLE), "bots": results(Opponents.BOTS)},
        "needs_you": profile.needs_you,
        "challenges": "anyone" if profile.takes_challenges else "nobody",
    }
