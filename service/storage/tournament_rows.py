"""The stored format of a tournament. Every later release must read it, so its names are spelled out here."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import orjson

from service.competition.tournament import Entrant, Overview, Pairing, Stage, System, Terms, Tournament
from service.game.results import Result
from service.storage.rows import setup_from, setup_json
from service.storage.store import Rows


def overview_json(tournament: Overview) -> str:
    terms = tournament.terms
    overview = {
        "name": terms.name,
        "system": terms.system,
        "swiss_rounds": terms.rounds,
        "games_per_pairing": terms.games_per_pairing,
        "game": setup_json(terms.game),
        "organiser": tournament.organiser,
        "invite": tournament.invite,
        "auto_advance": tournament.auto_advance,
        "stage": tournament.stage,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "entrant_count": tournament.entrant_count,
        "created_at": tournament.created_at,
    }
    return orjson.dumps(overview).decode()


def row_of(tournament: Tournament) -> dict[str, object]:
    entrants = [[each.session, each.name, each.withdrawn] for each in tournament.entrants]
    pairings = [[each.round, each.first, each.second, each.games] for each in tournament.pairings]
    return {
        "id": tournament.id,
        "version": tournament.version,
        "stage": tournament.stage.value,
        "overview": overview_json(tournament),
        "entrants": orjson.dumps(entrants).decode(),
        "pairings": orjson.dumps(pairings).decode(),
    }


def overview_from(row: Sequence[Any]) -> Overview:
    """The row begins with the id, the version and the overview."""
    stored = orjson.loads(row[2])
    system, game = System(stored["system"]), setup_from(stored["game"])
    return Overview(
        id=row[0],
        version=row[1],
        terms=Terms(stored["name"], system, stored["swiss_rounds"], stored["games_per_pairing"], game),
        organiser=stored["organiser"],
        invite=stored["invite"],
        auto_advance=stored["auto_advance"],
        stage=Stage(stored["stage"]),
        round=stored["round"],
        rounds=stored["rounds"],
        entrant_count=stored["entrant_count"],
        created_at=stored["created_at"],
    )


def entrants_from(text: str) -> tuple[Entrant, ...]:
    return tuple(Entrant(*each) for each in orjson.loads(text))


def tournament_from(row: Sequence[Any], result_rows: Rows) -> Tournament:
    results: defaultdict[str, dict[str, Result | None]] = defaultdict(dict)
    for game_id, session, result in result_rows:
        results[game_id][session] = result and Result(result)
    return Tournament(
        **vars(overview_from(row)),
        entrants=entrants_from(row[3]),
        pairings=tuple(
            Pairing(number, first, second, tuple(games)) for number, first, second, games in orjson.loads(row[4])
        ),
        results=dict(results),
    )
