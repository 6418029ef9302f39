"""The swap2 opening, from its first stone to the tables and files that a game ends up in."""

from uuid import uuid4

import pytest

from harness.client import answer, cells, eventually, path, refused

SWAP2 = {"size": 15, "opening": "swap2"}
THREE, TWO = (200, 188, 202), (170, 171)
X_IS_AHEAD, O_IS_AHEAD = (112, 0, 98), (0, 112, 224)


def state(game):
    return game["opening_stage"], game["to_act"], game["turn"]


def names(game):
    return [player["name"] for player in game["players"]]


def choose(client, game, choice):
    return client.do(game, "opening", {"choice": choice})


@pytest.fixture
def start(ada, bo):
    return lambda **setup: bo.do(ada.create(players=[{}, bo.as_guest()], **SWAP2, **setup), "join")


def test_each_stage_waits_for_its_own_player(ada, bo, start):
    game = start()
    assert (state(game), game["message"]) == (("place_three", "X", "X"), "Ada to place three stones: X, O, X")
    assert state(ada.play(game, THREE[0])) == ("place_three", "X", "O")
    assert (ada.listed(needs_you=True), bo.listed(needs_you=True)) == ([game["id"]], [])
    refused(bo.ask(game, "moves", {"cell": 0}), 409, "not_your_turn")
    refused(ada.ask(game, "opening", {"choice": "X"}), 409, "no_choice")
    assert state(ada.play(game, *THREE[1:])) == ("choose_or_add", "O", "O")
    refused(bo.ask(game, "moves", {"cell": 0}), 409, "choice_required")
    refused(ada.ask(game, "opening", {"choice": "X"}), 409, "not_your_turn")
    refused(bo.ask(game, "opening", {"choice": "Z"}), 422, "invalid_request")
    assert state(choose(bo, game, " ADD_TWO ")) == ("add_two", "O", "O")
    assert state(bo.play(game, TWO[0])) == state(answer(ada.get("/v1/games"))["games"][0]) == ("add_two", "O", "X")
    assert state(bo.play(game, TWO[1])) == ("choose", "X", "O")
    refused(ada.ask(game, "opening", {"choice": "add_two"}), 409, "no_choice")
    game = choose(ada, game, "o")
    assert (state(game), names(game), game["swapped"], game["needs_you"]) == (
        (None, "O", "O"),
        ["Bo", "Ada"],
        True,
        True,
    )
    assert [(player["mark"], player["kind"]) for player in game["players"]] == [("X", "guest"), ("O", "human")]
    refused(ada.ask(game, "opening", {"choice": "X"}), 409, "no_choice")
    assert "".join(move["mark"] for move in ada.play(game, 0)["moves"]) == "XOXOXO"
    stages = [frame["opening_stage"] for frame in ada.read(game, "replay")["frames"]]
    assert stages == [*["place_three"] * 3, "choose_or_add", "add_two", "choose", None]


@pytest.mark.parametrize(
    "wrong",
    [
        {"size": 12},
        {"size": None, "rows": 12, "columns": 20},
        {"win_length": 6},
        {"variant": "renju"},
        {"variant": "gravity", "win_length": 5},
        {"moves": [0]},
        {"players": [{}, {}, {}]},
        {"opening": "pro"},
    ],
)
def test_it_needs_gomoku_for_two_from_an_empty_board(anyone, wrong):
    refused(anyone.post("/v1/games", json=SWAP2 | wrong), 422, "invalid_request")


def test_a_game_without_it_has_no_choice(anyone):
    game = anyone.create(players=[{}, {}])
    assert (game["opening"], state(game)) == (None, (None, "X", "X"))
    refused(anyone.ask(game, "opening", {"choice": "O"}), 409, "no_choice")


