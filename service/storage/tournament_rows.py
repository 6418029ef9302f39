"""The stored format of a tournament. Every later release must read it, so its names are spelled out here."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import orjson

from service.competition.tournament import (
    Entrant,
    Outcome,
    Overview,
    Pairing,
    Part,
    Round,
    Stage,
    System,
    Terms,
    Tournament,
)
from service.game.results import Result
from service.storage.rows import setup_from, setup_json
from service.storage.store import Rows


def row_of(tournament: Tournament) -> dict[str, object]:
    terms = tournament.terms
    overview = {
        "name": terms.name,
        "system": terms.system,
        "swiss_rounds": terms.rounds,
        "games_per_pairing": terms.games_per_pairing,
        "game": setup_json(terms.game),
        "plain_tie_breaks": terms.plain_tie_breaks,
        "organiser": tournament.organiser,
        "invite": tournament.invite,
        "auto_advance": tournament.auto_advance,
        "starts_at": tournament.starts_at,
        "stage": tournament.stage,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "entrant_count": tournament.entrant_count,
        "created_at": tournament.created_at,
    }
    entrants = [
        [each.session, each.name, each.withdrawn, each.struck, each.entered_after, each.level, each.has_own_name]
        for each in tournament.entrants
    ]
    return {
        "id": tournament.id,
        "stage": tournament.stage.value,
        "overview": orjson.dumps(overview).decode(),
        "entrants": orjson.dumps(entrants).decode(),
        "openings": orjson.dumps(tournament.openings).decode(),
    }


def pairings_json(pairings: Sequence[Pairing]) -> str:
    return orjson.dumps([[each.first, each.second, each.games] for each in pairings]).decode()


def overview_from(row: Sequence[Any]) -> Overview:
    """The row begins with the id, the version and the overview."""
    stored = orjson.loads(row[2])
    terms = Terms(
        stored["name"],
        System(stored["system"]),
        stored["swiss_rounds"],
        stored["games_per_pairing"],
        setup_from(stored["game"]),
        stored["plain_tie_breaks"],
    )
    return Overview(
        id=row[0],
        version=row[1],
        terms=terms,
        organiser=stored["organiser"],
        invite=stored["invite"],
        auto_advance=stored["auto_advance"],
        starts_at=stored["starts_at"],
        stage=Stage(stored["stage"]),
        round=stored["round"],
        rounds=stored["rounds"],
        entrant_count=stored["entrant_count"],
        created_at=stored["created_at"],
    )


def entrants_from(text: str) -> tuple[Entrant, ...]:
    return tuple(Entrant(*each) for each in orjson.loads(text))


def tournament_from(known: Tournament | None, rows: Rows, result_rows: Rows) -> Tournament:
    """The rows are the tournament's, joined to those of the rounds and results that are newer than what is `known`."""
    *_, revision, updated_at, entrants, openings, _, _ = rows[0]
    schedule = dict(enumerate(known.schedule if known else (), 1))
    for *_, number, text in rows:
        if number is not None:
            pairings = tuple(Pairing(first, second, tuple(games)) for first, second, games in orjson.loads(text))
            schedule[number] = Round(pairings, schedule[number].outcomes if number in schedule else {})
    outcomes: defaultdict[str, dict[str, Outcome]] = defaultdict(dict)
    for game_id, session, result, part in result_rows:
        outcomes[game_id][session] = Outcome(result and Result(result), Part(part))
    for number, each in reversed(schedule.items()):
        if not outcomes:
            break
        if own := {game_id: outcomes.pop(game_id) for game_id in each.game_ids if game_id in outcomes}:
            schedule[number] = Round(each.pairings, {**each.outcomes, **own})
    return Tournament(
        **vars(overview_from(rows[0])),
        revision=revision,
        updated_at=updated_at,
        entrants=known.entrants if known and known.revision == revision else entrants_from(entrants),
        openings=tuple(map(tuple, orjson.loads(openings))),
        schedule=tuple(schedule.values()),
    )
