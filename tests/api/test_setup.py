import pytest

from harness.client import answer, cells, path, refused


def test_a_game_needs_no_body(you):
    response = you.post("/v1/games")
    game = answer(response, 201)
    assert (response.headers["location"], response.headers["etag"]) == (path(game), '"1"')
    expected = {
        "version": 1,
        "rows": 3,
        "columns": 3,
        "win_length": 3,
        "think_ms": 300,
        "allow_undo": True,
        "status": "playing",
        "turn": "X",
        "message": "X to move",
        "winning_cells": [],
        "moves": [],
        "board": [[None] * 3] * 3,
        "legal_cells": list(range(9)),
        "can_undo": False,
        "can_redo": False,
        **dict.fromkeys(["move_seconds", "deadline", "end_reason", "winner", "forfeited_by", "proposal", "rematch_id"]),
    }
    assert {field: game[field] for field in expected} == expected
    common = {
        "joined": True,
        "left": False,
        **dict.fromkeys(["name", "level", "level_name", "invite", "time_left_ms", "rating"]),
    }
    assert game["players"] == [
        {
            "mark": "X",
            "kind": "human",
            "difficulty": None,
            "strategy": None,
            "yours": True,
            "session_id": you.me()["id"],
            **common,
        },
        {
            "mark": "O",
            "kind": "bot",
            "difficulty": "expert",
            "strategy": ["win", "block", "minimax"],
            "yours": False,
            "session_id": None,
            **common,
        },
    ]


def test_a_bot_that_moves_first_has_opened(you):
    game = you.create(mark=" o ", difficulty="EASY ", size=None)
    assert [(move["mark"], move["rule"]) for move in game["moves"]] == [("X", "random")]
    assert (game["version"], game["turn"], game["can_undo"]) == (1, "O", False)
    refused(you.ask(game, "undo"), 409, "nothing_to_undo")


def test_players_keep_their_text_and_get_the_unused_marks(you):
    odd = "Robert'); DROP TABLE games;-- %s :id \\"
    players = [
        {"name": odd},
        {"mark": "x"},
        {"mark": "👨‍👩‍👧‍👦", "strategy": ["Center", "first_empty"]},
        {"kind": "bot"},
    ]
    game = you.read(you.create(rows=5, columns=19, players=players))
    assert [player["mark"] for player in game["players"]] == ["O", "x", "👨‍👩‍👧‍👦", "A"]
    assert [player["difficulty"] for player in game["players"]] == [None, None, None, "expert"]
    assert game["message"] == f"{odd} to move"


def test_seven_bots_reply_in_one_request(you):
    game = you.play(you.create(size=19, think_ms=10, players=[{}, *[{"kind": "bot"}] * 7]), 180)
    assert [move["mark"] for move in game["moves"]] == list("XOABCDEF")
    assert (game["version"], game["turn"]) == (2, "X")


def test_imported_moves_have_no_rule_and_can_be_undone(you):
    game = you.create(moves=[0, {"row": 1, "column": 1}, 1])
    assert [(move["cell"], move["rule"]) for move in game["moves"]] == [(0, None), (4, None), (1, None), (2, "block")]
    assert cells(you.do(game, "undo")) == [0, 4]


def test_a_game_s_moves_import_as_they_were_returned(you):
    game = you.play(you.create(), 4)
    assert you.create(moves=game["moves"])["board"] == game["board"]


def first_cells_played(client, seed):
    game = client.create(size=5, difficulty="easy", seed=seed)
    for _ in range(4):
        game = client.play(game, game["legal_cells"][0])
    return cells(game)


def test_a_seed_repeats_a_game_and_only_the_creator_sees_it(you, stranger):
    assert first_cells_played(you, 7) == first_cells_played(stranger, 7) != first_cells_played(you, 8)
    game = you.create(seed=2**53 - 1)
    assert (you.read(game)["seed"], stranger.read(game)["seed"]) == (2**53 - 1, None)


@pytest.mark.parametrize(
    ("setup", "code", "named"),
    [
        ({"size": 2}, "invalid_request", "size"),
        ({"size": 21}, "invalid_request", "size"),
        ({"size": "4"}, "invalid_request", "integer"),
        ({"size": 4.5}, "invalid_request", "integer"),
        ({"size": True}, "invalid_request", "integer"),
        ({"size": 4, "rows": 5}, "invalid_request", "size"),
        ({"win_length": 4}, "invalid_request", "win length"),
        ({"think_ms": 9}, "invalid_request", "think_ms"),
        ({"think_ms": 5001}, "invalid_request", "think_ms"),
        ({"seed": 2**53}, "invalid_request", "seed"),
        ({"seed": -1}, "invalid_request", "seed"),
        ({"allow_undo": "no"}, "invalid_request", "allow_undo"),
        ({"dificulty": "easy"}, "invalid_request", "dificulty"),
        ({"difficulty": "impossible"}, "invalid_request", "expert"),
        ({"mark": "Z"}, "invalid_request", "mark"),
        ({"mark": "O", "players": [{}, {}]}, "invalid_request", "players"),
        ({"move_seconds": 10}, "invalid_request", "bot"),
        ({"move_seconds": 0, "players": [{}, {}]}, "invalid_request", "move_seconds"),
        ({"move_seconds": 2_592_001, "players": [{}, {}]}, "invalid_request", "move_seconds"),
        ({"players": []}, "invalid_player_count", "2"),
        ({"players": [{}]}, "invalid_player_count", "2"),
        ({"players": [{}] * 9}, "invalid_player_count", "8"),
        ({"players": [{"mark": "x"}, {"mark": "Ｘ"}]}, "duplicate_mark", "same mark"),
        ({"players": [{"mark": " "}, {}]}, "invalid_request", "blank"),
        ({"players": [{"mark": "m" * 17}, {}]}, "invalid_request", "16"),
        ({"players": [{"name": "n" * 41}, {}]}, "invalid_request", "40"),
        ({"players": [{"name": "a\0"}, {}]}, "invalid_request", "U+0000"),
        ({"players": [{"mark": "\x1b[31m"}, {}]}, "invalid_request", "U+001B"),
        ({"players": [{}, {"kind": "human", "difficulty": "easy"}]}, "invalid_request", "bot"),
        ({"players": [{}, {"strategy": ["win"]}]}, "invalid_strategy", "must end with"),
        ({"players": [{}, {"strategy": []}]}, "invalid_strategy", "strategy"),
        ({"players": [{}, {"strategy": ["win", "win", "random"]}]}, "invalid_strategy", "twice"),
        ({"players": [{}, {"strategy": ["cheat"]}]}, "invalid_strategy", "minimax"),
        ({"players": [{}, {"strategy": ["random"], "difficulty": "easy"}]}, "invalid_strategy", "both"),
        ({"moves": [4, 4]}, "invalid_position", "moves[1]"),
        ({"moves": [0, 9]}, "invalid_position", "moves[1]"),
        ({"moves": [0, 3, 1, 4, 2, 5]}, "invalid_position", "moves[5]"),
        ({"moves": [{"cell": 0, "mark": "O"}]}, "invalid_position", "moves[0]"),
    ],
)
def test_a_bad_set_up_is_refused_by_name_and_starts_no_session(anyone, setup, code, named):
    problem = refused(anyone.post("/v1/games", json=setup), 422, code)
    assert named in problem["detail"]
    assert problem["errors"]
    assert not anyone.cookies
