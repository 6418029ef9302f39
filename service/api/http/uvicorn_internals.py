"""All that depends on uvicorn's inner parts, and so pins its minor version. It has no setting for any of this.

Its own protocol drops the body of a request that offers HTTP/2, takes headers of any size, and waits for ever for a
request to end. Here those limits are 64 KiB and 30 s. Its supervisor has no hook for a worker's death.
"""

import asyncio
import sys
from typing import cast

import httptools
from prometheus_client.multiprocess import mark_process_dead
from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

from service.api.http.hang_up import END_STREAM, STOP_SERVING
from service.api.logs import ThrottledWarning

LARGEST_HEAD = 64 * 1024
ARRIVAL_SECONDS = 30.0
LAST_ARRIVAL_SECONDS = 3.0
"""How long a request that is still arriving can hold up a shutdown."""

_STREAM_GRACE_SECONDS = 1.0
_CROWDED = ThrottledWarning("connections are being refused: raise the limit on open files")


class HttpProtocol(HttpToolsProtocol):
    most_connections = sys.maxsize

    _head_bytes = 0
    """How much has come of headers, or of a chunked body's trailers, that are still unfinished."""
    _arrived_whole = False
    _arrival_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_arrival()
        if len(self.connections) > self.most_connections:
            _CROWDED.log(most=self.most_connections)
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_arrival()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._arrived_whole = False
        self._head_bytes += len(data)
        try:
            while data_again := self._parse(data):
                data = data_again
        except httptools.HttpParserError:
            self.send_400_response("This is not a valid HTTP request.")
            return
        if not self._arrived_whole:
            self._await_arrival()
        if self._head_bytes > LARGEST_HEAD:
            self.send_400_response("The request's address and headers are too long.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._arrived_whole = False

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if not self.parser.should_upgrade():
            self._arrived_whole = True
            self._stop_awaiting_arrival()
            super().on_message_complete()

    def _await_arrival(self) -> None:
        """Uvicorn would keep a connection for ever whose request never ends."""
        self._arrival_timer = self._arrival_timer or self.loop.call_later(ARRIVAL_SECONDS, self.transport.close)

    def _stop_awaiting_arrival(self) -> None:
        if self._arrival_timer:
            self._arrival_timer.cancel()
            self._arrival_timer = None

    def _parse(self, data: bytes) -> bytes | None:
        """Returns a request that has to be parsed again, now without its Upgrade header.

        Java's HttpClient and `curl --http2` offer to upgrade to HTTP/2, and the parser then skips the body.
        """
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            method, version = self.parser.get_method(), self.parser.get_http_version().encode()
            if method == b"CONNECT":
                raise httptools.HttpParserError from None
            headers = b"".join(b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade")
            self.parser = httptools.HttpRequestParser(self)
            return b"%s %s HTTP/%s\r\n%s\r\n%s" % (method, self.url, version, headers, data[upgrade.args[0] :])
        return None

    def shutdown(self) -> None:
        super().shutdown()
        self.app_state[STOP_SERVING]()
        if self._arrival_timer:
            self._stop_awaiting_arrival()
            self._arrival_timer = self.loop.call_later(LAST_ARRIVAL_SECONDS, self.transport.close)
        if self.cycle and self.cycle.scope["path"].endswith("/events"):
            if end_stream := cast(Scope, self.cycle.scope).get(END_STREAM):
                end_stream()
            # That is enough unless its reader has stopped reading.
            self.loop.call_later(_STREAM_GRACE_SECONDS, self.transport.abort)


class Supervisor(Multiprocess):
    """Takes a dead worker's gauges out of the metrics."""

    def keep_subprocess_alive(self) -> None:
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
