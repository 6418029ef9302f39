import uuid
from functools import partial

import pytest

from harness.client import answer, at_once, refused
from harness.databases import query
from service.competition.ratings import WEEK_MS

GUEST = {"kind": "guest"}
CLOCK = {"seconds": 600}


@pytest.fixture
def pool():
    return uuid.uuid4().hex


@pytest.fixture
def rated(pool):
    """Starts a rated game, in which both players make a move."""

    def start(first, second, moves=2):
        game = second.join(first.create(players=[{}, GUEST], rated=True, clock=CLOCK, pool=pool))
        for client, cell in [(first, 4), (second, 0)][:moves]:
            game = client.play(game, cell)
        return game

    return start


@pytest.fixture
def rated_at(somebody, rated, server):
    def session_at(value):
        client, other = somebody(), somebody()
        other.do(rated(client, other), "resign")
        query(server.database_url, f"UPDATE ratings SET value = {value} WHERE session_id = '{client.me()['id']}'")
        return client

    return session_at


def figures(client):
    return [(each["rating"], each["deviation"], each["games"]) for each in client.me()["ratings"]]


def leaders(client, **board):
    return answer(client.get("/v1/leaderboard", params=board))["players"]


def test_two_newcomers_end_their_first_game_at_1662_and_1338(ada, bo, rated, pool, you):
    game = rated(ada, bo)
    assert [player["rating"] for player in game["players"]] == [
        {"value": 1500, "provisional": True, "change": None}
    ] * 2
    assert (game["rated"], game["pool"], you.read(game)["pool"]) == (True, pool, None)
    assert [player["rating"]["change"] for player in bo.do(game, "resign")["players"]] == [162, -162]
    standing = {"deviation": 290, "games": 1, "provisional": True}
    board = {"variant": "freestyle", "rows": 3, "columns": 3, "win_length": 3, "pool": pool}
    assert ada.me()["ratings"] == [{**board, "rating": 1662, **standing}]
    assert leaders(you, pool=pool) == [
        {"rank": 1, "session_id": ada.me()["id"], "name": "Ada", "rating": 1662, **standing},
        {"rank": 2, "session_id": bo.me()["id"], "name": "Bo", "rating": 1338, **standing},
    ]
    assert len(leaders(you, pool=pool, limit=1)) == 1
    assert leaders(you, pool=pool, size=4) == leaders(you, pool=pool, variant="gravity") == []


def test_a_rated_game_has_no_hints_or_undo_and_its_rematch_is_rated(ada, bo, rated):
    game = rated(ada, bo)
    refused(ada.ask(game, "undo"), 409, "undo_disabled")
    refused(ada.get(f"/v1/games/{game['id']}/analysis"), 409, "hints_disabled")
    bo.do(game, "resign"), bo.do(game, "rematch", status=202)
    rematch = ada.do(game, "rematch", status=201)
    assert [(each["rating"]["value"], each["rating"]["change"]) for each in rematch["players"]] == [
        (1338, None),
        (1662, None),
    ]


@pytest.mark.parametrize(
    "setup",
    [
        {"players": None},
        {"players": [{}, {}]},
        {"players": [{}, GUEST, GUEST], "size": 5},
        {"moves": [4]},
        {"clock": None},
    ],
)
def test_what_cannot_be_rated_is_refused(ada, setup):
    wanted = {"players": [{}, GUEST], "rated": True, "clock": CLOCK} | setup
    assert "rated" in refused(ada.post("/v1/games", json=wanted), 422, "invalid_request")["detail"]


def test_a_game_that_ends_before_both_have_moved_changes_no_rating(ada, bo, rated):
    assert bo.do(rated(ada, bo, moves=1), "resign")["players"][0]["rating"]["change"] is None
    assert figures(ada) == figures(bo) == []


@pytest.fixture
def organised(you, ada, bo, pool):
    game = you.create(players=[ada.as_guest(), bo.as_guest()], rated=True, move_seconds=600, pool=pool)
    ada.do(game, "join"), bo.do(game, "join"), ada.play(game, 4)
    return bo.play(game, 0)


def overrule(organiser, game, **ruling):
    return [each["rating"]["change"] for each in organiser.do(game, "ruling", ruling | {"overrule": True})["players"]]


def test_each_overruling_replaces_what_the_game_did_to_the_ratings(you, ada, bo, organised, pool):
    assert overrule(you, organised, void=True) == [None, None]
    assert overrule(you, organised, forfeit="O") == overrule(you, organised, forfeit="O") == [162, -162]
    assert overrule(you, organised, forfeit="X") == [-162, 162]
    assert (figures(ada), figures(bo)) == ([(1338, 290, 1)], [(1662, 290, 1)])
    assert overrule(you, organised, draw=True) == [0, 0]
    assert (figures(ada), ada.me()["record"]["people"]) == ([(1500, 290, 1)], {"won": 0, "drawn": 1, "lost": 0})
    overrule(you, organised, void=True)
    assert figures(ada) == leaders(you, pool=pool) == []
    assert not any(ada.me()["record"]["people"].values())


