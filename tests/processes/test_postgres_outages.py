import asyncio
import os
import signal
import socket
from contextlib import contextmanager, suppress
from functools import partial

import pytest

from harness.client import PATIENCE_SECONDS, at_once, cells, eventually, refused
from harness.databases import connect, query
from harness.postgres import Cluster
from harness.server import command_with
from service.game.errors import StorageUnavailable
from service.storage.db.connection_thread import ConnectionThread
from service.storage.db.urls import database_at

IMPATIENT = command_with("service.storage.db.connection_thread.PATIENCE_SECONDS", 1.5)
BACKENDS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'tictactoe'"


@pytest.fixture
def own_postgres(postgres_programs, keep):
    return keep(Cluster(postgres_programs))


@contextmanager
def frozen_connections(url):
    """The servers' connections stay open and say nothing, as when a network loses their packets."""
    eventually(lambda: len(query(url, BACKENDS)) >= 3)
    pids = [pid for (pid,) in query(url, BACKENDS)]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)
        eventually(lambda: not {pid for (pid,) in query(url, BACKENDS)} & set(pids))


def test_requests_and_streams_recover_when_postgres_comes_back(own_postgres, serve, client_of):
    url = own_postgres.new_database()
    first, second = at_once(*[partial(serve, url, wait_for="/readyz")] * 2)
    you, watcher = client_of(first), client_of(second)
    game = you.create(players=[{}, {}])
    with watcher.watch(game) as events:
        events.next()
        own_postgres.stop("immediate")
        refused(you.ask(game, "moves", {"cell": 4}), 503, "storage_unavailable")
        refused(you.get("/readyz"), 503, "storage_unavailable")
        assert you.get("/healthz").is_success
        own_postgres.start()
        eventually(lambda: you.get("/readyz").is_success)
        assert cells(you.play(game, 4)) == cells(events.next()["data"]) == [4]

        # A restart that no request notices leaves dead connections behind.
        own_postgres.stop()
        own_postgres.start()
        assert cells(you.play(game, 0)) == cells(events.next()["data"]) == [4, 0]
    assert "Traceback" not in first.log + second.log


def test_connections_that_fall_silent_are_replaced_and_store_nothing_later(postgres, serve, client_of):
    url = postgres.new_database()
    first, second = at_once(*[partial(serve, url, command=IMPATIENT)] * 2)
    you, watcher = client_of(first), client_of(second)
    game = you.create(players=[{}, {}])
    with watcher.watch(game) as events:
        events.next()
        with frozen_connections(url):
            refused(client_of(first).post("/v1/games"), 503, "storage_unavailable")
            eventually(lambda: you.ask(game, "moves", {"cell": 4}).is_success)
            assert cells(events.next()["data"]) == [4]
            # Long reads have a connection of their own.
            eventually(lambda: all(client.get("/v1/leaderboard").is_success for client in (you, watcher)))
    assert query(url, "SELECT version FROM games") == [(2,)]


def test_a_server_stops_even_if_its_connections_are_silent(postgres, serve, client_of):
    server = serve(postgres.new_database())
    client_of(server).create()
    with frozen_connections(server.database_url):
        assert server.stop() == 0


def test_a_worker_is_replaced_while_postgres_is_away(own_postgres, serve, client_of):
    server = serve(own_postgres.new_database(), workers=2)

    def workers():
        client_of(server).get("/healthz")
        return {line["pid"] for line in server.log_lines() if "pid" in line}

    eventually(lambda: len(workers()) == 2)
    own_postgres.stop()
    os.kill(workers().pop(), signal.SIGKILL)
    eventually(lambda: len(workers()) == 3)
    own_postgres.start()
    assert client_of(server).create()["version"] == 1


def test_silent_hosts_and_a_standby_are_passed_over(postgres, own_postgres, keep, monkeypatch):
    async def first_answer():
        thread = ConnectionThread(database, "read")
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while True:
                    with suppress(StorageUnavailable):
                        return await thread.run(lambda connection: connection.execute("SHOW port").fetchall())
        finally:
            await thread.close()

    query(own_postgres.url("postgres"), "ALTER ROLE tests SET default_transaction_read_only = on")
    silent = keep(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    hosts = ",".join(f"127.0.0.1:{port}" for port in (silent, own_postgres.port, postgres.port))
    database = database_at(f"postgresql://tests@{hosts}/postgres?connect_timeout=2")
    monkeypatch.setattr("service.storage.db.connection_thread.PATIENCE_SECONDS", 1.0)
    assert asyncio.run(first_answer()) == [(str(postgres.port),)]


def test_a_locked_game_holds_up_no_other(postgres, serve, client_of):
    url = postgres.new_database()
    you = client_of(serve(url))
    locked, free = you.create(), you.create(size=19, players=[{}, {}])
    with connect(url) as intruder:
        intruder.execute(f"BEGIN; SELECT FROM games WHERE id = '{locked['id']}' FOR UPDATE")
        response, played = at_once(partial(you.ask, locked, "moves", {"cell": 4}), partial(you.play, free, *range(30)))
    refused(response, 503, "storage_unavailable")
    assert played["version"] == 31
