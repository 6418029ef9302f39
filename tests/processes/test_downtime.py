import time
from datetime import UTC, datetime, timedelta

from harness.client import at_once, eventually
from harness.databases import query

HOUR_MS = 3_600_000
TEN_MINUTES = {"seconds": 600}


def time_to_deadline(game):
    return datetime.fromisoformat(game["deadline"]) - datetime.now(UTC)


def test_an_outage_is_charged_to_no_clock_and_given_back_once(serve, client_of, database_url):
    server = serve(database_url)
    you = client_of(server)
    running = you.play(you.create(clock=TEN_MINUTES), 4)
    first_move = you.create(clock=TEN_MINUTES, join_seconds=600)
    waiting = you.create(players=[{}, {"kind": "guest"}], join_seconds=600)
    by_move, match = you.create(players=[{}, {}], move_seconds=600), you.post("/v1/matches").json()
    server.kill()
    query(database_url, f"UPDATE games SET deadline = deadline - {HOUR_MS}, updated_at = updated_at - {HOUR_MS}")
    query(database_url, f"UPDATE heartbeat SET beat_at = beat_at - {HOUR_MS}")

    at_once(server.start, lambda: serve(database_url))
    for game in (running, first_move, waiting, by_move):
        now = you.read(game)
        assert (now["status"], now["version"] > game["version"]) == (game["status"], True)
        assert timedelta(minutes=9) < time_to_deadline(now) <= timedelta(minutes=10)
    assert you.play(running, running["legal_cells"][0])["players"][0]["time_left_ms"] > 540_000
    eventually(lambda: match["id"] not in you.listed())


def test_time_spent_while_a_server_was_up_stays_spent(serve, client_of, sqlite_url):
    server = serve(sqlite_url)
    you = client_of(server)
    game = you.play(you.create(clock=TEN_MINUTES), 4)
    server.kill()
    # Its turn began an hour ago, and the server went down five minutes into it.
    query(sqlite_url, f"UPDATE games SET deadline = deadline - {HOUR_MS}, updated_at = updated_at - {HOUR_MS}")
    query(sqlite_url, "UPDATE heartbeat SET beat_at = (SELECT updated_at + 300000 FROM games)")
    server.start()
    assert timedelta(minutes=4) < time_to_deadline(you.read(game)) <= timedelta(minutes=5)


def test_a_short_restart_is_charged_to_nobody(serve, client_of, database_url):
    server = serve(database_url)
    you = client_of(server)
    games = [
        you.play(you.create(players=[{}, {}], **limit), 4, 0)
        for limit in ({"clock": TEN_MINUTES}, {"move_seconds": 600})
    ]
    server.kill()
    left = [time_to_deadline(game) for game in games]
    time.sleep(1.5)
    started = datetime.now(UTC)
    server.start()
    for game, was_left in zip(games, left, strict=True):
        assert datetime.fromisoformat(you.read(game)["deadline"]) >= started + was_left
