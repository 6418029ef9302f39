"""Streams and connections are refused in time, and shared out."""

import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from harness.client import PATIENCE_SECONDS, eventually, path
from harness.server import command_after
from service import resources
from service.api.http.fair_limit import stream_limit
from service.cli import capacity
from service.engine.scheduling.shares import Requester
from service.game.errors import Busy

resource = pytest.importorskip("resource")


def take_all(room, stack, callers):
    taken = 0
    for caller in callers:
        with suppress(Busy):
            stack.enter_context(room.opened(caller))
            taken += 1
    return taken


def test_a_session_leaves_streams_for_its_address_and_an_address_for_the_others():
    room = stream_limit(1000, lambda _: None)
    for _ in range(2):  # closing gives everything back
        with ExitStack() as stack:
            assert take_all(room, stack, [Requester("school", "hog")] * 1000) == 810
            assert take_all(room, stack, [Requester("school", number) for number in range(1000)]) == 90
            assert take_all(room, stack, [Requester(str(number)) for number in range(1000)]) == 100


def test_under_a_low_limit_on_files_streams_leave_room_for_requests(serve, client_of, sqlite_url, keep):
    server = serve(sqlite_url, command=command_after("import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (200, 200))"))
    game = client_of(server).create()

    def watch(address):
        connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
        connection.sendall(
            f"GET {path(game, 'events')} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {address}\r\n\r\n".encode()
        )
        if (status := connection.recv(12, socket.MSG_WAITALL)[-3:]) == b"200":
            keep(connection)
        else:
            connection.close()
        return status

    # All of these are one subscriber's.
    assert {watch(f"2001:db8::{number}") for number in range(250)} == {b"200", b"503"}
    assert watch("192.0.2.1") == b"200"
    assert client_of(server).get("/healthz").is_success
    assert [line["event"] for line in server.log_lines() if line["level"] == "warning"] == [
        "fewer streams fit",
        "streams are being refused",
    ]

    with ExitStack() as idle:
        for _ in range(100):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        eventually(lambda: "connections are being refused" in server.log)


@pytest.mark.parametrize(
    ("file", "text", "limit"),
    [
        ("memory.max", "536870912\n", 2**29),
        ("memory.max", "max\n", None),
        ("memory/memory.limit_in_bytes", "1024", 1024),
    ],
)
def test_a_container_s_limit_on_memory_is_read(tmp_path, file, text, limit):
    (tmp_path / "memory").mkdir()
    (tmp_path / file).write_text(text)
    assert resources.memory_limit(tmp_path) == limit


def test_streams_are_bound_by_each_worker_s_share_of_the_memory_unless_the_operator_says_how_many(monkeypatch):
    monkeypatch.setattr(capacity, "raise_open_file_limit", lambda: 1_000_000)
    monkeypatch.setattr(capacity, "memory_limit", lambda: 1024_000_000)
    alone, shared = (capacity.capacity_of_one_of(workers, 1, mind_memory=True) for workers in (1, 2))
    assert 1000 < shared.streams < alone.streams / 2
    assert shared.bound_by == "the limit on memory"
    assert capacity.capacity_of_one_of(2, 1, mind_memory=False).streams > 100_000


def test_workers_on_windows_stay_within_what_select_can_watch(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        alone, shared = (capacity.capacity_of_one_of(workers, 1, mind_memory=False) for workers in (1, 2))
    assert shared.streams < shared.connections < 512 < alone.streams


def test_a_system_that_refuses_its_own_hard_limit_gets_nearly_all_that_it_allows(monkeypatch):
    granted = []

    def as_macos_does(_, limits):
        if limits[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", as_macos_does)
    assert [resources.raise_open_file_limit()] == granted
    assert granted[0] > 7500
