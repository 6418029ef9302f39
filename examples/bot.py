"""A bot that accepts every challenge, and plays all its games from one stream. Put your own ideas into `choose`.

It prints its session's id, by which others challenge it. Given a tournament's link, it enters that too.
"""

import argparse
import json
import random
import sys
import time
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx

Game = dict[str, Any]


def choose(game: Game) -> int:
    return int(random.choice(game["legal_cells"]))


def choose_mark(game: Game) -> str:
    """In a swap2 opening. While `opening_stage` is `choose_or_add`, `add_two` is an answer too."""
    return str(random.choice(game["players"])["mark"])


def act(api: httpx.Client, game: Game) -> None:
    path, unchanged = f"/v1/games/{game['id']}", {"If-Match": f'"{game["version"]}"'}
    if game["status"] == "waiting":
        answer = api.post(f"{path}/join")
    elif (proposal := game["proposal"]) and proposal["action"] == "rematch":
        answer = api.post(f"{path}/proposals/{proposal['id']}/accept")
    elif proposal:
        answer = api.delete(f"{path}/proposals/{proposal['id']}")
    elif game["opening_stage"] in ("choose_or_add", "choose"):
        answer = api.post(f"{path}/opening", json={"choice": choose_mark(game)}, headers=unchanged)
    else:
        answer = api.post(f"{path}/moves", json={"cell": choose(game), "seen_version": game["version"]})
    if answer.status_code in (403, 404, 409, 422):
        print(f"Refused in game {game['id']}: {answer.json()['detail']}", file=sys.stderr)
    elif answer.status_code != 412:  # the game has changed meanwhile, and the stream is about to bring the news
        answer.raise_for_status()


def listen(api: httpx.Client) -> None:
    with api.stream("GET", "/v1/me/events") as stream:
        event = ""
        for line in stream.raise_for_status().iter_lines():
            field, _, value = line.partition(": ")
            if field == "event":
                event = value
            elif field == "data" and event == "game" and (game := json.loads(value))["needs_you"]:
                act(api, game)


def sign_in(api: httpx.Client, name: str, token_file: Path) -> None:
    if not token_file.exists():
        token = api.post("/v1/sessions", json={"name": name}).raise_for_status().json()["token"]
        token_file.touch(mode=0o600)
        token_file.write_text(token)
    api.headers["Authorization"] = f"Bearer {token_file.read_text().strip()}"
    print(api.get("/v1/me").raise_for_status().json()["id"], flush=True)


def enter(api: httpx.Client, link: str) -> None:
    parts = urlsplit(link)
    given = dict(parse_qsl(parts.query) + parse_qsl(parts.fragment))
    if not {"tournament", "invite"} <= given.keys():
        sys.exit("A tournament's link ends in ?tournament=ID#invite=CODE: copy all of it, and put it in quotes.")
    answer = api.post(f"/v1/tournaments/{given['tournament']}/entrants", json={"invite": given["invite"]})
    if answer.status_code in (403, 404, 409, 422):
        sys.exit(answer.json()["detail"])
    answer.raise_for_status()


def main(name: str, server: str | None, token_file: Path | None, tournament: str | None) -> None:
    token_file = token_file or Path(f"{name}.token")
    server = server or (tournament.partition("?")[0] if tournament else "http://localhost:8000")
    # An idle stream gets a comment every 15 s, so a longer silence is a dead connection.
    with httpx.Client(base_url=server, timeout=40) as api:
        signed_in = False
        # A stream starts with every game that needs the bot, so opening it anew makes up for any failure.
        while True:
            try:
                if not signed_in:
                    sign_in(api, name, token_file)
                    if tournament:
                        enter(api, tournament)
                    signed_in = True
                listen(api)
            except httpx.TransportError as failure:
                print(f"No answer from {server}: {failure}", file=sys.stderr)
            except httpx.HTTPStatusError as failure:
                status = failure.response.status_code
                if status == 401:
                    sys.exit(f"{server} does not know the token in {token_file}: delete that file to start anew.")
                if status < 500 and status != 429:
                    raise
                print(f"{server} answers {status}.", file=sys.stderr)
            time.sleep(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--server", help="(default: the tournament's, or else http://localhost:8000)")
    parser.add_argument("--tournament", metavar="LINK", help="the link that its organiser shares")
    parser.add_argument("--token-file", type=Path, help="where it keeps its session (default: NAME.token)")
    main(**vars(parser.parse_args()))
