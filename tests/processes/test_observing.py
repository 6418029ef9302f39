import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.client import eventually, path, refused
from harness.databases import query


def metric(client, name, **labels):
    samples = (
        sample for family in text_string_to_metric_families(client.get("/metrics").text) for sample in family.samples
    )
    found = [sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items()]
    return sum(found) if found else None


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_metrics_add_up_across_workers_by_route_template(serve, client_of, sqlite_url, workers):
    server = serve(sqlite_url, workers=workers)
    you, games = client_of(server), []

    def all_workers_have_played():
        newcomer = client_of(server)  # a new connection, which either worker may take
        games.append(newcomer.play(newcomer.create(), 4))
        played = [line for line in server.log_lines() if line.get("route") == "/v1/games/{id}/moves"]
        return len({line["pid"] for line in played}) == workers

    eventually(all_workers_have_played)
    moves = {"method": "POST", "route": "/v1/games/{id}/moves"}
    assert metric(you, "tictactoe_requests_total", **moves, status="200") == len(games)
    assert metric(you, "tictactoe_request_duration_seconds_count", **moves) == len(games)
    assert (
        metric(you, "tictactoe_moves_total", by="bot")
        == metric(you, "tictactoe_moves_total", by="person")
        == len(games)
    )
    assert metric(you, "tictactoe_engine_queue_length") == 0
    assert games[0]["id"] not in you.get("/metrics").text
    with you.watch(games[0]), you.watch(games[0]):
        assert metric(you, "tictactoe_open_streams") == 2
    eventually(lambda: metric(you, "tictactoe_open_streams") == 0)


def test_logs_have_a_request_id_and_no_secret(serve, client_of, sqlite_url):
    server = serve(sqlite_url, TICTACTOE_LOG_LEVEL="debug")
    you, friend = client_of(server), client_of(server)
    game = you.create(players=[{}, {"kind": "guest"}])
    invite = game["players"][1]["invite"]
    secrets = [game["token"], invite, friend.join(game)["token"]]
    link = you.post("/v1/me/links", headers={"Idempotency-Key": "a private key"}).json()["link"]
    secrets += [link, "a private key", friend.post("/v1/sessions", json={"link": link}).json()["token"]]
    you.get(f"/?link={link}")
    you.get(f"/v1/games/{game['token']}?invite={invite}")
    response = you.ask(game, "moves", {"cell": 4}, headers={"X-Request-ID": "from-the-proxy"})
    assert response.headers["x-request-id"] == "from-the-proxy"

    (line,) = (line for line in server.log_lines() if line.get("request_id") == "from-the-proxy")
    assert (line["route"], line["status"], line["game_id"]) == ("/v1/games/{id}/moves", 200, game["id"])
    assert line["session_id"] == you.me()["id"]
    assert [line["game_id"] for line in server.log_lines() if line.get("status") == 201] == [game["id"], None, None]
    assert not [secret for secret in secrets if secret in server.log]


def test_a_fault_in_the_server_is_logged_and_the_caller_gets_only_its_id(serve, client_of, sqlite_url):
    server = serve(sqlite_url)
    you = client_of(server)
    game = you.create()
    query(sqlite_url, "UPDATE games SET setup = '{}'")
    response = you.get(path(game))
    assert "KeyError" not in str(refused(response, 500, "internal_error"))
    (line,) = (line for line in server.log_lines() if line["level"] == "error")
    assert line["request_id"] == response.headers["x-request-id"]
    assert "KeyError" in line["exception"]
