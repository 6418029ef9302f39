"""Adds a database in today's format to tests/promises/databases, with the answers that it must go on giving.

    uv run python -m scripts.keep_database NAME [--postgres] [--one-session]

Run it when a migration lands. The files that are there stand for what users have stored, and never change.
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness.client import Client, eventually, keyed
from harness.databases import connect, query
from harness.postgres import Cluster, find_programs
from harness.server import Server

FOLDER = Path(__file__).parent.parent / "tests/promises/databases"
YEAR_2999_MS = 32_472_144_000_000
GUEST = {"kind": "guest"}

Kinds = Iterator[tuple[str, dict[str, Any]]]


def games_of_one_session(you: Client) -> Kinds:
    yield "undone", you.do(you.play(you.create(seed=1), 0, 1), "undo")
    yield "lost", you.play(you.create(), 0, 1, 3)
    yield "drawn", you.create(players=[{}, {}], moves=[0, 4, 8, 1, 7, 6, 2, 5, 3])
    yield "reset", you.do(you.create(mark="O", difficulty="easy"), "reset")
    yield "final moves", you.play(you.create(size=15, difficulty="hard", allow_undo=False, think_ms=50), 112)
    odd_players = [{"mark": "🐱", "name": 'O\'Neil "%s"'}, {"difficulty": "medium"}, {"strategy": ["fork", "random"]}]
    yield "three players", you.play(you.create(rows=4, columns=7, win_length=3, players=odd_players), 0)
    yield "bots alone", you.do(you.create(players=[{"strategy": ["center", "first_empty"]}, {"kind": "bot"}]), "step")
    resigned = you.do(you.create(), "resign")
    yield "resigned", resigned
    yield "rematch", you.do(resigned, "rematch", status=201)


def shared_games(you: Client, friend: Client, third: Client) -> Kinds:
    def shared(**setup: object) -> Any:
        return friend.join(you.create(players=[{"name": "Ada"}, GUEST], **setup), name="Bo")

    yield "waiting", friend.join(you.create(size=5, players=[{}, GUEST, GUEST]))
    organised = you.create(players=[GUEST, GUEST])
    friend.join(organised, 0)
    yield "organised", third.join(organised, 1)
    yield "undo proposed", you.do(shared(moves=[4, 0]), "undo", status=202)
    yield "redo proposed", you.do(friend.accept(you.do(shared(moves=[4]), "undo", status=202)), "redo", status=202)
    yield "rematch proposed", friend.do(friend.do(shared(), "resign"), "rematch", status=202)
    yield "on the clock", you.play(shared(move_seconds=3600), 4)
    timed_out = shared(move_seconds=1)
    eventually(lambda: you.read(timed_out)["end_reason"])
    yield "timed out", timed_out


def competition_games(you: Client, friend: Client, third: Client) -> Kinds:
    you.patch("/v1/me", json={"name": "Ada"})
    friend.post("/v1/sessions", json={"name": "Bo", "link": friend.post("/v1/me/links").json()["link"]})
    pairing = [friend.as_guest(), third.as_guest()]
    yield "keyed", you.post("/v1/games", json={"variant": "gravity", "level": 2}, headers=keyed("kept")).json()
    yield "challenge", you.create(players=[{}, friend.as_guest()], join_seconds=600, allow_hints=False)
    yield "ruled", you.do(you.create(players=pairing, tag="cup"), "ruling", {"forfeit": "O"})
    no_show = you.create(players=pairing, tag="cup", join_seconds=1)
    eventually(lambda: you.read(no_show)["end_detail"])
    third.ask(no_show, "leave")
    yield "no-show", no_show
    match = you.post("/v1/matches").json()
    first, second = (you, friend) if friend.post("/v1/matches").json()["players"][1]["yours"] else (friend, you)
    yield "match", second.play(first.play(match, 4), 0)


def rated_games_and_tournaments(you: Client, friend: Client, third: Client) -> Kinds:
    def shared(**setup: object) -> Any:
        return friend.join(you.create(players=[{}, GUEST], **setup))

    yield "draw offered", you.do(shared(), "draw", status=202)
    yield "aborted", you.do(shared(), "abort")
    yield "rated", friend.do(friend.play(you.play(shared(rated=True, move_seconds=600, pool="kept"), 4), 0), "resign")
    yield "swap2", you.play(shared(size=15, opening="swap2"), 112, 113, 127)
    terms = {"name": "Kept", "system": "swiss", "rounds": 3}
    route = f"/v1/tournaments/{you.post('/v1/tournaments', json=terms).json()['id']}"
    for entrant in (you, friend, third):
        you.post(f"{route}/entrants", json=entrant.as_guest())
    (first,) = you.post(f"{route}/rounds").json()["pairings"][0]["games"]
    friend.do(first, "join")
    yield "left", you.do(you.do(first, "join"), "resign")
    you.ask(first, "leave")
    yield "paired", you.get(route).json()["pairings"][0]["games"][1]
    third.put(f"/v1/me/blocks/{you.me()['id']}")
    friend.patch("/v1/me", json={"challenges": "nobody"})


def new_games_and_study(you: Client, friend: Client, _: Client) -> Kinds:
    yield "ultimate", you.create(variant="ultimate", players=[{}, {}], moves=[40, 30, 10])
    yield "vanishing", you.create(variant="vanishing", players=[{}, {}], moves=[0, 1, 2, 3, 5, 8, 7])
    record = "(;GM[4]SZ[15]DT[2019-05-04]EV[City Open];B[hh]C[Usual](;W[ii])(;W[hi]C[Closer]))"
    yield "imported", you.post("/v1/games/import", content=record).json()
    club = you.post("/v1/clubs", json={"name": "Kept"}).json()
    friend.post(f"/v1/clubs/{club['id']}/members", json={"invite": club["invite"], "name": "Bo"})
    game = friend.join(you.create(players=[{}, GUEST], rated=True, move_seconds=600, pool=club["pool"]))
    yield "in a club", friend.do(friend.play(you.play(game, 4), 0), "resign")


def dump(url: str) -> list[str]:
    if url.startswith("sqlite"):
        with connect(url) as database:
            return list(database.iterdump())
    text = subprocess.check_output([(find_programs() or Path()) / "pg_dump", "--inserts", "--no-owner", url], text=True)
    return [line for line in text.splitlines() if line and not line.startswith(("--", "\\"))]


def keep(name: str, postgres: bool, one_session: bool) -> None:
    with ExitStack() as stack:
        if postgres:
            url = stack.enter_context(Cluster(find_programs())).new_database()
        else:
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
        server = stack.enter_context(Server(url))
        nobody = stack.enter_context(Client(server.url))
        tokens = [nobody.post("/v1/sessions").json()["token"] for _ in range(1 if one_session else 3)]
        you, *others = clients = [stack.enter_context(Client(server.url, token)) for token in tokens]
        games = dict(games_of_one_session(you))
        if others:
            for more in (shared_games, competition_games, rated_games_and_tournaments, new_games_and_study):
                games |= dict(more(you, *others))
        # Time stands still for it: nothing is due, and the years until it is opened are no outage.
        query(url, f"UPDATE games SET deadline = {YEAR_2999_MS} WHERE deadline IS NOT NULL")
        query(url, f"UPDATE request_keys SET expires_at = {YEAR_2999_MS}")
        query(url, f"UPDATE heartbeat SET beat_at = {YEAR_2999_MS}")
        query(url, f"UPDATE ratings SET idle_at = {YEAR_2999_MS}")
        routes = ["/v1/tournaments", "/v1/leaderboard?pool=kept", "/v1/me/blocks"]
        routes += [f"/v1/tournaments/{each['id']}" for each in you.get("/v1/tournaments").json()["tournaments"]]
        if others:
            routes += ["/v1/clubs", f"/v1/games/{games['imported']['id']}/notes"]
        lists = [client.listed(limit=100) for client in clients]
        answers = {
            "tokens": tokens,
            "recovery": you.post("/v1/me/recovery").json()["recovery"],
            "lists": lists,
            "selves": [client.me() for client in clients],
            "reads": [{route: client.get(route).json() for route in routes} for client in clients],
            "games": {kind: you.read(game) for kind, game in games.items()},
        }
        stem = f"{name}.{'postgres' if postgres else 'sqlite'}"
        with (FOLDER / f"{stem}.sql").open("x", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in dump(url))
        (FOLDER / f"{stem}.json").write_text(f"{json.dumps(answers, ensure_ascii=False)}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="starts with the number of the newest migration")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--one-session", action="store_true", help="leave out games with guests")
    keep(**vars(parser.parse_args()))
