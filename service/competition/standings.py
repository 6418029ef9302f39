"""A tournament's table, with its tie-breaks."""

from dataclasses import dataclass
from typing import TypeAlias

from service.competition.tournament import Entrant, Sitting, System, Tournament
from service.game.results import Result

_Card: TypeAlias = list[Sitting | None]
"""An entrant's rounds, with None where it was out."""


@dataclass
class Row:
    entrant: Entrant
    results: list[Result]
    points: float
    buchholz: float = 0.0
    sonneborn_berger: float = 0.0
    rank: int = 0


def standings(tournament: Tournament) -> list[Row]:
    """Best first. Equals share a rank, and stand in the order of their entry."""
    is_swiss = tournament.terms.system is System.SWISS
    win = float(tournament.terms.games_per_pairing)
    cards = _cards(tournament)
    rows = [_row(entrant, cards[entrant.session], win if is_swiss else 0.0) for entrant in tournament.entrants]
    if is_swiss and not tournament.terms.plain_tie_breaks:
        _add_swiss_tie_breaks(rows, cards, win)
    else:
        _add_plain_tie_breaks(rows, cards)

    def merit(row: Row) -> tuple[float, ...]:
        if is_swiss:
            return row.points, row.buchholz, row.sonneborn_berger
        return not row.entrant.struck, row.points, row.sonneborn_berger, row.results.count(Result.WON)

    table = sorted(rows, key=merit, reverse=True)
    for place, row in enumerate(table):
        row.rank = table[place - 1].rank if place and merit(table[place - 1]) == merit(row) else place + 1
    return table


def _cards(tournament: Tournament) -> dict[str, _Card]:
    cards = {entrant.session: tournament.sittings_of(entrant.session) for entrant in tournament.entrants}
    for struck in (entrant.session for entrant in tournament.entrants if entrant.struck):
        for index, sitting in enumerate(cards[struck]):
            if sitting and sitting.opponent:
                cards[struck][index] = cards[sitting.opponent][index] = None
    return cards


def _row(entrant: Entrant, card: _Card, bye: float) -> Row:
    sittings = list(filter(None, card))
    points = sum([sitting.score if sitting.opponent else bye for sitting in sittings], 0.0)
    return Row(entrant, [result for sitting in sittings for result in sitting.results], points)


def _add_plain_tie_breaks(rows: list[Row], cards: dict[str, _Card]) -> None:
    points = {row.entrant.session: row.points for row in rows}
    for row in rows:
        for sitting in cards[row.entrant.session]:
            if sitting and sitting.opponent:
                row.buchholz += points[sitting.opponent]
                row.sonneborn_berger += sitting.score * points[sitting.opponent]


def _add_swiss_tie_breaks(rows: list[Row], cards: dict[str, _Card], win: float) -> None:
    """As article 16 of FIDE's C.07 has them: a round that was not played counts as one against a dummy."""
    draw = win / 2
    adjusted = {row.entrant.session: row.points + draw * _last_rounds_out(cards[row.entrant.session]) for row in rows}
    for row in rows:
        card = cards[row.entrant.session]
        for sitting in card:
            if sitting is None or sitting.opponent is None:
                worth, score = min(row.points, draw * len(card)), win if sitting else 0.0
            elif sitting.is_forfeit:
                worth, score = min(row.points, adjusted[sitting.opponent]), sitting.score
            else:
                worth, score = adjusted[sitting.opponent], sitting.score
            row.buchholz += worth
            row.sonneborn_berger += score * worth


def _last_rounds_out(card: _Card) -> int:
    """Those that are followed only by rounds out and forfeits lost."""
    count = 0
    for sitting in reversed(card):
        if sitting is None:
            count += 1
        elif sitting.score or not sitting.is_forfeit:
            break
    return count
