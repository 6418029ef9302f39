import pytest

from harness.client import answer, at_once, cells, path, refused

TWO_PEOPLE = [{}, {}]
X_WINS = [0, 3, 1, 4, 2]


def test_a_move_is_answered_with_the_bot_s_reply(you):
    game = you.do(you.create(), "moves", {"row": 0, "column": 0, "mark": "x"})
    assert game["moves"] == [
        {"mark": "X", "cell": 0, "row": 0, "column": 0, "at": "a3", "rule": None},
        {"mark": "O", "cell": 4, "row": 1, "column": 1, "at": "b2", "rule": "minimax"},
    ]
    assert game["board"] == [["X", None, None], [None, "O", None], [None, None, None]]
    assert (game["version"], game["legal_cells"]) == (2, [1, 2, 3, 5, 6, 7, 8])
    assert you.read(game) == game


def test_the_engine_s_move_can_be_played_as_it_is(you):
    move = answer(you.post("/v1/engine/move"))
    assert you.do(you.create(), "moves", move)["moves"][0] == move | {"rule": None}


@pytest.mark.parametrize(
    ("move", "status", "code"),
    [
        ({"cell": 4}, 409, "cell_taken"),
        ({"cell": 9}, 422, "off_board"),
        ({"cell": -1}, 422, "off_board"),
        ({"row": 0, "column": 3}, 422, "off_board"),
        ({"cell": 9, "mark": "X"}, 409, "not_your_turn"),
        ({"cell": 0, "mark": "Z"}, 422, "invalid_request"),
        ({"cell": 0, "row": 1, "column": 0}, 422, "invalid_request"),
        ({"row": 1}, 422, "invalid_request"),
        ({"cell": "0"}, 422, "invalid_request"),
        ({}, 422, "invalid_request"),
        (None, 422, "invalid_request"),
    ],
)
def test_a_refused_move_changes_nothing(you, move, status, code):
    game = you.play(you.create(players=TWO_PEOPLE), 4)
    refused(you.ask(game, "moves", move), status, code)
    assert you.read(game) == game


def test_redo_puts_back_the_bot_s_reply_as_it_was(you):
    game = you.play(you.create(size=9, difficulty="easy"), 40)
    undone = you.do(game, "undo")
    assert (undone["can_undo"], undone["can_redo"], undone["version"]) == (False, True, 3)
    assert you.do(game, "redo")["moves"] == game["moves"]


def test_a_move_drops_what_could_have_been_redone(you):
    game = you.play(you.do(you.play(you.create(), 4), "undo"), 0)
    refused(you.ask(game, "redo"), 409, "nothing_to_redo")


def test_a_win_can_be_undone_and_redone(you):
    game = you.create(players=TWO_PEOPLE, moves=X_WINS)
    assert (game["message"], game["turn"], game["legal_cells"]) == ("X wins", None, [])
    undone = you.do(game, "undo")
    assert (undone["status"], undone["winner"], undone["winning_cells"]) == ("playing", None, [])
    assert you.do(game, "redo")["winning_cells"] == [0, 1, 2]


@pytest.mark.parametrize("action", ["undo", "redo", "reset"])
def test_moves_are_final_without_allow_undo(you, action):
    game = you.play(you.create(allow_undo=False), 4)
    assert not game["can_undo"]
    refused(you.ask(game, action), 409, "undo_disabled")


def test_reset_lifts_a_forfeit_and_the_bot_opens_anew(you):
    game = you.do(you.create(size=9, mark="O", difficulty="easy", seed=1), "resign")
    games = [you.do(game, "reset") for _ in range(4)]
    assert {(game["status"], len(game["moves"]), game["can_redo"]) for game in games} == {("playing", 1, False)}
    assert len({cells(game)[0] for game in games}) > 1


def test_a_game_of_bots_moves_one_step_at_a_time(you):
    game = you.create(players=[{"kind": "bot"}] * 2)
    refused(you.ask(game, "moves", {"cell": 0}), 403, "not_a_player")
    assert [len(you.do(game, "step")["moves"]) for _ in range(9)] == list(range(1, 10))
    assert you.read(game)["end_reason"] == "draw"
    refused(you.ask(game, "step"), 409, "game_over")
    assert [len(you.do(game, action)["moves"]) for action in ("undo", "undo", "redo")] == [8, 7, 8]
    refused(you.ask(you.create(), "step"), 409, "not_a_bot_game")


