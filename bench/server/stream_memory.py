"""One process's memory with 5,000 event streams: on a game each, on one game, and of a session each."""

import argparse
from collections.abc import Callable

from bench.server.harness import Wire, allow_many_files, fresh_database, resident_mb, service

SETUP = {"size": 15, "players": [{}, {"kind": "guest"}]}

# For each stream, its address, its token, and the last thing that it starts with.
Wanted = list[tuple[str, str, bytes]]


def on_a_game_each(wire: Wire, count: int) -> Wanted:
    games = (wire.call("POST", "/v1/games", body=SETUP).json() for _ in range(count))
    return [(f"/v1/games/{game['id']}/events", game["token"], b"event: game") for game in games]


def on_one_game(wire: Wire, count: int) -> Wanted:
    return on_a_game_each(wire, 1) * count


def of_a_session_each(wire: Wire, count: int) -> Wanted:
    """Each session has a challenge to answer."""
    sessions = [wire.call("POST", "/v1/sessions").json() for _ in range(count)]
    for session in sessions:
        wire.call("POST", "/v1/games", body=SETUP | {"players": [{}, {"session_id": session["id"]}]})
    return [("/v1/me/events", session["token"], b"event: ready") for session in sessions]


def measure(prepare: Callable[[Wire, int], Wanted], count: int) -> None:
    with fresh_database("sqlite") as url, service(url) as server:
        wire = Wire(server.port)
        wire.call("POST", "/v1/engine/move", body={"size": 15, "moves": [112, 113]})
        wanted = prepare(wire, count)
        before = resident_mb(server)
        streams = [Wire(server.port) for _ in wanted]
        for stream, (path, token, until) in zip(streams, wanted, strict=True):
            stream.call("GET", path, token, until=until)
        after = resident_mb(server)
    for stream in streams:
        stream.close()
    name, each = prepare.__name__.replace("_", " "), (after - before) * 1000 / count
    print(f"| {name} | {before:.0f} MB | {after:.0f} MB | {after / before:.2f} | {each:.0f} kB |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=5000)
    streams = parser.parse_args().streams
    allow_many_files()
    print(f"| streams | with none | with {streams:,} | ratio | each |")
    for prepare in (on_a_game_each, on_one_game, of_a_session_each):
        measure(prepare, streams)
