"""Random tournaments without a server, and an arbiter who checks each round by trying every other."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from service.competition import entries, rounds
from service.competition.pairing import MOST_FORESEEN, next_pairings
from service.competition.standings import standings
from service.competition.tournament import Outcome, Pairing, Part, Round, Stage, System, Terms, Tournament
from service.game.results import Result
from service.game.setup import Setup
from tictactoe.rules.grid import Grid

WON, DRAWN, LOST = map(Outcome, Result)
BY_DEFAULT, ABSENT = Outcome(Result.WON, Part.UNPLAYED), Outcome(Result.LOST, Part.ABSENT)
VOID = Outcome(None, Part.UNPLAYED)
PLAYED = [(WON, LOST), (WON, LOST), (LOST, WON), (DRAWN, DRAWN)]
UNPLAYED = [(BY_DEFAULT, ABSENT), (ABSENT, BY_DEFAULT), (ABSENT, ABSENT), (VOID, VOID)]
MOST_SEARCHED = 10

Pairs = list[tuple[str, str | None]]

_NUMBERS = count()


def new_tournament(system: System, size: int, round_count: int | None = None, games_per_pairing: int = 1) -> Tournament:
    terms = Terms("Cup", system, round_count, games_per_pairing, Setup(Grid(), 0))
    tournament = Tournament(id="id", organiser="organiser", invite="invite", terms=terms, auto_advance=True)
    for _ in range(size):
        tournament = entered(tournament)
    return tournament


def entered(tournament: Tournament) -> Tournament:
    return entries.enter_by_organiser(tournament, f"{len(tournament.entrants):03}", None)


def played(tournament: Tournament, decide: Callable[[Pairing], tuple[Outcome, Outcome]]) -> Tournament:
    """With its next round paired and decided. Both games of a pairing end alike."""
    pairings: list[Pairing] = []
    outcomes: dict[str, dict[str, Outcome]] = {}
    for pairing in next_pairings(tournament):
        if pairing.second:
            games = tuple(str(next(_NUMBERS)) for _ in range(tournament.terms.games_per_pairing))
            alike = dict(zip((pairing.first, pairing.second), decide(pairing), strict=True))
            outcomes |= dict.fromkeys(games, alike)
            pairing = pairing._replace(games=games)
        pairings.append(pairing)
    tournament = rounds.with_round(tournament, pairings)
    if not pairings:
        return tournament
    return rounds.with_stage(
        replace(tournament, schedule=(*tournament.schedule[:-1], Round(tuple(pairings), outcomes)))
    )


def random_swiss(seed: int) -> Counter[str]:
    """Plays an event, in half of which entrants come, go and stay away. Counts its rounds, and each rule broken."""
    chance, found = random.Random(seed), Counter[str]()
    size, is_steady = chance.choice([*range(2, 13), *range(2, 25)]), seed % 2 == 0
    tournament = new_tournament(System.SWISS, size, chance.randint(1, min(size + 1, 12)), chance.choice([1, 1, 1, 2]))
    outcomes = PLAYED if is_steady else PLAYED * 6 + UNPLAYED
    while tournament.stage is not Stage.FINISHED:
        before, tournament = tournament, played(tournament, lambda _: chance.choice(outcomes))
        if tournament.round == before.round:
            found["ended early"] += len(before.to_be_paired) > 1
            break
        pairs = [(pairing.first, pairing.second) for pairing in tournament.present.pairings]
        found.update(["rounds", *_faults(before, pairs, is_steady)])
        if not is_steady and tournament.stage is Stage.RUNNING:
            tournament = _after_comings_and_goings(tournament, chance)
    return +found


def _after_comings_and_goings(tournament: Tournament, chance: random.Random) -> Tournament:
    for entrant in tournament.entrants:
        if (entrant.withdrawn or tournament.is_paused(entrant)) and chance.random() < 0.3:
            tournament = entries.enter_by_organiser(tournament, entrant.session, None)
    if chance.random() < 0.25:
        tournament = entries.withdraw(tournament, chance.choice(tournament.entrants).session)
    return entered(tournament) if chance.random() < 0.25 else tournament


def _faults(before: Tournament, pairs: Pairs, is_steady: bool) -> Iterator[str]:
    arbiter, sessions = _Arbiter(before), [entrant.session for entrant in before.to_be_paired]
    if sorted(each for pair in pairs for each in pair if each) != sessions:
        yield "somebody is not paired once"
    if before.round + 1 < before.rounds and any(arbiter.is_wrongly_opened(*pair) for pair in pairs):
        yield "the wrong one opens"
    flaws, seats = arbiter.flaws(pairs), [*sessions, *[None] * (len(sessions) % 2)]
    if is_steady and len(sessions) <= MOST_FORESEEN:
        if before.round < len(seats) - 1 and any(frozenset(pair) in arbiter.met for pair in pairs):
            yield "a second meeting or bye that the rounds did not force"
        if flaws[1]:
            yield "wrong sides, to avoid a second meeting"
    elif len(seats) <= MOST_SEARCHED and not _is_steady_so_far(before):
        if flaws != min(map(arbiter.flaws, _every_pairing(seats))):
            yield "a better round was possible"
    elif is_steady and before.round < len(sessions) // 3 and any(flaws[:3]):
        yield "a flaw in a large field"


def _is_steady_so_far(tournament: Tournament) -> bool:
    sessions = {entrant.session for entrant in tournament.to_be_paired}
    return all(each.sittings.keys() == sessions for each in tournament.schedule)


def _every_pairing(seats: Sequence[str | None]) -> Iterator[Pairs]:
    if not seats:
        yield []
        return
    first, *others = seats
    assert first
    for second in others:
        for rest in _every_pairing([other for other in others if other != second]):
            yield [(first, second), *rest]


def has_wrong_sides(marks: str) -> bool:
    return marks[-3:] in ("XXX", "OOO") or abs(marks.count("X") - marks.count("O")) >= 3


class _Arbiter:
    def __init__(self, tournament: Tournament) -> None:
        self.met = Counter[frozenset[str | None]]()
        self._marks = {entrant.session: "" for entrant in tournament.entrants}
        self._favoured = {each for each in self._marks if tournament.round and each not in tournament.present.sittings}
        for each in tournament.schedule:
            for first, second, games in each.pairings:
                self.met[frozenset((first, second))] += 1
                if second:
                    self._marks[first] += "X"
                    self._marks[second] += "O"
                    self._favoured |= {own for own in (first, second) if each.outcomes[games[0]][own] == BY_DEFAULT}
        self._table = {row.entrant.session: (place, row.points) for place, row in enumerate(standings(tournament))}
        self._minds_sides = tournament.terms.games_per_pairing == 1 and tournament.round + 1 < tournament.rounds

    def flaws(self, pairs: Pairs) -> tuple[float, ...]:
        """Worst first: second meetings, wrong sides, a bye that is not deserved, a high bye, and gaps in points."""
        games = [(first, second) for first, second in pairs if second]
        byes = [first for first, second in pairs if not second]
        return (
            sum(self.met[frozenset(game)] ** 2 for game in games),
            sum(bool(self._minds_sides and self._breaks(*game) and self._breaks(*game[::-1])) for game in games),
            sum(2 * self.met[frozenset((each, None))] + (each in self._favoured) for each in byes),
            -sum(self._table[each][0] for each in byes),
            sum((self._table[first][1] - self._table[second][1]) ** 2 for first, second in games),
        )

    def is_wrongly_opened(self, first: str, second: str | None) -> bool:
        def claim(own: str, other: str) -> tuple[int, int, bool]:
            marks = self._marks[own]
            return self._breaks(own, other), marks.count("X") - marks.count("O"), marks.endswith("X")

        return second is not None and claim(first, second) > claim(second, first)

    def _breaks(self, first: str, second: str) -> int:
        one, other = self._marks[first] + "X", self._marks[second] + "O"
        too_many = one.endswith("XXX") or one.count("X") - one.count("O") >= 3
        return too_many + (other.endswith("OOO") or other.count("O") - other.count("X") >= 3)