def test_a_resignation_is_final(you):
    game = you.do(you.play(you.create(), 4), "resign")
    assert (game["end_reason"], game["winner"], game["forfeited_by"]) == ("resignation", "O", "X")
    for action in ("undo", "redo", "resign"):
        refused(you.ask(game, action), 409, "game_over")


@pytest.mark.parametrize(("body", "resigned"), [(None, "O"), ({"mark": "a"}, "A")])
def test_of_three_players_nobody_wins_by_a_resignation(you, body, resigned):
    game = you.do(you.create(players=[{}] * 3, moves=[0]), "resign", body)
    assert (game["status"], game["winner"], game["forfeited_by"]) == ("finished", None, resigned)


def test_a_rematch_puts_the_first_player_last(you):
    game = you.create(size=4, difficulty="hard", think_ms=50, allow_undo=False)
    refused(you.ask(game, "rematch"), 409, "game_not_over")
    you.do(game, "resign")
    response = you.ask(game, "rematch")
    rematch = answer(response, 201)
    assert response.headers["location"] == path(rematch)
    assert rematch["players"] == game["players"][::-1]
    assert [move["mark"] for move in rematch["moves"]] == ["O"]
    assert (rematch["rows"], rematch["think_ms"], rematch["allow_undo"]) == (4, 50, False)
    assert rematch["seed"] != game["seed"]
    assert you.read(game)["rematch_id"] == you.do(game, "rematch")["id"] == rematch["id"]
    you.delete(path(rematch))
    assert you.do(game, "rematch", status=201)["id"] == you.read(game)["rematch_id"] != rematch["id"]


def test_rematches_asked_at_once_make_one_game(you):
    game = you.create(players=TWO_PEOPLE, moves=X_WINS)
    responses = at_once(*[lambda: you.ask(game, "rematch")] * 4)
    assert sorted(response.status_code for response in responses) == [200, 200, 200, 201]
    assert len(answer(you.get("/v1/games"))["games"]) == 2


@pytest.mark.parametrize("tag", ['"1"', 'W/"1"', "1", '"7", "1"', "*"])
def test_if_match_lets_a_change_through_at_its_version(you, tag):
    response = you.ask(you.create(), "moves", {"cell": 4}, headers={"If-Match": tag})
    assert (response.status_code, response.headers["etag"]) == (200, '"2"')


@pytest.mark.parametrize("tag", ['"1"', '"3"', "nonsense", "9" * 5000])
def test_if_match_refuses_a_change_to_another_version(you, tag):
    game = you.play(you.create(), 4)
    for action in ("undo", "redo", "reset", "resign", "rematch", "step"):
        refused(you.ask(game, action, headers={"If-Match": tag}), 412, "version_mismatch")
    refused(you.delete(path(game), headers={"If-Match": tag}), 412, "version_mismatch")
    assert you.read(game) == game


@pytest.mark.parametrize("part", ["", "replay", "board.svg"])
def test_if_none_match_gets_304_until_the_game_changes(you, part):
    game = you.create()
    response = you.get(path(game, part), headers={"If-None-Match": '"1"'})
    assert (response.status_code, response.content, response.headers["cache-control"]) == (
        304,
        b"",
        "private, no-cache",
    )
    you.play(game, 4)
    assert you.get(path(game, part), headers={"If-None-Match": '"1"'}).status_code == 200


def test_errors_come_in_the_promised_order(you, stranger, new_client):
    game = you.do(you.create(allow_undo=False), "resign")
    stale = {"headers": {"If-Match": '"1"'}}
    refused(new_client().ask({"id": "gone"}, "undo", **stale), 401, "session_required")
    refused(stranger.ask({"id": "gone"}, "undo", **stale), 404, "game_not_found")
    refused(stranger.ask(game, "undo", **stale), 403, "not_a_player")
    refused(you.ask(game, "undo", **stale), 412, "version_mismatch")
    refused(you.ask(game, "undo"), 409, "undo_disabled")
    refused(you.ask(game, "moves", {"cell": 99, "mark": "O"}), 409, "game_over")


def test_only_the_creator_deletes_a_game(you, stranger):
    game = you.create()
    refused(stranger.delete(path(game)), 403, "not_the_creator")
    assert you.delete(path(game)).status_code == 204
    refused(you.get(path(game)), 404, "game_not_found")
    assert answer(you.get("/v1/games"))["games"] == []
