"""Tournaments as answers."""

import csv
import io
import re
from collections.abc import Sequence
from enum import Enum, auto
from weakref import WeakKeyDictionary

import orjson

from service.api.schemas import tournaments as schemas
from service.api.views.games import moment_view
from service.competition.standings import Row, standings
from service.competition.tournament import Overview, Pairing, Round, Tournament
from service.game.results import POINTS, Result
from tictactoe.rules.marks import folded

_CSV_COLUMNS = (
    *("rank", "session_id", "name", "played", "won", "drawn", "lost"),
    *("points", "buchholz", "sonneborn_berger", "withdrawn", "paused", "struck", "level"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")
_CELL_START = re.compile(r'((?:^|(?<=[,;]))[\s"]*)(?=(.))')


class Role(Enum):
    """What decides how much of a tournament a reader sees."""

    ORGANISER = auto()
    ENTRANT = auto()
    SPECTATOR = auto()


_rounds_written: WeakKeyDictionary[Round, bytes] = WeakKeyDictionary()
_tables_written: WeakKeyDictionary[Tournament, bytes] = WeakKeyDictionary()


def role_in(tournament: Overview, reader: str | None) -> Role:
    """Only its organiser and its entrants have it in their lists."""
    if reader == tournament.organiser:
        return Role.ORGANISER
    is_outside = isinstance(tournament, Tournament) and not tournament.entrant(reader)
    return Role.SPECTATOR if is_outside else Role.ENTRANT


def overview_view(tournament: Overview, role: Role) -> schemas.TournamentOverview:
    terms, game, is_organiser = tournament.terms, tournament.terms.game, role is Role.ORGANISER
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
        "starts_at": None if tournament.starts_at is None else moment_view(tournament.starts_at),
        "game": {
            "variant": game.grid.variant,
            "rows": game.grid.rows,
            "columns": game.grid.columns,
            "win_length": game.grid.win_length,
            "opening": game.opening,
            "clock": game.clock and {"seconds": game.clock.seconds, "increment": game.clock.increment},
            "move_seconds": game.move_seconds,
            "join_seconds": game.join_seconds,
            "rated": game.rated,
            "pool": None if role is Role.SPECTATOR else game.pool,
        },
        "invite": tournament.invite if is_organiser else None,
        "entrant_count": tournament.entrant_count,
        "created_by_you": is_organiser,
        "created_at": moment_view(tournament.created_at),
    }


def tournament_json(tournament: Tournament, role: Role, **more: object) -> bytes:
    """A `schemas.Tournament`. Its table is written once for each version, and a round only when it has changed."""
    for number, each in enumerate(tournament.schedule, 1):
        if each not in _rounds_written:
            _rounds_written[each] = _items([_pairing_view(number, each, one) for one in each.pairings])
    if tournament not in _tables_written:
        _tables_written[tournament] = _items([_row_view(tournament, row) for row in standings(tournament)])
    return orjson.dumps(
        {
            **overview_view(tournament, role),
            "openings": tournament.openings,
            "pairings": orjson.Fragment(b"[%s]" % b",".join(_rounds_written[each] for each in tournament.schedule)),
            "standings": orjson.Fragment(b"[%s]" % _tables_written[tournament]),
            **more,
        }
    )


def _items(views: Sequence[object]) -> bytes:
    """Without the brackets. The copy also lets go of orjson's buffer, which is ten times the size."""
    return orjson.dumps(views)[1:-1]


def standings_csv(tournament: Tournament) -> bytes:
    """With a byte-order mark, without which Excel misreads names that are not ASCII."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _CSV_COLUMNS)
    writer.writeheader()
    for row in standings(tournament):
        writer.writerow({**_row_view(tournament, row), "name": _without_formulas(row.entrant.name or "")})
    return text.getvalue().encode("utf-8-sig")


def _without_formulas(text: str) -> str:
    """A spreadsheet may start a cell after any comma or semicolon, even inside quotes."""
    return _CELL_START.sub(lambda start: start[1] + "'" * folded(start[2]).startswith(_FORMULA_SIGNS), text)


def _pairing_view(number: int, its_round: Round, pairing: Pairing) -> schemas.Pairing:
    games: list[schemas.PairingGame] = []
    for game_id in pairing.games:
        outcomes = its_round.outcomes.get(game_id, {})
        results = [
            outcomes[each].result if each and each in outcomes else None for each in (pairing.first, pairing.second)
        ]
        scores = [POINTS[result] if result else 0.0 for result in results] if outcomes else None
        games.append({"id": game_id, "scores": scores, "void": bool(outcomes) and not any(results)})
    return {"round": number, "first": pairing.first, "second": pairing.second, "games": games}


def _row_view(tournament: Tournament, row: Row) -> schemas.TournamentStanding:
    return {
        "rank": row.rank,
        "session_id": row.entrant.session,
        "name": row.entrant.name,
        "played": len(row.results),
        "won": row.results.count(Result.WON),
        "drawn": row.results.count(Result.DRAWN),
        "lost": row.results.count(Result.LOST),
        "points": row.points,
        "buchholz": row.buchholz,
        "sonneborn_berger": row.sonneborn_berger,
        "withdrawn": row.entrant.withdrawn,
        "paused": tournament.is_paused(row.entrant),
        "struck": row.entrant.struck,
        "level": row.entrant.level,
    }
