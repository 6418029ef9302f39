from harness.tournaments import ABSENT, BY_DEFAULT, DRAWN, LOST, WON
from service.competition import entries
from service.competition.standings import standings
from service.competition.tournament import Entrant, Pairing, Round, Stage, System, Terms, Tournament
from service.game.setup import Setup
from tictactoe.rules.grid import Grid

OUTCOMES = {">": (WON, LOST), "=": (DRAWN, DRAWN), "<": (LOST, WON), "+": (BY_DEFAULT, ABSENT)}


def round_from(written):
    pairings, outcomes = [], {}
    for each in written.split():
        first, signs, second = each[0], each[1:-1], each[1:][-1:] or None
        games = {
            f"{each} {at}": dict(zip((first, second), OUTCOMES[sign], strict=True)) for at, sign in enumerate(signs)
        }
        pairings.append(Pairing(first, second, tuple(games)))
        outcomes |= games
    return Round(tuple(pairings), outcomes)


def table(system, names, written, games_per_pairing=1, leaver=None):
    """In `written`, commas part the rounds, A>=B is a win and a draw for A, A+B a win by default, and A alone a bye."""
    tournament = Tournament(
        id="id",
        organiser="organiser",
        invite="invite",
        terms=Terms("Cup", system, None, games_per_pairing, Setup(Grid(), 0)),
        auto_advance=True,
        stage=Stage.RUNNING,
        entrants=tuple(Entrant(name, name) for name in names),
        schedule=tuple(map(round_from, written.split(","))),
    )
    rows = standings(entries.withdraw(tournament, leaver))
    return [(row.entrant.name, row.rank, row.points, row.buchholz, row.sonneborn_berger) for row in rows]


def test_a_bye_counts_as_a_win_against_a_dummy_of_at_most_a_draw_a_round():
    assert table(System.SWISS, "ABCDE", "A>B C>D E, A>C B>E D, A>D C>E B") == [
        ("A", 1, 3, 5, 5),
        ("B", 2, 2, 5.5, 2.5),
        ("C", 3, 2, 5, 2),
        ("D", 4, 1, 6, 1),
        ("E", 5, 1, 5, 1),
    ]


def test_a_forfeit_counts_a_dummy_and_rounds_out_at_the_end_count_as_draws_for_the_opponents():
    assert table(System.SWISS, "ABCD", "A>D B=C, B+D A=C, A<B C") == [
        ("B", 1, 2.5, 4, 3),
        ("C", 2, 2, 5.5, 3.5),
        ("A", 3, 1.5, 5, 1.5),
        ("D", 4, 0, 1.5, 0),
    ]


def test_with_two_games_the_scores_double_and_one_game_played_is_no_forfeit():
    assert table(System.SWISS, "ABC", "A>=B C", 2) == [
        ("C", 1, 2, 1, 2),
        ("A", 2, 1.5, 0.5, 0.75),
        ("B", 3, 0.5, 1.5, 0.75),
    ]
    assert table(System.SWISS, "AB", "A+>B", 2)[1] == ("B", 2, 0, 2, 0)
    assert table(System.SWISS, "AB", "A++B", 2)[1] == ("B", 2, 0, 0, 0)


def test_a_round_robin_has_no_points_for_a_bye_and_breaks_its_last_tie_by_wins():
    rows = table(System.ROUND_ROBIN, "ABC", "A==B C, A==C B, B><C A", 2)
    assert rows == [("B", 1, 2, 4, 4), ("C", 1, 2, 4, 4), ("A", 3, 2, 4, 4)]


def test_whoever_leaves_a_round_robin_early_is_struck_from_everybody_s_results():
    rows = table(System.ROUND_ROBIN, "WABC", "A>W B=C, A=B C, A=C B", leaver="W")
    assert rows == [("A", 1, 1, 2, 1), ("B", 1, 1, 2, 1), ("C", 1, 1, 2, 1), ("W", 4, 0, 0, 0)]


def test_half_of_one_s_games_are_enough_to_stay_in_the_table_but_only_those_played():
    assert table(System.ROUND_ROBIN, "ABW", "A>W B", leaver="W")[0][:3] == ("A", 1, 1)
    assert table(System.ROUND_ROBIN, "ABW", "A+W B", leaver="W")[0][:3] == ("A", 1, 0)
