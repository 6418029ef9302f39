import socket
import sys

import pytest

from harness.client import PATIENCE_SECONDS, cells, eventually, refused
from harness.databases import connect, contents, query
from tests.support.load import Load, stray_rows


def test_a_game_survives_kill_9_with_its_redo(serve, client_of, database_url):
    server = serve(database_url)
    you = client_of(server)
    game = you.play(you.create(), 4)
    undone = you.do(game, "undo")
    server.kill()
    server.start()
    assert you.read(game) == undone
    assert you.do(game, "redo")["moves"] == game["moves"]


@pytest.mark.slow
def test_kill_9_under_load_loses_no_acknowledged_move_and_half_writes_none(serve, database_url):
    server = serve(database_url, workers=2, TICTACTOE_RATE_LIMIT="off")
    for seed in range(3):
        with Load(server.url, seed).running() as load:
            eventually(lambda load=load: load.acknowledged > 100 or load.errors)
            server.kill()
        server.start()
        assert (load.errors, load.damaged_games(), stray_rows(database_url)) == ([], [], 0)


def test_a_deadline_that_passed_while_no_server_ran_ends_the_game(serve, client_of, database_url):
    server = serve(database_url)
    you = client_of(server)
    game = you.create(players=[{}, {}], move_seconds=600)
    server.kill()
    query(database_url, "UPDATE games SET deadline = 1")
    server.start()
    eventually(lambda: query(database_url, "SELECT version FROM games") == [(2,)])
    assert you.read(game)["end_reason"] == "timeout"


def test_a_locked_database_is_unavailable_and_then_recovers(serve, client_of, database_url):
    you = client_of(serve(database_url))
    game = you.create()
    with connect(database_url) as intruder:
        intruder.execute("BEGIN")
        intruder.execute("UPDATE games SET resets = resets")
        response = you.ask(game, "moves", {"cell": 4})
        assert you.read(game)["version"] == 1
    refused(response, 503, "storage_unavailable")
    assert response.headers["retry-after"] == "1"
    assert you.play(game, 4)["version"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit the files of another process")
@pytest.mark.slow
def test_a_full_disk_is_unavailable_and_then_recovers(serve, client_of, sqlite_url, tmp_path):
    import resource

    server = serve(sqlite_url, wait_for="/readyz")
    you = client_of(server)
    game = you.create()
    before = contents(sqlite_url)
    # With room for less than one commit, the next one is cut off in the middle.
    room = (tmp_path / "games.db-wal").stat().st_size + 2000
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    refused(you.ask(game, "moves", {"cell": 4}), 503, "storage_unavailable")
    refused(you.post("/v1/games"), 503, "storage_unavailable")
    assert you.read(game)["version"] == 1
    assert contents(sqlite_url) == before
    assert "disk is full" in refused(you.get("/readyz"), 503, "storage_unavailable")["detail"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert you.get("/readyz").is_success
    assert cells(you.play(game, 0)) == [0, 4]
    assert query(sqlite_url, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_sigterm_finishes_the_request_in_flight_and_does_not_wait_for_streams(serve, client_of, sqlite_url, workers):
    server = serve(sqlite_url, workers=workers)
    you = client_of(server)
    game, body = you.create(), b'{"cell": 4}'
    head = (
        f"POST /v1/games/{game['id']}/moves HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {game['token']}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with (
        you.watch(game) as events,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection,
        connection.makefile("rb") as reply,
    ):
        events.next()
        connection.sendall(head.encode())
        assert reply.readline().startswith(b"HTTP/1.1 100")
        server.process.terminate()
        assert events.next() is None
        connection.sendall(body)
        assert b"HTTP/1.1 200" in reply.read()
    assert server.process.wait(PATIENCE_SECONDS) == 0
    assert query(sqlite_url, "SELECT version FROM games") == [(2,)]
    assert {line["level"] for line in server.log_lines()} == {"info"}
