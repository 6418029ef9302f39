"""Who meets whom in the next round."""

from collections import Counter
from itertools import combinations

from service.competition.standings import standings
from service.competition.tournament import Pairing, System, Tournament

# The aims of a Swiss pairing, in the order in which they count. Each outweighs any sum of those after it.
_BYE_WEIGHT = 10**12
_GAP_WEIGHT = 10**5
_MORE_THAN_ANY_COST = 10**15


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """Empty if no pairing is left."""
    if sum(not entrant.withdrawn for entrant in tournament.entrants) < 2:
        return []
    pairs = _swiss(tournament) if tournament.terms.system is System.SWISS else _round_robin(tournament)
    return [Pairing(tournament.round + 1, first, second) for first, second in pairs]


def _round_robin(tournament: Tournament) -> list[tuple[str, str | None]]:
    """The circle method: the last seat stays, and the others move round it. An empty seat is a bye."""
    seats = [None if entrant.withdrawn else entrant.session for entrant in tournament.entrants]
    *circle, fixed = seats + [None] * (len(seats) % 2)
    turn, size = tournament.round, len(circle)
    pairs = [(circle[turn], fixed)] + [
        (circle[(turn + step) % size], circle[(turn - step) % size]) for step in range(1, size // 2 + 1)
    ]
    # Every other board is turned round, so that each entrant is first and second by turns.
    pairs = [pair[::-1] if (board or turn) % 2 else pair for board, pair in enumerate(pairs)]
    games = [(first, second) for first, second in pairs if first and second]
    return [*games, *((alone, None) for pair in pairs if not all(pair) for alone in pair if alone)]


def _swiss(tournament: Tournament) -> list[tuple[str, str | None]]:
    """A maximum-weight matching of those who have not met. With an odd number, one more node stands for the bye."""
    import rustworkx

    table = [row for row in standings(tournament) if not row.entrant.withdrawn]
    sessions, size = [row.entrant.session for row in table], len(table)
    met = {frozenset((pairing.first, pairing.second)) for pairing in tournament.pairings}
    firsts = Counter(pairing.first for pairing in tournament.pairings if pairing.second)
    seconds = Counter(pairing.second for pairing in tournament.pairings)
    lead = [firsts[session] - seconds[session] for session in sessions]

    costs = {
        (a, b): _GAP_WEIGHT * round(2 * (table[a].points - table[b].points)) ** 2 + abs(lead[a] + lead[b])
        for a, b in combinations(range(size), 2)
        if frozenset((sessions[a], sessions[b])) not in met
    }
    if size % 2:
        costs |= {(a, size): _BYE_WEIGHT * (size - a) for a in range(size) if frozenset((sessions[a], None)) not in met}
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size + size % 2))
    graph.add_edges_from([(a, b, _MORE_THAN_ANY_COST - cost) for (a, b), cost in costs.items()])
    matching = sorted(map(sorted, rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)))
    if 2 * len(matching) < size:
        return []

    ordered = [sorted(pair, key=lambda at: (firsts[sessions[at]], lead[at])) for pair in matching if size not in pair]
    byes = [(sessions[a], None) for a, b in matching if b == size]
    return [*((sessions[a], sessions[b]) for a, b in ordered), *byes]
