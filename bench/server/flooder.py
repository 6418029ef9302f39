"""Sends one request many times over, on bare sockets, so that the cores are left to the server."""

import selectors
import socket
import time
from collections import Counter
from contextlib import ExitStack, suppress

# Loopback is a trusted proxy, so a client can name its address.
ADDRESS = "192.0.2.2"

_SMALL_WINDOW = 4096
_END_OF_BACKLOG = b"event: ready"


def request_for(path: str, token: str) -> bytes:
    """The head of a GET, without the empty line that ends it."""
    lines = (f"GET {path} HTTP/1.1", "Host: bench", f"Authorization: Bearer {token}", f"X-Forwarded-For: {ADDRESS}")
    return "".join(f"{line}\r\n" for line in lines).encode()


def flood_unread(port: int, request: bytes, count: int, start: float, end: float) -> Counter[str]:
    """Sends all the requests at `start`, and only looks at how their answers begin at `end`."""
    outcomes = Counter(sent=count)
    with ExitStack() as stack:
        connections = [stack.enter_context(_connect(port, _SMALL_WINDOW)) for _ in range(count)]
        sleep_until(start)
        for connection in connections:
            connection.sendall(request + b"\r\n")
        sleep_until(end)
        for connection in connections:
            with suppress(BlockingIOError, ConnectionError):
                outcomes[_outcome(connection.recv(16, socket.MSG_DONTWAIT))] += 1
    return outcomes


def flood_reading(port: int, request: bytes, count: int, start: float, end: float, per_second: int) -> Counter[str]:
    """Sends `count` requests at `start`, and another for each that is answered, at up to `per_second`."""
    outcomes, buffer = Counter[str](), bytearray(1 << 20)
    unanswered: set[socket.socket] = set()
    selector = selectors.DefaultSelector()

    def send(connection: socket.socket) -> None:
        connection.sendall(request + b"Connection: close\r\n\r\n")
        selector.register(connection, selectors.EVENT_READ)
        unanswered.add(connection)
        outcomes["sent"] += 1

    def read(connection: socket.socket) -> None:
        size = 0
        with suppress(ConnectionError):
            size = connection.recv_into(buffer)
        if connection in unanswered:
            unanswered.remove(connection)
            outcomes[_outcome(bytes(buffer[: min(size, 16)]))] += 1
        if not size or buffer.find(_END_OF_BACKLOG, max(0, size - 64), size) >= 0:
            selector.unregister(connection)
            connection.close()

    connections = [_connect(port) for _ in range(count)]
    sleep_until(start)
    for connection in connections:
        send(connection)
    while (now := time.monotonic()) < end:
        while len(selector.get_map()) < count and outcomes["sent"] < count + (now - start) * per_second:
            send(_connect(port))
        for key, _ in selector.select(1 / per_second):
            assert isinstance(key.fileobj, socket.socket)
            read(key.fileobj)
    return outcomes


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def _connect(port: int, window: int | None = None) -> socket.socket:
    """A small window leaves an answer with the server, as a slow link would."""
    connection = socket.socket()
    if window:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
    connection.connect(("127.0.0.1", port))
    return connection


def _outcome(status_line: bytes) -> str:
    """`busy` is the only 503 of a server whose database is there."""
    return {b"200": "answered", b"503": "busy", b"": "dropped"}.get(status_line[9:12], "failed")