@pytest.mark.parametrize("choice", ["X", "O"])
def test_undo_stops_at_the_opening_and_a_reset_or_a_rematch_begins_it_again(anyone, choice):
    game = anyone.play(anyone.create(players=[{"name": "Ada"}, {"name": "Bo"}], **SWAP2), *THREE)
    refused(anyone.ask(game, "undo"), 409, "nothing_to_undo")
    assert anyone.play(choose(anyone, game, choice), 0)["can_undo"]
    game = anyone.do(game, "undo")
    assert (state(game), game["can_undo"]) == ((None, "O", "O"), False)
    assert cells(anyone.do(game, "redo")) == [*THREE, 0]
    game = anyone.do(game, "reset")
    assert (state(game), names(game)) == (("place_three", "X", "X"), ["Ada", "Bo"])
    anyone.do(choose(anyone, anyone.play(game, *THREE), choice), "resign")
    again = anyone.do(game, "rematch", status=201)
    assert (state(again), names(again)) == (("place_three", "X", "X"), ["Bo", "Ada"])


def test_clocks_follow_the_players_through_a_swap(ada, bo, start, run_out):
    game = ada.play(start(clock={"seconds": 1000, "increment": 100}), *THREE)
    earned, untouched = (player["time_left_ms"] for player in game["players"])
    assert (round(earned, -5), untouched) == (1_300_000, 1_000_000)
    assert [player["time_left_ms"] for player in choose(bo, game, "X")["players"]] == [untouched, earned]
    ada.play(game, 0)
    run_out(game)
    game = bo.read(game)
    assert (game["end_reason"], game["end_detail"], game["winner"]) == ("timeout", None, "O")


@pytest.mark.parametrize(("stones", "loser", "detail"), [(THREE[:1], "X", None), (THREE, "O", "no_show")])
def test_time_runs_out_for_whoever_is_to_act(ada, start, run_out, stones, loser, detail):
    run_out(game := ada.play(start(clock={"seconds": 1000}), *stones))
    game = ada.read(game)
    assert (game["forfeited_by"], game["end_detail"], state(game)) == (loser, detail, (None, None, None))


def test_the_second_player_can_abort_until_they_choose(ada, bo, start):
    refused(ada.ask(game := ada.play(start(), *THREE), "abort"), 409, "abort_unavailable")
    assert bo.do(game, "abort")["end_detail"] == "aborted"
    refused(bo.ask(choose(bo, ada.play(start(), *THREE), "X"), "abort"), 409, "abort_unavailable")


def test_a_draw_offer_moves_with_its_player_and_falls_at_the_other_s_choice(ada, bo, start):
    bo.do(game := ada.play(start(), *THREE), "draw", status=202)
    assert choose(bo, game, "X")["draw_offer"] == {"by": "X", "accepted": ["X"]}
    assert ada.do(game, "draw")["end_detail"] == "agreement"
    ada.do(game := ada.play(start(), *THREE), "draw", status=202)
    assert choose(bo, game, "X")["draw_offer"] is None


def test_a_rated_game_counts_once_both_have_acted(ada, bo, start):
    rated = {"rated": True, "move_seconds": 100}
    assert bo.do(ada.play(start(**rated), *THREE), "resign")["players"][0]["rating"]["change"] is None
    game = ada.do(choose(bo, ada.play(start(**rated), *THREE), "X"), "resign")
    assert [(player["name"], player["rating"]["change"]) for player in game["players"]] == [("Bo", 162), ("Ada", -162)]


def test_a_match_pairs_only_those_who_ask_for_it(ada, bo, stranger):
    wanted = SWAP2 | {"pool": uuid4().hex}
    waiting = answer(ada.post("/v1/matches", json=wanted), 201)
    answer(stranger.post("/v1/matches", json=wanted | {"opening": None}), 201)
    game = answer(bo.post("/v1/matches", json=wanted))
    assert (game["id"], state(game)) == (waiting["id"], ("place_three", "X", "X"))


