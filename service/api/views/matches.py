"""Who waits for which game, with nobody named."""

from collections.abc import Iterable

from service.api.schemas.matches import MatchTerms, WaitingMatches
from service.game.setup import Setup


def waiting_view(waiting: Iterable[tuple[Setup, int]]) -> WaitingMatches:
    return {"waiting": [{"terms": _terms(setup), "count": count} for setup, count in waiting]}


def _terms(setup: Setup) -> MatchTerms:
    return {
        "rows": setup.grid.rows,
        "columns": setup.grid.columns,
        "win_length": setup.grid.win_length,
        "variant": setup.grid.variant,
        "opening": setup.opening,
        "clock": setup.clock and {"seconds": setup.clock.seconds, "increment": setup.clock.increment},
        "move_seconds": setup.move_seconds,
        "rated": setup.rated,
        "pool": setup.pool,
    }
