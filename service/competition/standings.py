"""A tournament's table, with its tie-breaks."""

from collections import Counter
from dataclasses import dataclass, field

from service.competition.tournament import Entrant, Pairing, System, Tournament
from service.game.results import POINTS, Result


@dataclass
class Row:
    entrant: Entrant
    results: Counter[Result] = field(default_factory=Counter)
    points: float = 0.0
    buchholz: float = 0.0
    sonneborn_berger: float = 0.0
    rank: int = 0


def standings(tournament: Tournament) -> list[Row]:
    """Best first. Equals share a rank, and stand in the order of their entry."""
    rows = {entrant.session: Row(entrant) for entrant in tournament.entrants}
    is_swiss = tournament.terms.system is System.SWISS
    meetings = []
    for pairing in tournament.pairings:
        if pairing.second is None:
            rows[pairing.first].points += tournament.terms.games_per_pairing if is_swiss else 0
            continue
        for own, other in ((pairing.first, pairing.second), (pairing.second, pairing.first)):
            results = _results_of(tournament, pairing, own)
            score = sum(POINTS[result] for result in results)
            rows[own].results.update(results)
            rows[own].points += score
            meetings.append((rows[own], rows[other], score))
    for row, opponent, score in meetings:
        row.buchholz += opponent.points
        row.sonneborn_berger += score * opponent.points

    def merit(row: Row) -> tuple[float, float, float]:
        if is_swiss:
            return row.points, row.buchholz, row.sonneborn_berger
        return row.points, row.sonneborn_berger, row.results[Result.WON]

    table = sorted(rows.values(), key=merit, reverse=True)
    for place, row in enumerate(table):
        row.rank = table[place - 1].rank if place and merit(table[place - 1]) == merit(row) else place + 1
    return table


def _results_of(tournament: Tournament, pairing: Pairing, session: str) -> list[Result]:
    return [result for game_id in pairing.games if (result := tournament.results.get(game_id, {}).get(session))]
