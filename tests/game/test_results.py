from service.game import results
from service.game.game import Game
from service.game.setup import Kind, Player, Setup
from tictactoe.rules.grid import Grid
from tictactoe.rules.standing import Ending, EndReason

DRAW, FIRST_WINS = Ending(EndReason.DRAW), Ending(EndReason.RESIGNATION, 1, 0)


def ranking(*games):
    """Each game is its two players' sessions, of one letter each, and its ending."""
    table = results.Table()
    for sessions, ending in games:
        players = tuple(Player(mark, Kind.GUEST, session=session) for mark, session in zip("XO", sessions, strict=True))
        table.add([Game("id", "organiser", Setup(Grid(), 0), players, ending=ending)])
    return "".join(entrant.session for entrant in table.best_first())


def test_level_points_are_ranked_by_wins():
    assert ranking(("ab", DRAW), ("ab", DRAW), ("cd", FIRST_WINS)) == "cabd"


def test_level_points_and_wins_are_ranked_by_fewest_losses_and_then_by_first_appearance():
    assert ranking(("ab", FIRST_WINS), ("ca", FIRST_WINS), ("db", FIRST_WINS)) == "cdab"
