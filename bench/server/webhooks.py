"""What a dead receiver costs: the time of a move between two sessions, and memory as events pile up."""

import argparse
import time
from statistics import median
from typing import Any

from bench.server.harness import KINDS, Wire, fresh_database, resident_mb, service
from bench.server.stock import insert_rows
from bench.tables import Targets, publish
from harness.databases import connect, query
from harness.receiver import Receiver
from harness.server import LAZY_COMMAND

DRAWN_GAME = (4, 0, 8, 2, 1, 7, 6, 3, 5)


def move_times(wire: Wire, games: int) -> list[float]:
    """Each move makes an event."""
    tokens, times = [wire.new_token(), wire.new_token()], []
    for _ in range(games):
        game = wire.call("POST", "/v1/games", tokens[0], {"players": [{}, {"kind": "guest"}]}).json()
        path = f"/v1/games/{game['id']}"
        wire.call("POST", f"{path}/join", tokens[1], {"invite": game["players"][1]["invite"]})
        for ply, cell in enumerate(DRAWN_GAME):
            times.append(wire.call("POST", f"{path}/moves", tokens[ply % 2], {"cell": cell}).ms)
    return times


def pile_up(url: str, events: int) -> None:
    """Copies of a real event, all due."""
    ((kind, data, made),) = query(url, "SELECT type, data, created_at FROM webhook_events LIMIT 1")
    rows = ((f"msg_{number}", kind, data, made, made, 0) for number in range(events))
    with connect(url) as connection:
        connection.execute("BEGIN")
        insert_rows(connection, "webhook_events (id, type, data, created_at, due_at, attempts)", rows)
        connection.execute("COMMIT")


def measure(kind: str, events: int, rounds: int, targets: Targets) -> list[object]:
    options: dict[str, Any] = {"command": LAZY_COMMAND, "wait_for": "/healthz"}
    receiver = Receiver()  # which is not started until the end
    with (
        fresh_database(kind) as plain_url,
        fresh_database(kind) as url,
        service(plain_url, **options) as plain,
        service(url, **options, **receiver.settings) as hooked,
    ):
        wires = Wire(plain.port), Wire(hooked.port)
        for wire in wires:
            move_times(wire, 30)
        before = resident_mb(hooked)
        pile_up(url, events)
        times: tuple[list[float], list[float]] = [], []
        for _ in range(rounds):
            for wire, taken in zip(wires, times, strict=True):
                taken += move_times(wire, 5)
        growth = resident_mb(hooked) - before
        with receiver:
            time.sleep(3)  # for it to find that the receiver is back
            sent = len(receiver.deliveries)
            time.sleep(3)
            rate = (len(receiver.deliveries) - sent) / 3
    without, dead = map(median, times)
    targets.at_most(f"{kind}: a move's time with a dead receiver, over that with no webhook,", dead / without, 1.2)
    targets.at_most(f"{kind}: the growth of memory, in MB,", growth, 10)
    return [kind, f"{without:.2f} ms", f"{dead:.2f} ms", f"{dead / without:.2f}", f"{growth:+.1f} MB", f"{rate:,.0f}"]


def main(databases: list[str], events: int, rounds: int) -> None:
    targets = Targets()
    header = ("database", "a move, no webhook", "dead receiver", "ratio", f"memory, {events:,} events", "sent a second")
    publish("webhooks", header, [measure(kind, events, rounds, targets) for kind in databases])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=50)
    main(**vars(parser.parse_args()))