def test_a_tournament_s_scores_follow_the_entrants(ada, bo, stranger):
    terms = {"name": "Cup", "system": "round_robin", "games_per_pairing": 1, "game": SWAP2}
    cup = f"/v1/tournaments/{answer(stranger.post('/v1/tournaments', json=terms), 201)['id']}"
    entrants = {client.me()["id"]: client for client in (ada, bo)}
    for session in entrants:
        answer(stranger.post(f"{cup}/entrants", json={"session_id": session}))
    started = answer(stranger.post(f"{cup}/rounds"))
    (pairing,) = started["pairings"]
    first, second, game = entrants[pairing["first"]], entrants[pairing["second"]], pairing["games"][0]
    second.do(first.do(game, "join"), "join")
    assert first.do(choose(second, first.play(game, *THREE), "X"), "resign")["winner"] == "X"
    ended = eventually(lambda: (now := answer(stranger.get(cup)))["status"] == "finished" and now)
    assert (ended["game"]["opening"], ended["pairings"][0]["games"][0]["scores"]) == ("swap2", [0, 1])
    assert ended["standings"][0]["session_id"] == pairing["second"]
    first.do(game, "rematch", status=202)
    again = second.do(game, "rematch", status=201)
    assert (again["opening_stage"], again["needs_you"]) == ("place_three", True)


@pytest.mark.parametrize("bot", [{"level": 1}, {"difficulty": "easy"}, {"difficulty": "expert"}])
def test_a_bot_of_any_level_takes_the_mark_that_is_ahead(anyone, bot):
    setup = SWAP2 | bot | {"think_ms": 20, "clock": {"seconds": 100}}
    game = anyone.play(anyone.create(**setup), *X_IS_AHEAD)
    assert (state(game), len(game["moves"])) == ((None, "O", "O"), 3)
    assert [(p["kind"], p["time_left_ms"] is None) for p in game["players"]] == [("bot", True), ("human", False)]
    game = anyone.play(anyone.create(**setup), *O_IS_AHEAD)
    assert (state(game), len(game["moves"]), game["can_undo"]) == ((None, "X", "X"), 4, False)


def test_a_bot_places_three_stones_and_answers_each_choice(anyone):
    def offered():
        game = anyone.create(mark="O", level=3, think_ms=20, **SWAP2)
        assert state(game) == ("choose_or_add", "O", "O")
        return game

    assert len(choose(anyone, offered(), "O")["moves"]) == 3
    assert len(choose(anyone, offered(), "X")["moves"]) == 4
    game = choose(anyone, offered(), "add_two")
    game = anyone.play(game, *game["legal_cells"][:2])
    assert (game["opening_stage"], game["opening_moves"], len(game["moves"])) == (None, 5, 5 + game["swapped"])


def test_bots_step_through_the_stages(anyone):
    game, stages = anyone.create(players=[{"level": 1}, {"level": 2}], think_ms=20, **SWAP2), []
    while game["opening_stage"]:
        stages.append(game["opening_stage"])
        game = anyone.do(game, "step")
    assert stages in (["place_three", "choose_or_add"], ["place_three", "choose_or_add", "add_two", "choose"])
    assert len(anyone.do(game, "step")["moves"]) == game["opening_moves"] + 1 == len(stages) + 2


def test_a_review_does_not_judge_the_opening_s_stones(anyone):
    game = anyone.play(anyone.create(players=[{}, {}], **SWAP2), 112, 97, 113)
    game = choose(anyone, anyone.play(choose(anyone, game, "add_two"), 98, 114), "X")
    review = anyone.read(anyone.play(game, 210, 115, 224, 116), "review", think_ms=100)
    assert [(move["verdict"], move["judgement"]) for move in review["moves"][:5]] == [(None, None)] * 5
    assert review["turning_point"] == 6


@pytest.mark.parametrize("wanted", ["sgf", "psq", "text"])
def test_a_download_reopens_at_the_same_stage(anyone, wanted):
    game = anyone.create(players=[{"name": "Ada"}, {"name": "Bo"}], **SWAP2)
    for step in (*THREE, "add_two", *TWO, "O", 0):
        game = choose(anyone, game, step) if isinstance(step, str) else anyone.play(game, step)
        file = anyone.get(path(game, "record"), params={"format": wanted, "header": True}).content
        again = answer(anyone.post("/v1/games/import", content=file), 201)
        assert (state(again), names(again), again["swapped"]) == (state(game), names(game), game["swapped"])
