"""Faults that people have reported against other tic-tac-toe programs. Moves are a row and a column, from 0.

The restart that loses a game is in tests/processes/test_durability.py.
"""

import pytest

from harness.client import answer, at_once, cells, refused

TWO_PEOPLE = [{}, {}]


def places(text):
    return [{"row": int(place[0]), "column": int(place[1])} for place in text.split()]


def played(client, text, **setup):
    game = client.create(players=TWO_PEOPLE, **setup)
    for place in places(text):
        game = client.do(game, "moves", place)
    return game


@pytest.mark.parametrize("difficulty", ["medium", "hard", "expert"])
@pytest.mark.parametrize(("board", "cell", "rule"), [(".X..O.OXX", 2, "win"), ("XO..X....", 8, "block")])
def test_a_bot_sees_its_own_win_and_a_threat(anyone, difficulty, board, cell, rule):
    for seed in range(10):
        move = answer(anyone.post("/v1/engine/move", json={"board": board, "difficulty": difficulty, "seed": seed}))
        assert (move["mark"], move["cell"], move["rule"]) == ("O", cell, rule)


def test_a_win_on_the_last_cell_is_no_draw(you):
    game = played(you, "00 01 10 02 12 11 21 22 20")
    assert (game["end_reason"], game["winner"], game["winning_cells"]) == ("line", "X", [0, 3, 6])


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard", "expert"])
def test_a_bot_does_not_reply_on_a_full_board(you, difficulty):
    game = you.play(you.create(difficulty=difficulty, moves=places("00 11 22 01 21 20 02 12")), 3)
    assert (game["end_reason"], game["message"], len(game["moves"])) == ("draw", "Draw", 9)


def test_play_stops_after_a_win(you):
    game = played(you, "00 10 01 11 02")
    refused(you.ask(game, "moves", {"row": 2, "column": 2}), 409, "game_over")
    assert you.read(game) == game


@pytest.mark.parametrize(
    "moves",
    ["03 40 04 42 10 44 11", "03 40 14 42 30 44 41", "01 40 10 42 14 44 23"],
    ids=["row", "diagonal", "other diagonal"],
)
def test_a_line_does_not_wrap_round_the_edge(you, moves):
    assert played(you, moves, size=5, win_length=4)["status"] == "playing"


def test_undo_against_a_bot_returns_the_turn_to_the_person(you):
    game = you.do(you.play(you.create(), 4), "undo")
    assert (game["moves"], game["turn"]) == ([], "X")


def test_redo_does_not_run_past_the_end(you):
    game = you.do(you.do(you.play(you.create(), 4), "undo"), "redo")
    refused(you.ask(game, "redo"), 409, "nothing_to_redo")
    assert you.read(game) == game


@pytest.mark.parametrize("setup", [{}, {"players": TWO_PEOPLE}])
def test_a_double_click_plays_once(you, setup):
    for _ in range(10):
        game = you.create(**setup)
        clicks = at_once(*[lambda game=game: you.ask(game, "moves", {"cell": 4})] * 2)
        assert sorted(click.status_code for click in clicks) == [200, 409]
        game = you.read(game)
        assert (cells(game).count(4), game["version"]) == (1, 2)


def test_two_games_of_one_session_do_not_mix(you):
    first, second = you.create(), you.create()
    before = you.read(second)
    you.play(first, 4)
    assert you.read(second) == before
