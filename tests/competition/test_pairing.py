"""Pairings of random tournaments, held against a search of every possible pairing."""

import random
from collections import Counter
from itertools import combinations

import pytest

from harness.tournaments import (
    ABSENT,
    BY_DEFAULT,
    DRAWN,
    LOST,
    PLAYED,
    WON,
    entered,
    has_wrong_sides,
    new_tournament,
    played,
    random_swiss,
)
from service.competition import entries
from service.competition.tournament import Stage, System


def earlier_wins(pairing):
    return (WON, LOST) if pairing.first < pairing.second else (LOST, WON)


def played_out(tournament, decide=earlier_wins):
    while tournament.stage is not Stage.FINISHED:
        tournament = played(tournament, decide)
    return tournament


def meetings(tournament):
    return Counter(frozenset(pairing[:2]) for each in tournament.schedule for pairing in each.pairings)


def marks_of(tournament, entrant):
    sittings = tournament.sittings_of(entrant.session)
    return "".join("OX"[sitting.opens] for sitting in sittings if sitting and sitting.opponent)


def bye_of(tournament):
    return next(pairing.first for pairing in tournament.present.pairings if pairing.second is None)


def test_a_swiss_round_is_the_best_there_is_whoever_comes_goes_or_forfeits():
    found = sum(map(random_swiss, range(150)), Counter())
    assert found.keys() == {"rounds"}
    assert found["rounds"] > 500


@pytest.mark.parametrize(("size", "rounds"), [(5, 4), (6, 4), (5, 5), (6, 5), (9, 9), (12, 11)])
def test_a_small_swiss_plays_all_its_rounds_with_no_second_meeting_or_bye_and_fair_sides(size, rounds):
    tournament = played_out(new_tournament(System.SWISS, size, rounds))
    assert (tournament.round, set(meetings(tournament).values())) == (rounds, {1})
    for marks in (marks_of(tournament, entrant) for entrant in tournament.entrants):
        assert not any(has_wrong_sides(marks[:length]) for length in range(len(marks)))


def test_with_more_rounds_than_opponents_all_meet_equally_often():
    assert set(meetings(played_out(new_tournament(System.SWISS, 6, 10))).values()) == {2}


def test_a_late_entrant_does_not_get_the_bye():
    tournament = entered(played(new_tournament(System.SWISS, 6, 3), lambda _: (DRAWN, DRAWN)))
    assert bye_of(played(tournament, earlier_wins)) == "005"


def test_whoever_has_won_by_default_does_not_get_the_bye():
    tournament = played(new_tournament(System.SWISS, 3, 3), lambda _: (BY_DEFAULT, ABSENT))
    winner, absent, _ = tournament.present.pairings[0]
    tournament = played(entries.enter_by_organiser(tournament, absent, None), earlier_wins)
    assert bye_of(tournament) == absent != winner


@pytest.mark.parametrize("size", [*range(2, 12), 24])
def test_in_a_round_robin_all_meet_once_and_open_by_turns(size):
    chance = random.Random(size)
    tournament = played_out(new_tournament(System.ROUND_ROBIN, size), lambda _: chance.choice(PLAYED))
    seats = [entrant.session for entrant in tournament.entrants] + [None] * (size % 2)
    assert meetings(tournament) == Counter(map(frozenset, combinations(seats, 2)))
    for marks in (marks_of(tournament, entrant) for entrant in tournament.entrants):
        assert abs(marks.count("X") - marks.count("O")) <= 1
        assert not any(has_wrong_sides(marks[:length]) for length in range(len(marks) + 1))


@pytest.mark.parametrize("size", range(4, 11))
def test_once_somebody_is_struck_sides_go_wrong_only_where_either_way_would(size):
    start = played(new_tournament(System.ROUND_ROBIN, size), earlier_wins)
    for leaver in start.entrants:
        tournament = entries.withdraw(start, leaver.session)
        while tournament.stage is not Stage.FINISHED:
            marks = {entrant.session: marks_of(tournament, entrant) for entrant in tournament.entrants}
            tournament = played(tournament, earlier_wins)
            for first, second, _ in tournament.present.pairings:
                if second and (has_wrong_sides(marks[first] + "X") or has_wrong_sides(marks[second] + "O")):
                    assert has_wrong_sides(marks[first] + "O") or has_wrong_sides(marks[second] + "X")
