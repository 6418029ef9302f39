"""The processor time that a PNG takes, in the server and its children together."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

import psutil

from bench.server.harness import Wire, fresh_database, service

_BOARDS: dict[str, dict[str, object]] = {
    "3×3": {"size": 3},
    "Connect Four": {"variant": "gravity"},
    "15×15": {"size": 15},
}
_MOST_OF_THE_OTHER = 0.25


def seconds_used(server: psutil.Process) -> float:
    """A child that has ended is counted in its parent's times."""
    return float(sum(sum(process.cpu_times()[:4]) for process in (server, *server.children())))


def measure(pictures: int, checkout: Path) -> dict[str, float]:
    """Milliseconds for each kind of board. Every picture is another, so none comes from the cache."""
    command = [sys.executable, "-P", "-m", "service.cli"]
    with (
        fresh_database("sqlite") as url,
        service(url, command=command, PYTHONPATH=checkout) as server,
        closing(Wire(server.port)) as wire,
    ):

        def new_picture(board: dict[str, object], number: int) -> str:
            players = [{"mark": "X"}, {"mark": "O", "name": f"Bo {number}"}]
            game = wire.call("POST", "/v1/games", body=board | {"players": players, "moves": "a1 b1 c1 a2 b2"}).json()
            return f"/v1/games/{game['id']}/board.png"

        process, spent = psutil.Process(server.process.pid), {}
        wire.call("GET", new_picture({}, pictures))  # starts the painter
        for name, board in _BOARDS.items():
            paths = [new_picture(board, number) for number in range(pictures)]
            before = seconds_used(process)
            for path in paths:
                wire.call("GET", path)
            spent[name] = (seconds_used(process) - before) * 1000 / pictures
        return spent


def main(pictures: int, against: Path | None) -> None:
    ours = measure(pictures, Path(__file__).parents[2])
    theirs = measure(pictures, against) if against else {}
    for name, ms in ours.items():
        print(f"{name}: {ms:.1f} ms" + (f", {ms / theirs[name]:.2f} of {theirs[name]:.1f} ms" if theirs else ""))
    if any(ours[name] > _MOST_OF_THE_OTHER * ms for name, ms in theirs.items()):
        sys.exit(f"A PNG took more than {_MOST_OF_THE_OTHER} of the other checkout's time.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=30, help="of each board")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="one that starts an interpreter for each PNG")
    main(**vars(parser.parse_args()))