def test_overruling_keeps_what_later_games_did_and_passes_over_the_erased(you, ada, bo, somebody, rated, organised):
    bo.do(organised, "resign")
    other = somebody()
    gain = other.do(rated(ada, other), "resign")["players"][0]["rating"]["change"]
    ((_, deviation, _),) = figures(ada)
    bo.delete("/v1/me")
    overrule(you, organised, forfeit="X")
    assert figures(ada) == [(pytest.approx(1338 + gain, abs=1), deviation, 2)]
    overrule(you, organised, void=True)
    ((value, wider, games),) = figures(ada)
    assert (value, wider > deviation, games) == (pytest.approx(1500 + gain, abs=1), True, 1)


def test_easy_wins_do_not_lead_a_leaderboard_and_everybody_finds_their_place(ada, bo, somebody, rated, pool, you):
    farmer = somebody("Farmer")
    for _ in range(10):
        victim = somebody()
        victim.do(rated(farmer, victim), "resign")
    while ada.me()["ratings"] == [] or any(each.me()["ratings"][0]["provisional"] for each in (ada, bo)):
        game = rated(ada, bo)
        ada.do(game, "draw", status=202), bo.do(game, "draw")
    everybody = leaders(you, pool=pool)
    assert [each["provisional"] for each in everybody] == [False] * 2 + [True] * 11
    assert everybody[2]["name"] == "Farmer"
    for client in (ada, bo, farmer, victim):
        own = answer(client.get("/v1/leaderboard", params={"pool": pool, "limit": 1}))["you"]
        assert (own, own["session_id"]) == (everybody[own["rank"] - 1], client.me()["id"])
    assert answer(you.get("/v1/leaderboard", params={"pool": pool}))["you"] is None


@pytest.mark.parametrize(
    "setup",
    [
        {"rated": True, "allow_hints": True},
        {"rated": True, "allow_undo": True},
        {"allow_hints": False, "allow_undo": True},
    ],
)
def test_a_field_that_another_rules_out_is_refused_and_both_are_named(anyone, setup):
    response = anyone.post("/v1/games", json={"players": [{}, GUEST], "clock": CLOCK} | setup)
    assert all(field in refused(response, 422, "invalid_request")["detail"] for field in setup)


def test_games_that_end_at_once_each_count_from_the_rating_that_stands(ada, somebody, rated):
    others = [somebody() for _ in range(6)]
    ended = at_once(*[partial(other.do, rated(ada, other), "resign") for other in others])
    ((value, _, games),) = figures(ada)
    changes = [game["players"][0]["rating"]["change"] for game in ended]
    assert (games, value, len(set(changes))) == (6, 1500 + sum(changes), 6)


def test_idle_weeks_raise_the_deviation_up_to_350(ada, bo, rated, server, pool):
    bo.do(rated(ada, bo), "resign")
    for client, weeks in (ada, 100), (bo, 1000):
        sql = f"UPDATE ratings SET idle_at = idle_at - {weeks * WEEK_MS} WHERE session_id = '{client.me()['id']}'"
        query(server.database_url, sql)
    assert (figures(ada), figures(bo)) == ([(1662, 308, 1)], [(1338, 350, 1)])
    assert [each["deviation"] for each in leaders(ada, pool=pool)] == [308, 350]


def test_an_erased_session_leaves_the_leaderboard_and_loses_its_running_game(ada, bo, rated, pool):
    rated(ada, bo)
    ada.delete("/v1/me")
    assert [(each["name"], each["rating"]) for each in leaders(bo, pool=pool)] == [("Bo", 1662)]


def test_a_rated_match_goes_to_the_nearest_and_to_a_distant_one_only_after_a_wait(rated_at, somebody, pool, server):
    def ask(client, status, **terms):
        return answer(client.post("/v1/matches", json={"pool": pool, "rated": True} | terms), status)["id"]

    weak, middling, strong, newcomer = map(rated_at, (900, 1300, 1700, 1550))
    ask(somebody(), 201, rated=False)
    weak_game, middling_game, strong_game = (ask(client, 201) for client in (weak, middling, strong))
    assert ask(newcomer, 200) == strong_game
    assert ask(middling, 200) == middling_game
    query(server.database_url, f"UPDATE games SET created_at = created_at - 20000 WHERE id = '{weak_game}'")
    assert ask(middling, 200, game_id=middling_game) == weak_game
    assert middling_game not in middling.listed()
    assert ask(weak, 200, game_id=weak_game) == weak_game


@pytest.mark.parametrize(
    "board", [{"size": 2}, {"size": 5, "rows": 6}, {"win_length": 4}, {"pool": "a\0"}, {"limit": 201}]
)
def test_a_leaderboard_of_no_game_is_refused(anyone, board):
    refused(anyone.get("/v1/leaderboard", params=board), 422, "invalid_request")
