"""The other end of a webhook, on loopback. It verifies what it gets, and can be slow, failing or down."""

import base64
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self

from standardwebhooks import Webhook

from harness.ports import free_port

SECRET = "whsec_" + base64.b64encode(b"the secret of a test's receiver").decode()


class Delivery(NamedTuple):
    id: str
    event: dict[str, Any]
    status: int


class Receiver:
    def __init__(self) -> None:
        self.port = free_port()
        self.settings: dict[str, Any] = {
            "TICTACTOE_WEBHOOK_URL": f"http://127.0.0.1:{self.port}/hook?key=hidden",
            "TICTACTOE_WEBHOOK_SECRET": SECRET,
        }
        self.status = 204
        self.awake = threading.Event()
        """While it is cleared, answers are held back."""
        self.awake.set()
        self.deliveries: list[Delivery] = []
        self._server: ThreadingHTTPServer | None = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.awake.set()
        self.stop()

    def start(self) -> Self:
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                length, status = int(self.headers.get("content-length", 1)), receiver.status
                if len(body := self.rfile.read(length)) < length:  # its sender was killed
                    return
                event = Webhook(SECRET).verify(body, dict(self.headers))
                receiver.deliveries.append(Delivery(self.headers["webhook-id"], event, status))
                receiver.awake.wait()
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.send_header("Location", "/elsewhere")
                    self.end_headers()

            def log_message(self, *_: Any, **__: Any) -> None:
                pass

        class Listener(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Listener(("127.0.0.1", self.port), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()

    def taken(self, kind: str) -> list[dict[str, Any]]:
        """The `data` of the events of this type that it answered with success, each once."""
        events = {each.id: each.event for each in list(self.deliveries) if each.status < 300}
        return [event["data"] for event in events.values() if event["type"] == kind]
