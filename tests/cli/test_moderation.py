import json
import uuid
from functools import partial

import pytest

from harness.client import answer, path, refused
from harness.databases import query
from harness.server import failure_of, run

GUEST = {"kind": "guest"}


@pytest.fixture
def server(serve, database_url):
    return serve(database_url)


@pytest.fixture
def tictactoe(server):
    return partial(run, TICTACTOE_DATABASE_URL=server.database_url)


def test_an_operator_finds_a_name_that_only_a_game_still_has_and_removes_it(server, client_of, tictactoe):
    you, rude = client_of(server), client_of(server)
    game = rude.do(rude.join(you.create(players=[{"name": "Ada"}, GUEST]), name="ÜBEL 100%"), "resign")
    rude.ask(game, "leave")
    session = rude.me()["id"]

    def found(*flags):
        return json.loads(tictactoe("players", "list", "--json", *flags).stdout)

    assert found("--name", "übel 1") == [{"id": session, "name": None, "games": 1}]
    assert (len(found()), found("--name", "_")) == (2, [])
    assert session in tictactoe("players", "list").stdout
    with you.watch(game) as events:
        version = events.next()["data"]["version"]
        assert tictactoe("players", "remove", session, "--yes").returncode == 0
        assert events.until(version + 1)["players"][1]["name"] is None
    refused(rude.get("/v1/me"), 401, "session_required")
    assert "no session" in failure_of(tictactoe("players", "remove", session))


def test_an_operator_deletes_any_game_and_its_tournament_goes_on(server, client_of, tictactoe):
    you = client_of(server)
    cup = answer(
        you.post("/v1/tournaments", json={"name": "Cup", "system": "swiss", "rounds": 1, "games_per_pairing": 1}), 201
    )
    route = f"/v1/tournaments/{cup['id']}"
    for name in "AB":
        answer(client_of(server).post(f"{route}/entrants", json={"invite": cup["invite"], "name": name}))
    (game,) = answer(you.post(f"{route}/rounds"))["pairings"][0]["games"]
    assert tictactoe("games", "remove", game["id"]).returncode == 0
    refused(you.get(path(game)), 404, "game_not_found")
    assert answer(you.get(route))["status"] == "finished"
    assert "no game" in failure_of(tictactoe("games", "remove", game["id"]))


def test_an_operator_finds_an_entrant_s_name_and_deletes_a_tournament(server, client_of, tictactoe):
    you = client_of(server)
    cup = answer(you.post("/v1/tournaments", json={"name": "Rude", "system": "round_robin"}), 201)
    route = f"/v1/tournaments/{cup['id']}"
    you.post(f"{route}/entrants", json={"invite": cup["invite"], "name": "Rudeword"})
    assert you.me()["id"] in tictactoe("players", "list", "--name", "rudeword").stdout
    assert tictactoe("tournaments", "remove", cup["id"]).returncode == 0
    refused(you.get(route), 404, "tournament_not_found")


def test_an_id_that_starts_with_a_dash_is_no_flag(server, client_of, tictactoe):
    you, dashed = client_of(server), f"-y{uuid.uuid4().hex[:20]}"
    you.create(players=[{}, {}])
    query(server.database_url, f"UPDATE games SET id = '{dashed}'")
    assert tictactoe("games", "remove", dashed).returncode == 0
    assert you.listed() == []


def test_pruning_can_keep_the_games_that_standings_are_made_of(server, client_of, tictactoe):
    you = client_of(server)
    tagged, _ = you.create(players=[{}, {}], tag="cup"), you.create(players=[{}, {}])
    tictactoe("prune", "--older-than-days", 0, "--keep-tagged")
    assert you.listed() == [tagged["id"]]


def test_an_operator_lists_games_and_tournaments_to_find_their_ids(server, client_of, tictactoe):
    you, other = client_of(server), client_of(server)
    old, new = you.create(players=[{"name": "ÜBEL"}, {}]), other.create(players=[{"mark": "Rude", "name": "Bo"}, GUEST])
    cup = answer(you.post("/v1/tournaments", json={"name": "Rude Cup", "system": "round_robin"}), 201)

    def found(*words):
        return [row["id"] for row in json.loads(tictactoe(*words, "--json").stdout)]

    assert found("games", "list") == [new["id"], old["id"]]
    assert (
        found("games", "list", "--name", "übel") == found("games", "list", "--session", you.me()["id"]) == [old["id"]]
    )
    assert found("games", "list", "--name", "rude") == [new["id"]]
    line = tictactoe("games", "list").stdout.splitlines()[1]
    assert line == f"{new['id']}  {new['created_at'][:19]}Z  waiting   Bo, X"
    assert (found("tournaments", "list", "--name", "rude c"), found("tournaments", "list", "--name", "x")) == (
        [cup["id"]],
        [],
    )
