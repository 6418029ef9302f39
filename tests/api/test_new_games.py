"""Misère, vanishing and ultimate, through everything that a game has."""

import random

import pytest

from harness.client import answer, cells, path, refused
from tictactoe import Board

TWO_PEOPLE = [{}, {}]
NAMES = ["misere", "vanishing", "ultimate", "ultimate_majority"]
FACTS = ("board", "small_boards", "vanishes_next", "winner", "winning_cells", "end_reason")


def random_game(variant, seed=0):
    dice, board = random.Random(seed), Board(variant=variant)
    while not board.is_over:
        board = board.play(dice.choice(board.legal_cells))
    return board


def facts(game):
    return {name: game[name] for name in FACTS}


def test_in_misere_the_line_loses(you):
    game = you.create(variant="misere", players=TWO_PEOPLE, moves="a3 a2 b3 b2 c3")
    assert (game["winner"], game["winning_cells"], game["message"]) == ("O", [0, 1, 2], "O wins")
    assert (game["small_boards"], game["vanishes_next"]) == (None, None)
    last = you.read(game, "review")["moves"][-1]["explanation"]
    assert "X played c3 and completed a line, which lost on the spot" in last
    assert answer(you.post("/v1/engine/analysis", json={"variant": "misere", "board": "XXX/OO./..."}))["winner"] == "O"


def test_in_vanishing_the_oldest_mark_leaves_before_a_line_counts(you):
    game = you.create(variant="vanishing", players=TWO_PEOPLE, moves=[0, 3, 1, 4, 8, 7])
    assert game["vanishes_next"] == 0
    refused(you.ask(game, "moves", {"cell": 0}), 409, "cell_taken")
    assert 'class="vanishes-next"' in you.get(path(game, "board.svg")).text
    game = you.play(game, 2)
    assert (game["board"][0], game["winner"], game["vanishes_next"]) == ([None, "X", "X"], None, 3)
    game = you.play(game, 0, 5)
    assert (game["winner"], game["winning_cells"], game["vanishes_next"]) == ("X", [2, 5, 8], None)
    assert ">8<" in you.get(path(game, "board.svg"), params={"numbers": True}).text


def test_in_ultimate_a_move_says_where_the_next_goes(you):
    game = you.create(variant="ultimate", players=TWO_PEOPLE, moves="e6 e8 e4 e2")
    assert dict(zip(game["legal_cells"], game["sends_to"], strict=True))[40] is None
    assert "must go in the centre board" in refused(you.ask(game, "moves", {"cell": 0}), 409, "illegal_move")["detail"]
    game = you.play(game, 40)
    assert game["small_boards"][3:5] == [{"winner": None, "closed": False}, {"winner": "X", "closed": True}]
    assert len(game["legal_cells"]) == 72 - 2
    assert "which is won" in refused(you.ask(game, "moves", {"cell": 30}), 409, "illegal_move")["detail"]
    assert you.get(path(game, "board.svg")).text.count('class="small-board won"') == 1


def test_most_boards_win_only_under_the_majority_rule(you):
    board = next(
        game
        for seed in range(99)
        if (game := random_game("ultimate", seed)).winner is None
        and Board(variant="ultimate_majority", moves=game.moves).winner is not None
    )
    drawn, won = (you.create(variant=name, players=TWO_PEOPLE, moves=board.moves) for name in NAMES[2:])
    assert (drawn["end_reason"], won["end_reason"], won["winning_cells"]) == ("draw", "majority", [])
    assert answer(you.get("/v1/games"))["games"][0]["winner"] == won["winner"] is not None


@pytest.mark.parametrize("variant", NAMES)
def test_undo_redo_and_the_replay_agree_with_the_game_as_it_was(you, variant):
    games = [you.create(variant=variant, players=TWO_PEOPLE)]
    games += [you.play(games[0], cell) for cell in random_game(variant, 1).moves]
    assert list(map(facts, you.read(games[0], "replay")["frames"])) == list(map(facts, games))
    for action, earlier in [*(("undo", game) for game in games[-2::-1]), *(("redo", game) for game in games[1:])]:
        game = you.do(earlier, action)
        assert (facts(game), game["legal_cells"]) == (facts(earlier), earlier["legal_cells"])


@pytest.mark.parametrize("variant", NAMES)
def test_every_bot_answers_and_the_engine_advises(you, variant):
    for bot in [*({"level": level} for level in (1, 5, 10)), *({"difficulty": d} for d in ("easy", "medium", "hard"))]:
        game = you.create(variant=variant, mark="O", think_ms=10, **bot)
        game = you.play(game, game["legal_cells"][0])
        assert len(game["moves"]) == 3
    assert sorted(cell["cell"] for cell in you.read(game, "analysis", think_ms=10)["cells"]) == game["legal_cells"]


@pytest.mark.parametrize("variant", NAMES)
def test_a_finished_game_is_reviewed_drawn_and_kept(you, variant):
    game = you.create(variant=variant, players=TWO_PEOPLE, moves=random_game(variant, 2).moves)
    review = you.read(game, "review", think_ms=300)
    told = " ".join(move["explanation"] or "" for move in review["moves"])
    assert {"misere": "played", "vanishing": "gave up"}.get(variant, " board") in told
    assert not any(words in told for words in ("three", "four", "on top of"))
    assert not any(move["puzzle_id"] for move in review["moves"])
    assert you.get(path(game, "board.png")).content.startswith(b"\x89PNG")
    record = you.get(path(game, "record"), params={"format": "text", "header": True}).content
    copy = answer(you.post("/v1/games/import", content=record), 201)
    assert (copy["variant"], cells(copy), copy["winner"]) == (variant, cells(game), game["winner"])


@pytest.mark.parametrize("variant", NAMES)
def test_the_opponent_wins_on_time_and_a_third_player_is_refused(you, run_out, variant):
    game = you.create(variant=variant, players=TWO_PEOPLE, move_seconds=600, moves=[4])
    run_out(game)
    assert (you.read(game)["end_reason"], you.read(game)["winner"]) == ("timeout", "X")
    refused(you.post("/v1/games", json={"variant": variant, "players": [{}] * 3}), 422, "invalid_player_count")


@pytest.mark.parametrize(("variant", "board"), [("vanishing", "XO..X...."), ("ultimate", "XO" + "." * 79)])
def test_a_board_is_not_enough_where_the_order_matters(anyone, variant, board):
    response = anyone.post("/v1/engine/move", json={"variant": variant, "board": board})
    assert "send moves" in refused(response, 422, "invalid_position")["detail"]
    answer(anyone.post("/v1/engine/move", json={"variant": variant, "board": "." * len(board), "think_ms": 10}))
    refused(anyone.post("/v1/games", json={"variant": variant, "size": 4}), 422, "invalid_request")
