from service.competition.standings import standings
from service.competition.tournament import Entrant, Pairing, System, Terms, Tournament
from service.game.results import Result
from service.game.setup import Setup
from tictactoe.rules.grid import Grid

OUTCOMES = {">": (Result.WON, Result.LOST), "=": (Result.DRAWN, Result.DRAWN), "<": (Result.LOST, Result.WON)}


def table(system, names, written, games_per_pairing=1):
    """In `written`, A>=B is a win and a draw for A, and A alone is a bye."""
    pairings, results = [], {}
    for each in written.split():
        first, signs, second = each[0], each[1:-1], each[1:][-1:] or None
        games = {
            f"{each} {at}": dict(zip((first, second), OUTCOMES[sign], strict=True)) for at, sign in enumerate(signs)
        }
        pairings.append(Pairing(1, first, second, tuple(games)))
        results |= games
    tournament = Tournament(
        id="id",
        organiser="organiser",
        invite="invite",
        terms=Terms("Cup", system, None, games_per_pairing, Setup(Grid(), 0)),
        auto_advance=True,
        entrants=tuple(Entrant(name, name) for name in names),
        pairings=tuple(pairings),
        results=results,
    )
    return [
        (row.entrant.name, row.rank, row.points, row.buchholz, row.sonneborn_berger) for row in standings(tournament)
    ]


def test_a_swiss_is_ranked_by_points_and_then_by_buchholz():
    assert table(System.SWISS, "ABCDE", "A>B C>D E A>C B>E D A>D C>E B") == [
        ("A", 1, 3, 5, 5),
        ("C", 2, 2, 5, 2),
        ("B", 3, 2, 4, 1),
        ("D", 4, 1, 5, 0),
        ("E", 5, 1, 4, 0),
    ]


def test_buchholz_counts_a_pairing_once_and_sonneborn_berger_each_game():
    assert table(System.SWISS, "ABC", "A>=B C", 2) == [
        ("C", 1, 2, 0, 0),
        ("A", 2, 1.5, 0.5, 0.75),
        ("B", 3, 0.5, 1.5, 0.75),
    ]


def test_a_round_robin_has_no_points_for_a_bye_and_breaks_its_last_tie_by_wins():
    rows = table(System.ROUND_ROBIN, "ABC", "A==B C A==C B B><C A", 2)
    assert rows == [("B", 1, 2, 4, 4), ("C", 1, 2, 4, 4), ("A", 3, 2, 4, 4)]
