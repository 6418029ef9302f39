"""Looks ahead in a small Swiss, where a round that is good in itself can leave none to follow it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.competition.sides import Sides, is_due_to_open, must_breach

Pair = tuple[int, int]
"""Two seats, the lower first. With an odd number of entrants, whoever meets the last seat has the bye."""
Matching = tuple[Pair, ...]


class Field(NamedTuple):
    unmet: frozenset[Pair]
    size: int
    sides: Sequence[Sides]
    """Of the entrants, and so without the bye's seat."""

    def matchings(self, *, fair: bool = False) -> Iterator[Matching]:
        """Every round in which nobody meets again, and if it is `fair`, the rules for sides are kept too."""
        partners: list[list[int]] = [[] for _ in range(self.size)]
        for a, b in sorted(self.unmet):
            if not (fair and b < len(self.sides) and must_breach(self.sides[a], self.sides[b])):
                partners[a].append(b)
        return _matchings(partners, frozenset(range(self.size)))

    def after(self, matching: Matching) -> "Field":
        sides = list(self.sides)
        for a, b in matching:
            if b < len(sides):
                side = 1 if is_due_to_open(sides[a], sides[b]) else -1
                sides[a], sides[b] = (side, *sides[a]), (-side, *sides[b])
        return Field(self.unmet.difference(matching), self.size, sides)

    def lasts(self, rounds: int, fair_rounds: int = 0) -> bool:
        """Whether that many more rounds can be paired, the first `fair_rounds` of them fairly."""
        if rounds == 0:
            return True
        if fair_rounds > 0:
            return any(self.after(each).lasts(rounds - 1, fair_rounds - 1) for each in self.matchings(fair=True))
        # The order of the rest makes no difference, so seat 0 meets its opponents from the lowest up.
        opponents = sorted(pair for pair in self.unmet if pair[0] == 0)
        for skipped in range(len(opponents) - rounds + 1):
            field = self._replace(unmet=self.unmet.difference(opponents[:skipped]))
            only = self._replace(unmet=field.unmet.difference(opponents[skipped + 1 :]))
            if any(field.after(each).lasts(rounds - 1) for each in only.matchings()):
                return True
        return False


def _matchings(partners: Sequence[Sequence[int]], free: frozenset[int]) -> Iterator[Matching]:
    if not free:
        yield ()
        return
    seat = min(free)
    for partner in partners[seat]:
        if partner in free:
            for rest in _matchings(partners, free - {seat, partner}):
                yield ((seat, partner), *rest)
