"""What a session's own routes cost with many finished games in it, against 100. Five more games wait for it."""

import argparse
from collections import defaultdict
from contextlib import ExitStack, closing
from statistics import median
from typing import Any

from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.server.stock import multiply, token_of
from bench.tables import Targets, publish

FEW = 100
WAITING = 5
REQUESTS = 100
MOST_RATIO = 1.5


def challenge(wire: Wire, token: str, session: str) -> Any:
    return wire.call("POST", "/v1/games", token, {"players": [{}, {"session_id": session}]}).json()


def start(stack: ExitStack, kind: str, finished: int) -> tuple[int, str]:
    """A server's port, and the token of a session that has played that many games with another."""
    url = stack.enter_context(fresh_database(kind))
    server = stack.enter_context(service(url))
    wire = Wire(server.port)
    original = wire.call("POST", "/v1/sessions").json()
    game = challenge(wire, wire.new_token(), original["id"])
    for action in ("join", "resign"):
        wire.call("POST", f"/v1/games/{game['id']}/{action}", original["token"])
    multiply(url, finished, lambda _: 0)
    token = token_of(original["id"], 0)
    assert len(wire.call("GET", "/v1/games?status=finished&limit=100", token).json()["games"]) == 100
    for _ in range(WAITING):
        challenge(wire, wire.new_token(), wire.call("GET", "/v1/me", token).json()["id"])
    return server.port, token


def times_of(port: int, token: str) -> dict[str, float]:
    with closing(Wire(port)) as wire:
        wire.call("GET", "/healthz")  # so that no time includes the connection's start
        me = wire.call("GET", "/v1/me", token)
        listed = wire.call("GET", "/v1/games?needs_you=true", token)
        stream = wire.call("GET", "/v1/me/events", token, until=b"event: ready")
    assert me.json()["needs_you"] == len(listed.json()["games"]) == stream.body.count(b"event: game") == WAITING
    return {"/v1/me": me.ms, "needs_you=true": listed.ms, "a stream, until ready": stream.ms}


def measure(kind: str, many: int, targets: Targets) -> list[str]:
    times: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        servers = {count: start(stack, kind, count) for count in (FEW, many)}
        for count in (FEW, many) * REQUESTS:
            for request, ms in times_of(*servers[count]).items():
                times[request][count].append(ms)
    row = [kind]
    for request, by_count in times.items():
        few_ms, many_ms = median(by_count[FEW]), median(by_count[many])
        row.append(f"{many_ms / few_ms:.2f} ({many_ms:.1f} ms)")
        targets.at_most(f"{kind}: the ratio of {request}", many_ms / few_ms, MOST_RATIO)
    return row


def main(games: int) -> None:
    targets = Targets()
    header = (f"{games:,} finished games ÷ {FEW}", "`/v1/me`", "`needs_you=true`", "`/v1/me/events`, until `ready`")
    publish("veteran", header, [measure(kind, games, targets) for kind in KINDS])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    main(**vars(parser.parse_args()))
