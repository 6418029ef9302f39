import pytest
from pydantic import TypeAdapter

from harness.client import answer, eventually
from harness.databases import contents, query
from harness.receiver import SECRET, Receiver
from harness.server import failure_of, run
from service.api.schemas.webhooks import EVENTS

KEY = "the operator's own key"


@pytest.fixture
def receiver(keep):
    receiver = keep(Receiver())
    yield receiver
    for _, event, _ in receiver.deliveries:
        shape = TypeAdapter(EVENTS[event["type"]])
        assert shape.validate_python(event) == event


@pytest.fixture
def server(serve, database_url, receiver):
    server = serve(database_url, TICTACTOE_OPERATOR_KEY=KEY, **receiver.settings)
    yield server
    assert not [word for word in ("Traceback", "hidden", SECRET, "ada@app", "bo@app") if word in server.log]


@pytest.fixture
def users(server, client_of):
    clients = [client_of(server, KEY) for _ in range(2)]
    for client, user in zip(clients, ("ada@app", "bo@app"), strict=True):
        client.headers["X-User"] = user
    return clients


def challenge(ada, bo):
    return ada.create(players=[{}, bo.as_guest()])


def undelivered(server):
    return query(server.database_url, "SELECT count(*) FROM webhook_events")[0][0]


def test_a_game_tells_whom_it_needs_and_how_it_ended(server, receiver, users):
    ada, bo = users
    ada.do(ada.create(players=[{}, {}]), "resign")  # one session's game is nobody's news
    game = challenge(ada, bo)
    bo.do(game, "join"), ada.play(game, 4), ada.do(game, "draw", status=202), bo.do(game, "resign")
    eventually(lambda: not undelivered(server))
    people = [{"session_id": each.me()["id"], "user": each.headers["X-User"]} for each in users]
    assert sorted(receiver.taken("game.needs_you"), key=lambda data: data["version"]) == [
        {"game_id": game["id"], "version": version, **people[version % 2]} for version in (1, 2, 3)
    ]
    players = [{"mark": mark, **person} for mark, person in zip("XO", people, strict=True)]
    assert receiver.taken("game.finished") == [
        {"game_id": game["id"], "version": 5, "end_reason": "resignation", "winner": "X", "players": players}
    ]
    assert len(receiver.deliveries) == 4


def test_a_tournament_tells_of_each_round_and_of_its_end(receiver, users):
    ada, bo = users
    terms = {"name": "Cup", "system": "round_robin", "games_per_pairing": 1}
    cup = answer(ada.post("/v1/tournaments", json=terms), 201)
    for client, name in zip(users, ("Ada", "Bo"), strict=True):
        client.post(f"/v1/tournaments/{cup['id']}/entrants", json={"invite": cup["invite"], "name": name})
    ada.post(f"/v1/tournaments/{cup['id']}/rounds")
    game = {"id": bo.listed()[0]}
    ada.do(game, "join"), bo.do(game, "join"), bo.do(game, "resign")
    for kind in ("tournament.round_started", "tournament.finished"):
        assert eventually(lambda kind=kind: receiver.taken(kind)) == [{"tournament_id": cup["id"], "round": 1}]


@pytest.mark.parametrize("organiser_is", ["the entrant", "erased"])
def test_a_tournament_s_game_against_a_bot_is_news_whoever_organises_it(receiver, users, organiser_is):
    ada, organiser = users[0], users[organiser_is == "erased"]
    terms = {"name": "Cup", "system": "round_robin", "games_per_pairing": 1}
    cup = answer(organiser.post("/v1/tournaments", json=terms), 201)
    route = f"/v1/tournaments/{cup['id']}"
    answer(ada.post(f"{route}/entrants", json={"invite": cup["invite"], "name": "Ada"}))
    answer(organiser.post(f"{route}/entrants", json={"level": 1}))
    answer(organiser.post(f"{route}/rounds"))
    if organiser is not ada:
        organiser.delete("/v1/me")
    game = {"id": ada.listed()[0]}
    ada.do(game, "join"), ada.do(game, "resign")
    for kind in ("game.needs_you", "game.finished"):
        assert [data["game_id"] for data in eventually(lambda kind=kind: receiver.taken(kind))] == [game["id"]]


