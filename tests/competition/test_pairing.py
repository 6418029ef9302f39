"""Pairings of random tournaments, held against a search of every possible pairing."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, count

import pytest

from service.competition import entries, rounds
from service.competition.pairing import next_pairings
from service.competition.standings import standings
from service.competition.tournament import Stage, System, Terms, Tournament
from service.game.results import Result
from service.game.setup import Setup
from tictactoe.rules.grid import Grid

WON, DRAWN, LOST = Result
OUTCOMES = [(WON, LOST), (WON, LOST), (LOST, WON), (DRAWN, DRAWN), (LOST, LOST), (None, None)]
NUMBERS = count()


def entered(tournament, how_many):
    for _ in range(how_many):
        tournament = entries.enter_by_organiser(tournament, f"session {next(NUMBERS)}", None)
    return tournament


def new_tournament(system, size, games_per_pairing=1):
    terms = Terms("Cup", system, 20 if system is System.SWISS else None, games_per_pairing, Setup(Grid(), 0))
    return entered(Tournament(id="id", organiser="organiser", invite="invite", terms=terms, auto_advance=True), size)


def played(tournament, chance):
    while not tournament.is_round_over:
        tournament, games = rounds.with_next_games(tournament, lambda: str(next(NUMBERS)), int)
        results = {
            game.id: dict(zip([player.challenged for player in game.players], chance.choice(OUTCOMES), strict=True))
            for game in games
        }
        tournament = replace(tournament, results={**tournament.results, **results})
    return rounds.with_stage(tournament)


def every_pairing(sessions, met):
    if not sessions:
        yield []
        return
    first, *others = sessions
    for second in others:
        if {first, second} not in met:
            for rest in every_pairing([other for other in others if other != second], met):
                yield [(first, second), *rest]


def check_swiss_round(tournament, pairings):
    points = {row.entrant.session: row.points for row in standings(tournament) if not row.entrant.withdrawn}
    met = [{pairing.first, pairing.second} for pairing in tournament.pairings]

    def cost(pairs):
        return sum((points[first] - points[second]) ** 2 for first, second in pairs)

    byes = [each for each in reversed(points) if {each, None} not in met] if len(points) % 2 else [None]
    for bye in byes if len(points) > 1 else ():
        if possible := list(every_pairing([each for each in points if each != bye], met)):
            break
    else:
        assert pairings == []
        return
    pairs = [(pairing.first, pairing.second) for pairing in pairings if pairing.second]
    assert [pairing.first for pairing in pairings if not pairing.second] == [bye] * (bye is not None)
    assert set(map(frozenset, pairs)) in [set(map(frozenset, each)) for each in possible]
    assert cost(pairs) == min(map(cost, possible))
    firsts = Counter(pairing.first for pairing in tournament.pairings if pairing.second)
    assert all(firsts[first] <= firsts[second] for first, second in pairs)


@pytest.mark.parametrize("games_per_pairing", [1, 2])
def test_a_swiss_round_is_the_best_there_is_whoever_comes_goes_or_forfeits(games_per_pairing):
    for seed in range(100):
        chance = random.Random(seed)
        tournament = new_tournament(System.SWISS, chance.randint(2, 8), games_per_pairing)
        while tournament.stage is not Stage.FINISHED:
            pairings = next_pairings(tournament)
            check_swiss_round(tournament, pairings)
            tournament = played(rounds.with_round(tournament, pairings), chance)
            if chance.random() < 0.25:
                tournament = entries.withdraw(tournament, chance.choice(tournament.entrants).session)
            if chance.random() < 0.25 and tournament.stage is Stage.RUNNING and len(tournament.entrants) < 10:
                tournament = entered(tournament, 1)


@pytest.mark.parametrize("size", [*range(2, 12), 24])
def test_in_a_round_robin_all_meet_once_and_open_about_as_often(size):
    tournament = new_tournament(System.ROUND_ROBIN, size)
    sessions = [entrant.session for entrant in tournament.entrants]
    while tournament.stage is not Stage.FINISHED:
        pairings = next_pairings(tournament)
        assert sorted(each for pairing in pairings for each in (pairing.first, pairing.second) if each) == sorted(
            sessions
        )
        tournament = played(rounds.with_round(tournament, pairings), random.Random(size))
    games = [(pairing.first, pairing.second) for pairing in tournament.pairings if pairing.second]
    assert Counter(map(frozenset, games)) == Counter(map(frozenset, combinations(sessions, 2)))
    firsts = Counter(first for first, _ in games)
    assert max(firsts.values()) - min(firsts[session] for session in sessions) <= 1
