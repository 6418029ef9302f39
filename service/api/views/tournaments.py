"""Tournaments as answers."""

import csv
import io
import re

from service.api.schemas import tournaments as schemas
from service.api.views.games import moment_view
from service.competition.standings import Row, standings
from service.competition.tournament import Overview, Pairing, Tournament
from service.game.results import POINTS, Result
from tictactoe.rules.marks import folded

_CSV_COLUMNS = (
    *("rank", "session_id", "name", "played", "won", "drawn", "lost"),
    *("points", "buchholz", "sonneborn_berger", "withdrawn"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")
_CELL_START = re.compile(r'((?:^|(?<=[,;]))[\s"]*)(?=(.))')


def overview_view(tournament: Overview, reader: str | None, *, is_in_it: bool = True) -> schemas.TournamentOverview:
    terms, game, is_organiser = tournament.terms, tournament.terms.game, reader == tournament.organiser
    return {
        "id": tournament.id,
        "version": tournament.version,
        "name": terms.name,
        "system": terms.system,
        "status": tournament.stage,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "games_per_pairing": terms.games_per_pairing,
        "auto_advance": tournament.auto_advance,
        "game": {
            "variant": game.grid.variant,
            "rows": game.grid.rows,
            "columns": game.grid.columns,
            "win_length": game.grid.win_length,
            "opening": game.opening,
            "clock": game.clock and {"seconds": game.clock.seconds, "increment": game.clock.increment},
            "join_seconds": game.join_seconds,
            "rated": game.rated,
            "pool": game.pool if is_organiser or is_in_it else None,
        },
        "invite": tournament.invite if is_organiser else None,
        "entrant_count": tournament.entrant_count,
        "created_by_you": is_organiser,
        "created_at": moment_view(tournament.created_at),
    }


def tournament_view(tournament: Tournament, reader: str | None) -> schemas.Tournament:
    return {
        **overview_view(tournament, reader, is_in_it=bool(reader and tournament.entrant(reader))),
        "pairings": [_pairing_view(tournament, pairing) for pairing in tournament.pairings],
        "standings": [_row_view(row) for row in standings(tournament)],
    }


def standings_csv(tournament: Tournament) -> bytes:
    """With a byte-order mark, without which Excel misreads names that are not ASCII."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _CSV_COLUMNS)
    writer.writeheader()
    for row in standings(tournament):
        writer.writerow({**_row_view(row), "name": _without_formulas(row.entrant.name or "")})
    return text.getvalue().encode("utf-8-sig")


def _without_formulas(text: str) -> str:
    """A spreadsheet may start a cell after any comma or semicolon, even inside quotes."""
    return _CELL_START.sub(lambda start: start[1] + "'" * folded(start[2]).startswith(_FORMULA_SIGNS), text)


def _pairing_view(tournament: Tournament, pairing: Pairing) -> schemas.Pairing:
    games: list[schemas.PairingGame] = []
    for game_id in pairing.games:
        outcome = tournament.results.get(game_id, {})
        results = [outcome.get(session or "") for session in (pairing.first, pairing.second)]
        scores = [POINTS[result] if result else 0.0 for result in results] if outcome else None
        games.append({"id": game_id, "scores": scores, "void": bool(outcome) and not any(results)})
    return {"round": pairing.round, "first": pairing.first, "second": pairing.second, "games": games}


def _row_view(row: Row) -> schemas.TournamentStanding:
    return {
        "rank": row.rank,
        "session_id": row.entrant.session,
        "name": row.entrant.name,
        "played": row.results.total(),
        "won": row.results[Result.WON],
        "drawn": row.results[Result.DRAWN],
        "lost": row.results[Result.LOST],
        "points": row.points,
        "buchholz": row.buchholz,
        "sonneborn_berger": row.sonneborn_berger,
        "withdrawn": row.entrant.withdrawn,
    }
