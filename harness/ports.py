"""Loopback ports for servers that take seconds to start, while other processes look for ports too."""

import atexit
import random
import socket
from collections import deque

_PORTS = range(12_000, 32_000)
"""Below those that the system hands out."""
_MOST_CLAIMS = 64
_claims: deque[socket.socket] = deque()


def free_port() -> int:
    """A TCP port. Holding the UDP port of the same number keeps other callers off it until its server is up."""
    while True:
        address, claim = ("127.0.0.1", random.SystemRandom().choice(_PORTS)), socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(address)
            socket.create_server(address).close()
        except OSError:
            claim.close()
            continue
        _claims.append(claim)
        _release_claims(keep=_MOST_CLAIMS)
        return address[1]


@atexit.register
def _release_claims(keep: int = 0) -> None:
    while len(_claims) > keep:
        _claims.popleft().close()
