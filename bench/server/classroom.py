"""A class's event on default settings: local programs and three built-in levels, from a set time, unattended."""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bench.server.harness import KINDS, fresh_database
from bench.tables import Targets
from harness.client import Client, answer
from harness.server import Server

BOT = Path(__file__).parents[2] / "examples" / "bot.py"
LEVELS = (2, 5, 10)
PATIENCE_SECONDS = 600


def main(programs: int, starts_in: int) -> None:
    with ExitStack() as stack:
        server = stack.enter_context(Server(stack.enter_context(fresh_database(KINDS[0]))))
        teacher, folder = stack.enter_context(Client(server.url)), stack.enter_context(tempfile.TemporaryDirectory())
        start = datetime.now(UTC) + timedelta(seconds=starts_in)
        terms = {"name": "Class 7b", "system": "round_robin", "starts_at": start.isoformat()}
        event = answer(teacher.post("/v1/tournaments", json=terms), 201)
        path, link = (
            f"/v1/tournaments/{event['id']}",
            f"{server.url}/?tournament={event['id']}#invite={event['invite']}",
        )
        for level in LEVELS:
            answer(teacher.post(f"{path}/entrants", json={"level": level}))
        complaints = stack.enter_context(Path(folder, "complaints").open("a+"))
        for number in range(programs):
            command = [sys.executable, str(BOT), f"Pupil {number + 1}", "--tournament", link]
            pupil = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=complaints)
            stack.enter_context(pupil)
            stack.callback(pupil.terminate)
        # The list does nothing for a tournament, as reading the tournament itself would.
        give_up = time.monotonic() + PATIENCE_SECONDS
        while answer(teacher.get("/v1/tournaments"))["tournaments"][0]["status"] != "finished":
            if time.monotonic() > give_up:
                sys.exit("It did not finish.")
            time.sleep(0.5)
        seconds, final = (datetime.now(UTC) - start).total_seconds(), answer(teacher.get(path))
        games = [teacher.read(game) for pairing in final["pairings"] for game in pairing["games"]]
        print(teacher.get(f"{path}/standings.csv").content.decode("utf-8-sig"))
        print(f"{final['entrant_count']} entrants played {len(games)} games in {seconds:.0f} s.")
        complaints.seek(0)
        targets = Targets()
        targets.at_least("the entrants", final["entrant_count"], programs + len(LEVELS))
        targets.at_most(
            "the games not played out", sum(game["end_reason"] not in ("line", "draw") for game in games), 0
        )
        targets.at_most("the programs' complaints", len(complaints.readlines()), 0)
        targets.at_most("the server's failures", server.log.count("Traceback"), 0)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=20)
    parser.add_argument("--starts-in", type=int, default=15, metavar="SECONDS")
    main(**vars(parser.parse_args()))
