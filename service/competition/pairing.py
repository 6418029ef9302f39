"""Who meets whom in the next round."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from service.competition.foresight import Field, Matching, Pair
from service.competition.sides import Sides, breaches, clash, is_due_to_open, must_breach, sides_in
from service.competition.standings import standings
from service.competition.tournament import Entrant, Pairing, System, Tournament

MOST_FORESEEN = 12
_FAIR_ROUNDS_FORESEEN = 2

# What a Swiss avoids, worst first. Each outweighs any sum of those after it.
_SECOND_MEETING = 10**22
_WRONG_SIDE = 10**19
_UNDESERVED_BYE = 10**16
_HIGH_BYE = 10**13
_GAP = 10**5
_MORE_THAN_ANY_COST = 10**26


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """Empty if fewer than two are left to pair."""
    if len(entrants := tournament.to_be_paired) < 2:
        return []
    return _swiss(tournament, entrants) if tournament.terms.system is System.SWISS else _round_robin(tournament)


def _round_robin(tournament: Tournament) -> list[Pairing]:
    """The circle method: the last seat stays, and the others move round it. An empty seat is a bye."""
    seats = [None if entrant.struck else entrant.session for entrant in tournament.entrants]
    *circle, fixed = seats + [None] * (len(seats) % 2)
    turn, size = tournament.round, len(circle)
    pairs = [(circle[turn], fixed)] + [
        (circle[(turn + step) % size], circle[(turn - step) % size]) for step in range(1, size // 2 + 1)
    ]
    # Every other board is turned round, so that each entrant is first and second by turns.
    pairs = [pair[::-1] if (board or turn) % 2 else pair for board, pair in enumerate(pairs)]

    def game(first: str, second: str) -> Pairing:
        """The byes that a leaver causes can upset those turns."""
        one, other = (sides_in(tournament.sittings_of(each)) for each in (first, second))
        return Pairing(second, first) if breaches(other, one) < breaches(one, other) else Pairing(first, second)

    games = [game(first, second) for first, second in pairs if first and second]
    return [*games, *(Pairing(alone, None) for pair in pairs if not all(pair) for alone in pair if alone)]


def _swiss(tournament: Tournament, entrants: Sequence[Entrant]) -> list[Pairing]:
    """Entrants are seated in the order of their entry. With an odd number, one more seat stands for the bye."""
    sessions: list[str | None] = [entrant.session for entrant in entrants]
    sessions += [None] * (len(entrants) % 2)
    cards = [tournament.sittings_of(entrant.session) for entrant in entrants]
    sides = list(map(sides_in, cards))
    opponents = [Counter(sitting.opponent for sitting in card if sitting) for card in cards]
    meetings = {(a, b): opponents[a][sessions[b]] for a, b in combinations(range(len(sessions)), 2)}
    table = {row.entrant: (place, row.points) for place, row in enumerate(standings(tournament))}
    places, points = zip(*(table[entrant] for entrant in entrants), strict=True)
    fair_rounds = tournament.rounds - tournament.round - 1 if tournament.terms.games_per_pairing == 1 else 0

    def cost(a: int, b: int) -> int:
        if sessions[b] is None:
            defaults = sum(sitting.is_forfeit and sitting.score > 0 for sitting in cards[a] if sitting)
            is_late = bool(cards[a]) and cards[a][-1] is None
            return int(_UNDESERVED_BYE * (2 * meetings[a, b] + (defaults > 0 or is_late)) - _HIGH_BYE * places[a])
        return int(
            _SECOND_MEETING * meetings[a, b] ** 2
            + _WRONG_SIDE * (fair_rounds > 0 and must_breach(sides[a], sides[b]))
            + _GAP * round(2 * (points[a] - points[b])) ** 2
            + clash(sides[a], sides[b])
        )

    costs, matching = {pair: cost(*pair) for pair in meetings}, None
    is_steady = all(len(each.sittings) == len(entrants) for each in tournament.schedule) and all(map(all, cards))
    if is_steady and len(entrants) <= MOST_FORESEEN:
        matching = _foreseen(costs, meetings, sides, tournament.rounds - tournament.round, fair_rounds)

    def pairing(a: int, b: int) -> Pairing:
        first, second = (a, b) if sessions[b] is None or is_due_to_open(sides[a], sides[b]) else (b, a)
        return Pairing(entrants[first].session, sessions[second])

    def board(pair: Pair) -> tuple[bool, int]:
        return sessions[pair[1]] is None, min(places[seat] for seat in pair if sessions[seat])

    return [pairing(*pair) for pair in sorted(matching or _cheapest(costs, len(sessions)), key=board)]


def _foreseen(
    costs: Mapping[Pair, int], meetings: Mapping[Pair, int], sides: Sequence[Sides], rounds: int, fair_rounds: int
) -> Matching | None:
    """The cheapest round after which the rest can be paired too. Once all have met, they meet each other anew."""
    fewest, size = min(meetings.values()), len(sides) + len(sides) % 2
    field = Field(frozenset(pair for pair, count in meetings.items() if count == fewest), size, sides)
    later = min(rounds, 2 * len(field.unmet) // size) - 1
    for fair in reversed(range(min(fair_rounds, later + 1, _FAIR_ROUNDS_FORESEEN + 1) + 1)):
        for matching in sorted(field.matchings(fair=fair > 0), key=lambda each: sum(map(costs.__getitem__, each))):
            if field.after(matching).lasts(later, fair - 1):
                return matching
    return None


def _cheapest(costs: Mapping[Pair, int], size: int) -> Matching:
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, _MORE_THAN_ANY_COST - cost) for (a, b), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return tuple((min(pair), max(pair)) for pair in pairs)
