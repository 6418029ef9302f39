"""How a tournament goes on: its rounds, and the games of their pairings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypedDict

from service.competition.tournament import Entrant, Pairing, Round, Stage, System, Tournament
from service.game import actions, errors, seats
from service.game.game import Game, Millis
from service.game.setup import Kind, Player
from tictactoe.errors import InvalidRequest
from tictactoe.rules.history import History, Move
from tictactoe.rules.marks import DEFAULT_MARKS

_CLOCK_SKEW_MS = 60_000


class Changes(TypedDict, total=False):
    auto_advance: bool
    starts_at: Millis | None
    rounds: int


def with_changes(tournament: Tournament, changes: Changes, now: Millis) -> Tournament:
    after = replace(tournament, **changes)
    if after.starts_at != tournament.starts_at:
        if tournament.stage is not Stage.OPEN:
            raise errors.TournamentClosed("This tournament has started already, so starts_at cannot change.")
        if after.starts_at is not None and after.starts_at < now - _CLOCK_SKEW_MS:
            raise InvalidRequest("That starts_at has passed: check its date and its time zone.", "starts_at")
    if "rounds" in changes and tournament.terms.system is System.ROUND_ROBIN:
        raise InvalidRequest("A round robin has as many rounds as its entrants need: leave rounds out.", "rounds")
    if after.rounds != tournament.rounds:
        _require_unfinished(tournament)
        if after.rounds < tournament.round:
            raise InvalidRequest(f"{tournament.round} rounds have begun, so it cannot have fewer.", "rounds")
        after = replace(after, terms=after.terms._replace(rounds=after.rounds))
    is_same = all(getattr(tournament, field) == wanted for field, wanted in changes.items())
    return tournament if is_same else with_stage(after)


def require_next_round(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.undecided:
        raise errors.RoundNotOver(f"Round {tournament.round} still has games to play: wait, or rule on them.")
    if tournament.stage is Stage.OPEN and len(tournament.entrants) < 2:
        raise errors.TooFewEntrants("A tournament needs two entrants: share its invite, or enter some sessions.")
    if _waits_for_the_paused(tournament):
        raise errors.TooFewEntrants("A round needs two entrants who are not paused: enter them again, or finish it.")


def next_round_at(tournament: Tournament) -> Millis | None:
    """When the next round starts by itself, as things stand."""
    if tournament.stage is Stage.OPEN:
        return tournament.starts_at if len(tournament.entrants) > 1 else None
    if tournament.stage is Stage.FINISHED or tournament.undecided or not tournament.auto_advance:
        return None
    wait = tournament.terms.game.join_seconds if _waits_for_the_paused(tournament) else None
    return tournament.updated_at + wait * 1000 if wait else 0


def due_at(tournament: Tournament, now: Millis) -> Millis | None:
    """Its start counts while too few have entered too, so that it is not pruned as idle before then."""
    is_ahead = tournament.stage is Stage.OPEN and (tournament.starts_at or 0) > now
    return tournament.starts_at if is_ahead else next_round_at(tournament)


def with_round(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    """With no pairings, it finishes early."""
    if not pairings:
        return finished(tournament)
    schedule = (*tournament.schedule, Round(tuple(pairings)))
    return with_stage(replace(tournament, stage=Stage.RUNNING, round=len(schedule), schedule=schedule))


def with_stage(tournament: Tournament) -> Tournament:
    """It finishes with its last game."""
    is_over = tournament.stage is Stage.RUNNING and tournament.round == tournament.rounds and not tournament.undecided
    return finished(tournament) if is_over else tournament


def finished(tournament: Tournament) -> Tournament:
    _require_unfinished(tournament)
    return replace(tournament, stage=Stage.FINISHED)


def with_next_games(
    tournament: Tournament, new_id: Callable[[], str], new_seed: Callable[[], int]
) -> tuple[Tournament, list[Game]]:
    """A new game for each undecided pairing that has none under way."""
    present = tournament.present
    games = {
        pairing: _next_game(tournament, pairing, new_id(), new_seed())
        for pairing in tournament.undecided
        if tournament.stage is Stage.RUNNING and all(game_id in present.outcomes for game_id in pairing.games)
    }
    if not games:
        return tournament, []
    pairings = [
        each._replace(games=(*each.games, games[each].id)) if each in games else each for each in present.pairings
    ]
    schedule = (*tournament.schedule[:-1], replace(present, pairings=tuple(pairings)))
    return replace(tournament, schedule=schedule), list(games.values())


def games_under_way(tournament: Tournament, *, of_bots_alone: bool = False) -> list[str]:
    return [
        game_id
        for pairing in tournament.undecided
        if not of_bots_alone or all(entrant.level for entrant in _entrants_of(tournament, pairing))
        for game_id in pairing.games
        if game_id not in tournament.present.outcomes
    ]


def forfeits_due(tournament: Tournament) -> list[tuple[str, str]]:
    """The games of a round that is under way, with each player of theirs who has withdrawn."""
    return [
        (game_id, entrant.session)
        for pairing in (tournament.present.pairings if tournament.undecided else ())
        for entrant in _entrants_of(tournament, pairing)
        if entrant.withdrawn
        for game_id in pairing.games
    ]


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.stage is Stage.FINISHED:
        raise errors.TournamentClosed("This tournament is over, so it has no more rounds.")


def _waits_for_the_paused(tournament: Tournament) -> bool:
    return len(tournament.to_be_paired) < 2 <= sum(not entrant.withdrawn for entrant in tournament.entrants)


def _entrants_of(tournament: Tournament, pairing: Pairing) -> list[Entrant]:
    return [entrant for session in (pairing.first, pairing.second) if (entrant := tournament.entrant(session))]


def _next_game(tournament: Tournament, pairing: Pairing, game_id: str, seed: int) -> Game:
    terms, entrants = tournament.terms, _entrants_of(tournament, pairing)[:: -1 if pairing.games else 1]
    players = tuple(map(_player, DEFAULT_MARKS, entrants))
    rated = terms.game.rated and not any(entrant.level for entrant in entrants)
    setup = replace(terms.game, seed=seed, tournament_id=tournament.id, rated=rated)
    openings = tournament.openings or ((),)
    opening = openings[(tournament.round - 1) % len(openings)]
    game = actions.begun(Game(game_id, tournament.organiser, setup, players, History().extended(map(Move, opening))))
    for entrant in entrants:
        if entrant.withdrawn:
            game = seats.forfeit(game, entrant.session)
    return game


def _player(mark: str, entrant: Entrant) -> Player:
    """A bot's seat stays `challenged`, which says whose result it is."""
    kind = Kind.BOT if entrant.level else Kind.GUEST
    return Player(
        mark, kind, entrant.name, level=entrant.level, challenged=entrant.session, name_follows=entrant.has_own_name
    )
