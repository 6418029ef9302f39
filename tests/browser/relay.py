"""A TCP relay in front of a test's server, which can drop an open stream's traffic as a dead network does."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Pipe(BaseRequestHandler):
    is_silenced = False

    def handle(self):
        browser = self.request
        with socket.create_connection(self.server.target) as service, suppress(OSError):
            while True:
                source = select.select([browser, service], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is browser and b"/events HTTP/" in data:
                    self.server.streams.append(self)
                if not self.is_silenced:
                    (service if source is browser else browser).sendall(data)


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.target = ("127.0.0.1", port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.streams = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def silence_streams(self):
        for stream in self.streams:
            stream.is_silenced = True
