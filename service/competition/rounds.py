"""How a tournament goes on: its rounds, and the games of their pairings."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from service.competition.tournament import Pairing, Stage, Tournament
from service.game import errors, seats
from service.game.game import Game
from service.game.setup import Kind, Player
from tictactoe.rules.marks import DEFAULT_MARKS


def require_next_round(tournament: Tournament) -> None:
    if tournament.stage is Stage.FINISHED:
        raise errors.TournamentClosed("This tournament is over, so it has no more rounds.")
    if not tournament.is_round_over:
        raise errors.RoundNotOver(f"Round {tournament.round} still has games to play: wait, or rule on them.")
    if tournament.stage is Stage.OPEN and len(tournament.entrants) < 2:
        raise errors.TooFewEntrants("A tournament needs two entrants: share its invite, or enter some sessions.")


def advances_by_itself(tournament: Tournament) -> bool:
    return tournament.auto_advance and tournament.stage is Stage.RUNNING and tournament.is_round_over


def with_round(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    """With no pairings, it finishes early."""
    if not pairings:
        return replace(tournament, stage=Stage.FINISHED)
    pairings = (*tournament.pairings, *pairings)
    return with_stage(replace(tournament, stage=Stage.RUNNING, round=tournament.round + 1, pairings=pairings))


def with_stage(tournament: Tournament) -> Tournament:
    """It finishes with its last game."""
    if tournament.stage is Stage.RUNNING and tournament.round == tournament.rounds and tournament.is_round_over:
        return replace(tournament, stage=Stage.FINISHED)
    return tournament


def with_next_games(
    tournament: Tournament, new_id: Callable[[], str], new_seed: Callable[[], int]
) -> tuple[Tournament, list[Game]]:
    """A new game for each undecided pairing that has none under way."""
    pairings, games = list(tournament.pairings), []
    for index, pairing in enumerate(pairings):
        is_idle = all(game_id in tournament.results for game_id in pairing.games)
        if pairing.round == tournament.round and is_idle and not tournament.is_decided(pairing):
            games.append(_next_game(tournament, pairing, new_id(), new_seed()))
            pairings[index] = pairing._replace(games=(*pairing.games, games[-1].id))
    return replace(tournament, pairings=tuple(pairings)) if games else tournament, games


def forfeits_due(tournament: Tournament) -> list[tuple[str, str]]:
    """The games of a round that is under way, with each player of theirs who has withdrawn."""
    withdrawn = {entrant.session for entrant in tournament.entrants if entrant.withdrawn}
    return [
        (game_id, session)
        for pairing in (() if tournament.is_round_over else tournament.present_pairings)
        for session in (pairing.first, pairing.second)
        if session in withdrawn
        for game_id in pairing.games
    ]


def _next_game(tournament: Tournament, pairing: Pairing, game_id: str, seed: int) -> Game:
    order = (pairing.second, pairing.first) if pairing.games else (pairing.first, pairing.second)
    entrants = [entrant for session in order if session and (entrant := tournament.entrant(session))]
    players = tuple(
        Player(mark, Kind.GUEST, entrant.name, challenged=entrant.session)
        for mark, entrant in zip(DEFAULT_MARKS, entrants, strict=False)
    )
    setup = replace(tournament.terms.game, seed=seed, tournament_id=tournament.id)
    game = Game(game_id, tournament.organiser, setup, players, counts=True)
    for entrant in entrants:
        if entrant.withdrawn:
            game = seats.forfeit(game, entrant.session)
    return game