@pytest.mark.slow
def test_an_event_is_sent_under_one_id_until_it_is_taken_and_follows_no_redirect(server, receiver, users):
    receiver.status = 307
    challenge(*users)
    eventually(lambda: receiver.deliveries)
    receiver.status = 500
    eventually(lambda: len(receiver.deliveries) == 2)
    receiver.status = 200
    eventually(lambda: not undelivered(server))
    assert [each.status for each in receiver.deliveries] == [307, 500, 200]
    assert len({each.id for each in receiver.deliveries}) == 1


def test_a_slow_receiver_holds_up_no_move_and_another_replica_sends_what_a_dead_one_had(serve, server, receiver, users):
    ada, bo = users
    receiver.awake.clear()
    game = challenge(ada, bo)
    eventually(lambda: receiver.deliveries)
    bo.do(game, "join"), ada.play(game, 4)
    eventually(lambda: len(receiver.deliveries) == 3)
    assert "\ntictactoe_webhooks_undelivered 3.0" in ada.get("/metrics").text
    server.kill()
    receiver.awake.set()
    query(server.database_url, "UPDATE webhook_events SET due_at = due_at - 20000")
    serve(server.database_url, **receiver.settings)
    eventually(lambda: not undelivered(server))
    assert (len(receiver.deliveries), len(receiver.taken("game.needs_you"))) == (6, 3)


def test_events_wait_for_a_receiver_that_is_down_and_lose_whoever_is_erased_meanwhile(server, receiver, users):
    ada, bo = users
    receiver.stop()
    erased = bo.me()["id"]
    bo.do(challenge(ada, bo), "join")
    bo.delete("/v1/me")
    assert not [trace for trace in (erased, "bo@app") if trace in str(contents(server.database_url))]
    receiver.start()
    eventually(lambda: not undelivered(server))
    assert {data["user"] for data in receiver.taken("game.needs_you")} == {"ada@app", None}
    assert receiver.taken("game.finished")[0]["players"][1] == {"mark": "O", "session_id": None, "user": None}


def test_an_event_is_given_up_after_a_day(server, receiver, users):
    receiver.status = 500
    challenge(*users)
    query(server.database_url, "UPDATE webhook_events SET created_at = created_at - 86400000")
    eventually(lambda: not undelivered(server))
    assert "undelivered after a day" in server.log


def test_the_metrics_count_games_and_sessions_and_no_event_is_kept_without_a_webhook(serve, sqlite_url, client_of):
    server = serve(sqlite_url)
    ada, bo = client_of(server), client_of(server)
    bo.join(ada.create(players=[{}, {"kind": "guest"}]))
    lines = set(ada.get("/metrics").text.splitlines())
    assert {"tictactoe_games 1.0", "tictactoe_sessions 2.0", "tictactoe_webhooks_undelivered 0.0"} <= lines
    assert ada.get("/openapi.json").json()["webhooks"].keys() == EVENTS.keys()


@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [
        ("http://127.0.0.1/hidden", "", "SECRET"),
        ("", SECRET, "URL"),
        ("ftp://127.0.0.1/hidden", SECRET, "URL"),
        ("http://127.0.0.1/", "hidden words", "SECRET"),
        ("http://127.0.0.1/", "whsec_hidden", "SECRET"),
    ],
)
def test_a_wrong_or_half_given_webhook_stops_the_start_in_one_line(tmp_path, url, secret, named):
    line = failure_of(run("serve", cwd=tmp_path, PORT=0, TICTACTOE_WEBHOOK_URL=url, TICTACTOE_WEBHOOK_SECRET=secret))
    assert line.startswith(f"tictactoe: TICTACTOE_WEBHOOK_{named} must be")
    assert "hidden" not in line
