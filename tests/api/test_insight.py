from xml.etree import ElementTree

import pytest

from harness.client import answer, path, refused

TWO_PEOPLE = [{}, {}]
# O's reply on an edge loses.
X_WINS = [4, 1, 0, 8, 6, 3, 2]


def test_a_replay_runs_from_the_empty_board_to_the_last_move_played(you):
    game = you.create(players=TWO_PEOPLE, moves=X_WINS)
    frames = you.read(game, "replay")["frames"]
    assert [frame["move"] for frame in frames] == [None, *game["moves"]]
    assert [sum(bool(mark) for row in frame["board"] for mark in row) for frame in frames] == list(range(8))
    assert [frame["turn"] for frame in frames] == [*"XOXOXOX", None]
    assert (frames[-1]["board"], frames[-1]["winning_cells"]) == (game["board"], [2, 4, 6])
    assert you.read(you.do(game, "undo"), "replay")["frames"] == frames[:-1]


def test_the_last_frame_carries_a_forfeit(you):
    *_, before, last = you.read(you.do(you.play(you.create(), 4), "resign"), "replay")["frames"]
    assert (before["status"], last["end_reason"], last["winner"]) == ("playing", "resignation", "O")


def test_a_hint_is_for_the_position_now_or_after_a_ply(you):
    game = you.create(players=TWO_PEOPLE, moves=X_WINS)
    now, start, lost = (you.read(game, "analysis", **query) for query in ({}, {"ply": 0}, {"ply": 2}))
    assert (now["status"], now["winner"], now["best"], now["cells"]) == ("finished", "X", None, [])
    assert (start["outcome"], [cell["outcome"] for cell in start["cells"]]) == ("draw", ["draw"] * 9)
    assert (lost["turn"], lost["outcome"], lost["plies"], lost["line"][0]) == ("X", "win", 5, lost["best"])


def test_an_analysis_names_its_cells(anyone):
    analysis = answer(anyone.post("/v1/engine/analysis", json={"moves": "a3 a2 b3 b2"}))
    assert (analysis["best_at"], analysis["line_at"], analysis["cells"][0]["at"]) == ("c3", ["c3"], "c3")
    over = answer(anyone.post("/v1/engine/analysis", json={"moves": X_WINS}))
    assert (over["best_at"], over["line_at"]) == (None, [])


def test_a_review_marks_the_blunder(you):
    moves = you.read(you.create(players=TWO_PEOPLE, moves=X_WINS), "review")["moves"]
    assert [move["verdict"] for move in moves] == ["good", "blunder", *["good"] * 5]
    assert (moves[1]["ply"], moves[1]["mark"], moves[1]["cell"]) == (2, "O", 1)
    assert moves[1]["best"] in (0, 2, 6, 8)


@pytest.mark.parametrize(
    ("part", "query"),
    [("analysis", "ply=1"), ("board.svg", "ply=1"), ("board.svg", "ply=-1"), ("review", "think_ms=5001")],
)
def test_a_ply_or_a_time_out_of_range_is_refused(anyone, part, query):
    refused(anyone.get(f"{path(anyone.create(), part)}?{query}"), 422, "invalid_request")


def test_a_picture_shows_marks_and_names_as_text(anyone):
    players = [{"mark": "<script>", "name": '"><script>&'}, {"mark": "]]>&'"}]
    game = anyone.create(players=players, moves=X_WINS)

    def texts(**query):
        response = anyone.get(path(game, "board.svg"), params=query)
        assert response.headers["content-type"] == "image/svg+xml"
        picture = ElementTree.fromstring(response.text)
        assert not picture.findall(".//{*}script")
        return [text.text for text in picture.findall(".//{*}text")]

    legend = ["<: <script>", "]]>&'"]
    assert sorted(texts()) == sorted(["<"] * 4 + ["]]>&'"] * 3 + legend)
    assert texts(ply=1) == ["<", *legend]


def test_the_engine_answers_without_a_session(anyone):
    board = {"board": "x-./.O./...\r\n", "marks": ["O", "X"], "turn": "x", "strategy": ["first_empty"]}
    move = answer(anyone.post("/v1/engine/move", json=board))
    assert move == {"mark": "X", "cell": 1, "row": 0, "column": 1, "at": "b3", "rule": "first_empty"}
    assert not anyone.cookies


def test_the_engine_proves_a_win_on_a_larger_board(anyone):
    open_three = {"size": 15, "moves": [112, 0, 113, 14, 114, 224], "think_ms": 5000}
    analysis = answer(anyone.post("/v1/engine/analysis", json=open_three | {"think_ms": 1000}))
    assert (analysis["outcome"], analysis["plies"], len(analysis["cells"])) == ("win", 3, 219)
    assert answer(anyone.post("/v1/engine/move", json=open_three))["cell"] in (111, 115)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"board": "XXX/OO./..."}, 409, "game_over"),
        ({"board": "XX......."}, 422, "invalid_position"),
        ({"board": "X........", "size": 4}, 422, "invalid_position"),
        ({"moves": [0, 0]}, 422, "invalid_position"),
        ({"board": "X........", "moves": [0]}, 422, "invalid_request"),
        ({"board": 7}, 422, "invalid_request"),
        ({"marks": ["X"]}, 422, "invalid_player_count"),
        ({"marks": ["X", "x"]}, 422, "duplicate_mark"),
        ({"strategy": ["block"]}, 422, "invalid_strategy"),
    ],
)
def test_the_engine_refuses_what_it_cannot_play(anyone, body, status, code):
    refused(anyone.post("/v1/engine/move", json=body), status, code)


def test_the_difficulties_are_listed_with_their_rules(anyone):
    listed = answer(anyone.get("/v1/engine/difficulties"))
    assert {level["name"]: level["strategy"] for level in listed["difficulties"]} == {
        "easy": ["random"],
        "medium": ["win", "block", "random"],
        "hard": ["win", "block", "heuristic"],
        "expert": ["win", "block", "minimax"],
    }
    assert len(listed["rules"]) == 8


def test_a_long_replay_is_whole(anyone):
    game = anyone.create(size=19, win_length=19, players=[{}] * 7, moves=list(range(359)))
    frames = anyone.read(game, "replay")["frames"]
    assert ([frame["ply"] for frame in frames], frames[-1]["board"]) == (list(range(360)), game["board"])


def test_a_game_that_was_resigned_has_no_best_move(you):
    analysis = you.read(you.do(you.create(), "resign"), "analysis")
    assert (analysis["status"], analysis["best"], analysis["cells"]) == ("finished", None, [])


def test_either_mark_may_open_but_moves_settle_whose_turn_it_is(anyone):
    assert answer(anyone.post("/v1/engine/move", json={"turn": "O"}))["mark"] == "O"
    refused(anyone.post("/v1/engine/move", json={"moves": [4], "turn": "X"}), 422, "invalid_position")
