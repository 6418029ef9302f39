"""Calls a running server the way a program would."""

import json
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx

# Only a failing test waits this long.
PATIENCE_SECONDS = 30
# Loading the certificate authorities is slow, and of no use on loopback.
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

Json = dict[str, Any]
Result = TypeVar("Result")


class Client(httpx.Client):
    """Keeps its cookie, unless it is given a token."""

    def __init__(self, url: str, token: str | None = None, **options: Any) -> None:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        options.setdefault("timeout", PATIENCE_SECONDS)
        super().__init__(base_url=url, headers=headers, trust_env=False, verify=NO_AUTHORITIES, **options)

    def create(self, **setup: object) -> Json:
        return answer(self.post("/v1/games", json=setup), 201)

    def read(self, game: Json, part: str = "", **query: Any) -> Json:
        return answer(self.get(path(game, part), params=query))

    def ask(self, game: Json, action: str, body: object = None, **options: Any) -> httpx.Response:
        return self.post(path(game, action), json=body, **options)

    def do(self, game: Json, action: str, body: object = None, status: int = 200) -> Json:
        return answer(self.ask(game, action, body), status)

    def play(self, game: Json, *cells: int) -> Json:
        for cell in cells:
            game = self.do(game, "moves", {"cell": cell})
        return game

    def join(self, game: Json, seat: int = 1, **body: object) -> Json:
        return self.do(game, "join", {"invite": game["players"][seat]["invite"], **body})

    def accept(self, game: Json) -> Json:
        return self.do(game, f"proposals/{game['proposal']['id']}/accept")

    def me(self) -> Json:
        return answer(self.get("/v1/me"))

    def listed(self, **query: Any) -> list[str]:
        return [game["id"] for game in answer(self.get("/v1/games", params=query))["games"]]

    def as_guest(self) -> Json:
        """A seat that challenges this session."""
        return {"session_id": self.me()["id"]}

    @contextmanager
    def watch(self, game: Json | None = None) -> Iterator["Events"]:
        """Without a game, all of the session's."""
        with self.stream("GET", path(game, "events") if game else "/v1/me/events") as response:
            assert response.status_code == 200, response.read()
            yield Events(response)


class Events:
    def __init__(self, response: httpx.Response) -> None:
        self.response = response
        self.lines = response.iter_lines()

    def next(self) -> Json | None:
        """The next event's fields, or None once the stream has ended."""
        fields: Json = {}
        give_up = time.monotonic() + PATIENCE_SECONDS
        for line in self.lines:
            assert time.monotonic() < give_up, "Only comments came."
            name, _, value = line.partition(": ")
            if name:
                fields[name] = json.loads(value) if name == "data" else value
            elif fields:
                return fields
        return None

    def until_ready(self) -> list[Json]:
        """The games that a session's stream starts with."""
        games = []
        while (event := self._expected())["event"] != "ready":
            games.append(event["data"])
        return games

    def until(self, version: int) -> Json:
        game: Json
        while (game := self._expected()["data"])["version"] < version:
            pass
        return game

    def _expected(self) -> Json:
        event = self.next()
        assert event, "The stream has ended."
        return event


def path(game: Json, part: str = "") -> str:
    return f"/v1/games/{game['id']}/{part}".rstrip("/")


def keyed(key: str) -> dict[str, str]:
    return {"Idempotency-Key": key}


def cells(game: Json) -> list[int]:
    return [move["cell"] for move in game["moves"]]


def answer(response: httpx.Response, status: int = 200) -> Json:
    assert response.status_code == status, response.text
    body: Json = response.json()
    return body


def refused(response: httpx.Response, status: int, code: str) -> Json:
    """Holds an answer to be a short problem document, and returns it."""
    problem = answer(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["code"], problem["status"]) == (code, status), problem
    assert all(problem[field] for field in ("type", "title", "detail"))
    assert len(response.content) < 4096
    return problem


def at_once(*calls: Callable[[], Result]) -> list[Result]:
    start = threading.Barrier(len(calls))

    def run(call: Callable[[], Result]) -> Result:
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def eventually(check: Callable[[], Result]) -> Result:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return result
