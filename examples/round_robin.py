"""A round robin between sessions such as bot.py's: each plays each other twice, once as X. Prints the standings.

The server gives each player one game at a time, and keeps the clocks. So every game ends, even if a player never comes
or stops in the middle.
"""

import argparse
import sys
import time
import uuid
from typing import Any

import httpx

COLUMNS = ("played", "won", "drawn", "lost", "points")


def call(api: httpx.Client, method: str, path: str, **options: Any) -> Any:
    """Asks until the server answers. Under its key, a change is made once, however often it is asked for."""
    key = {"Idempotency-Key": str(uuid.uuid4())}
    while True:
        try:
            answer = api.request(method, path, headers=key, **options)
        except httpx.TransportError as failure:
            print(f"No answer from {api.base_url}: {failure}", file=sys.stderr)
        else:
            if answer.is_success:
                return answer.json()
            if answer.status_code < 500 and answer.status_code != 429:
                sys.exit(answer.json()["detail"])
        time.sleep(1)


def main(sessions: list[str], server: str, size: int, seconds: int, join_seconds: int) -> None:
    with httpx.Client(base_url=server) as api:
        # A session of its own, which has no seat, and so is the organiser.
        api.headers["Authorization"] = f"Bearer {call(api, 'POST', '/v1/sessions')['token']}"
        game = {"size": size, "clock": {"seconds": seconds}, "join_seconds": join_seconds}
        terms = {"name": "Round robin", "system": "round_robin", "game": game}
        path = f"/v1/tournaments/{call(api, 'POST', '/v1/tournaments', json=terms)['id']}"
        for session in sessions:
            call(api, "POST", f"{path}/entrants", json={"session_id": session})
        call(api, "POST", f"{path}/rounds")
        while (table := call(api, "GET", path))["status"] != "finished":
            time.sleep(1)
    print(*COLUMNS, "name", sep="\t")
    for entrant in table["standings"]:
        print(*(f"{entrant[column]:g}" for column in COLUMNS), entrant["name"] or entrant["session_id"], sep="\t")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sessions", nargs="+", metavar="ID", help="each player's session id")
    parser.add_argument("--server", default="http://localhost:8000")
    parser.add_argument("--size", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=60, help="each player's time for a game")
    parser.add_argument("--join-seconds", type=int, default=30, help="the time to join, and for a first move")
    arguments = parser.parse_args()
    if not 2 <= len(set(arguments.sessions)) == len(arguments.sessions):
        parser.error("name two or more sessions, each once")
    main(**vars(arguments))
