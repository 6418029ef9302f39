"""Time in which a move could not be stored is charged to nobody, and a game can be read meanwhile."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
import pytest

from harness.client import at_once, cells, eventually, keyed, refused
from harness.databases import connect, query

pytestmark = pytest.mark.slow

CLOCK = {"seconds": 4}
MID_WRITE = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND backend_xid IS NOT NULL"


def running(client):
    return client.play(client.create(size=20, win_length=20, players=[{}, {}], clock=CLOCK), 0, 1)


def insist(client, game, cell):
    while (reply := client.ask(game, "moves", {"cell": cell}, headers=keyed(game["id"]))).status_code == 503:
        pass
    return reply


def test_a_game_with_a_deadline_can_be_read_while_sqlite_is_locked(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url))
    games = [running(you), you.create(players=[{}, {"kind": "guest"}], join_seconds=600)]
    with connect(sqlite_url) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        for cell in (2, 2):
            refused(you.ask(games[0], "moves", {"cell": cell}), 503, "storage_unavailable")
        assert [you.read(game)["status"] for game in games] == ["playing", "waiting"]
    assert cells(you.play(games[0], 2)) == [0, 1, 2]


def test_a_game_that_another_connection_holds_past_its_deadline_is_not_lost(postgres, serve, client_of):
    url = postgres.new_database()
    first, _ = at_once(*[partial(serve, url)] * 2)
    you = client_of(first)
    game = running(you)
    with ThreadPoolExecutor() as threads:
        with connect(url) as intruder:
            intruder.execute("BEGIN; SELECT FROM games FOR UPDATE")
            move = threads.submit(insist, you, game, 2)
            time.sleep(CLOCK["seconds"] + 1)
        assert move.result().json()["players"][0]["time_left_ms"] > 2000


def test_nobody_loses_on_time_when_a_process_freezes_in_the_middle_of_a_write(postgres, serve, client_of):
    url = postgres.new_database()
    frozen, healthy = at_once(*[partial(serve, url, TICTACTOE_RATE_LIMIT="off")] * 2)
    you = client_of(healthy)
    games = [running(you) for _ in range(16)]
    pests = [client_of(frozen, you.cookies["tictactoe_session"]) for _ in games]

    def keep_writing(client, game):
        with suppress(httpx.TransportError):
            while True:
                client.do(client.ask(game, "undo").json(), "redo")

    def freeze():
        os.kill(frozen.process.pid, signal.SIGSTOP)
        if query(url, MID_WRITE):
            return True
        os.kill(frozen.process.pid, signal.SIGCONT)
        return False

    with ThreadPoolExecutor(len(games)) as threads:
        for client, game in zip(pests, games, strict=True):
            threads.submit(keep_writing, client, game)
        try:
            eventually(freeze)
            replies = at_once(*[partial(insist, you, game, 399) for game in games])
        finally:
            frozen.kill()
    assert [reply.json().get("status") for reply in replies] == ["playing"] * len(games)
