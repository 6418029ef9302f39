from service.game import actions, timing
from service.game.game import Game
from service.game.setup import Clock, Kind, Player, Setup
from service.game.stamp import stamped
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import Move
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.strategy import Rule

PLAYERS = tuple(Player(mark, Kind.HUMAN, session="me") for mark in "XO")


def started(**options):
    return stamped(Game("id", "me", Setup(Grid(), 0, clock=Clock(60, 2), **options), PLAYERS), None, 0, 0)


def after(game, *steps):
    """Each step is a second, and a cell or an action."""
    for second, step in steps:
        changed = actions.play(game, "me", WantedMove(step)) if isinstance(step, int) else step(game)
        game = stamped(changed, game, second * 1000, second * 1000)
    return game


def seconds(game):
    return [left / 1000 for left in game.clocks.left_ms], game.deadline and game.deadline / 1000


def redo(game):
    return actions.rewound(game, actions.redo_cursor(game))


def undo(game):
    return actions.rewound(game, actions.undo_cursor(game, "me"))


def test_each_first_move_is_free_but_must_come():
    assert seconds(started()) == ([60, 60], 120)
    assert seconds(after(started(join_seconds=30), (20, 4))) == ([62, 60], 50)
    assert seconds(after(started(), (100, 4), (200, 0))) == ([62, 62], 262)
    assert timing.time_out(after(started(), (1, 4))).standing.end_detail == "no_show"


def test_a_move_costs_its_time_and_earns_the_increment():
    assert seconds(after(started(), (1, 4), (2, 0), (12, 1), (42, 7))) == ([54, 34], 96)


def test_undo_and_redo_give_no_time_back_and_no_second_free_move():
    game = after(started(), (1, 4), (2, 0), (12, undo), (15, undo))
    assert seconds(game) == ([50, 57], 65)
    assert seconds(after(game, (20, redo))) == ([47, 57], 77)
    assert timing.time_out(game).standing.end_detail is None


def test_a_change_that_leaves_the_board_alone_does_not_touch_the_clocks():
    game = after(started(), (1, 4), (2, 0))
    assert seconds(after(game, (30, lambda same: same))) == seconds(game)


def test_the_time_that_bots_think_is_charged_to_nobody():
    game = after(started(), (1, 4), (2, 0))
    assert seconds(stamped(actions.play(game, "me", WantedMove(1)), game, 12_000, 17_000)) == ([54, 62], 79)


def test_the_clocks_stop_with_the_game_and_a_reset_winds_them_up():
    game = after(started(), (1, 4), (2, 0), (12, lambda game: actions.resign(game, "me", "O")))
    assert seconds(game) == ([52, 62], None)
    assert seconds(after(game, (1000, actions.reset))) == ([60, 60], 1120)


def test_a_move_that_is_stored_after_its_deadline_leaves_no_debt():
    assert seconds(after(started(), (1, 4), (2, 0), (70, 1)))[0] == [2, 62]


def test_a_bot_s_reply_is_dated_when_it_came_and_a_person_s_move_when_it_was_asked_for():
    game = started()
    replied = actions.with_moves(game, [Move(4), Move(0, Rule.FIRST_EMPTY)])
    assert stamped(replied, game, 1000, 5000).played_at == (1000, 5000)


def test_undo_takes_the_increments_back_and_redo_restores_them():
    game = after(started(), (0, 4), (0, 0), (0, 1))
    for _ in range(5):
        game = after(game, (0, undo), (0, 1))
    assert seconds(game)[0] == seconds(after(game, (0, undo), (0, redo)))[0] == [64, 62]
    assert seconds(after(game, (0, undo), (0, undo), (0, undo)))[0] == [60, 60]
