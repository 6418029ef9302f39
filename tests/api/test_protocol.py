"""Bytes that no HTTP library would send."""

import socket
from functools import partial

import pytest

from harness.client import PATIENCE_SECONDS, at_once
from harness.server import command_with

CREATE = b"POST /v1/games HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 11\r\n"
BODY = b'\r\n{"size": 4}'


def exchange(server, request):
    """All that comes back until the server closes the connection."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as reply:
            return reply.read()


def test_endless_headers_are_cut_off(plain_server):
    assert exchange(plain_server, b"GET / HTTP/1.1\r\nX: ".ljust(64 * 1024 + 1, b"x")).startswith(b"HTTP/1.1 400")


def test_an_offer_to_upgrade_does_not_lose_the_body(plain_server):
    reply = exchange(plain_server, CREATE + b"Connection: Upgrade, close\r\nUpgrade: h2c\r\n" + BODY)
    assert reply.startswith(b"HTTP/1.1 201")
    assert b'"rows":4' in reply


def test_a_request_that_never_ends_is_dropped_and_a_stream_is_not(serve, client_of, sqlite_url):
    server = serve(sqlite_url, command=command_with("service.api.http.uvicorn_internals.ARRIVAL_SECONDS", 1.0))
    you = client_of(server)
    game = you.create()
    unfinished = [b"", b"\r\n", CREATE, CREATE + BODY[:-1], CREATE + BODY + CREATE]
    with you.watch(game) as events:
        replies = at_once(*(partial(exchange, server, request) for request in unfinished))
        assert [reply[:12] for reply in replies] == [b"", b"", b"", b"", b"HTTP/1.1 201"]
        assert you.play(game, 4) == events.until(2)
    assert "Traceback" not in server.log


def test_endless_trailers_are_cut_off(plain_server):
    chunked = b"POST /v1/games HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n"
    with pytest.raises((BrokenPipeError, ConnectionResetError)):
        exchange(plain_server, chunked + b"a: bb\r\n" * 3_000_000)
    # The same request with a short trailer is served, so the server is alive, and it was the length that it refused.
    fitting = chunked.replace(b"Host: a", b"Host: a\r\nConnection: close\r\nContent-Type: application/json")
    assert exchange(plain_server, fitting + b"a: bb\r\n\r\n").startswith(b"HTTP/1.1 201")


def test_an_idle_connection_is_closed_after_the_time_that_is_set(serve, sqlite_url):
    server = serve(sqlite_url, TICTACTOE_KEEP_ALIVE_SECONDS=1)
    assert exchange(server, b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n").startswith(b"HTTP/1.1 200")


def test_sigterm_does_not_wait_for_a_body_that_never_ends(serve, sqlite_url):
    server = serve(sqlite_url, command=command_with("service.api.http.uvicorn_internals.LAST_ARRIVAL_SECONDS", 0.2))
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(CREATE + b"Expect: 100-continue\r\n" + BODY[:-1])
        assert connection.recv(1000).startswith(b"HTTP/1.1 100")
        assert server.stop() == 0
        assert connection.recv(1000) == b""
    assert {line["level"] for line in server.log_lines()} == {"info"}
