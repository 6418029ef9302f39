"""Calls a running server the way a program would."""

import json
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

# Only a failing test waits this long.
PATIENCE_SECONDS = 30
# Loading the certificate authorities is slow, and of no use on loopback.
_NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Client(httpx.Client):
    """Keeps its cookie, unless it is given a token."""

    def __init__(self, url, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(
            base_url=url, headers=headers, timeout=PATIENCE_SECONDS, trust_env=False, verify=_NO_AUTHORITIES, **options
        )

    def create(self, **setup):
        return answer(self.post("/v1/games", json=setup), 201)

    def read(self, game, part="", **query):
        return answer(self.get(path(game, part), params=query))

    def ask(self, game, action, body=None, **options):
        return self.post(path(game, action), json=body, **options)

    def do(self, game, action, body=None, status=200):
        return answer(self.ask(game, action, body), status)

    def play(self, game, *cells):
        for cell in cells:
            game = self.do(game, "moves", {"cell": cell})
        return game

    def join(self, game, seat=1, **body):
        return self.do(game, "join", {"invite": game["players"][seat]["invite"], **body})

    def accept(self, game):
        return self.do(game, f"proposals/{game['proposal']['id']}/accept")

    def me(self):
        return answer(self.get("/v1/me"))

    def listed(self, **query):
        return [game["id"] for game in answer(self.get("/v1/games", params=query))["games"]]

    def as_guest(self):
        """A seat that challenges this session."""
        return {"session_id": self.me()["id"]}

    @contextmanager
    def watch(self, game=None):
        """Without a game, all of the session's."""
        with self.stream("GET", path(game, "events") if game else "/v1/me/events") as response:
            assert response.status_code == 200, response.read()
            yield Events(response)


class Events:
    def __init__(self, response):
        self.response = response
        self.lines = response.iter_lines()

    def next(self):
        """The next event's fields, or None once the stream has ended."""
        fields = {}
        give_up = time.monotonic() + PATIENCE_SECONDS
        for line in self.lines:
            assert time.monotonic() < give_up, "Only comments came."
            name, _, value = line.partition(": ")
            if name:
                fields[name] = json.loads(value) if name == "data" else value
            elif fields:
                return fields
        return None

    def until_ready(self):
        """The games that a session's stream starts with."""
        games = []
        while (event := self.next())["event"] != "ready":
            games.append(event["data"])
        return games

    def until(self, version):
        while (game := self.next()["data"])["version"] < version:
            pass
        return game


def path(game, part=""):
    return f"/v1/games/{game['id']}/{part}".rstrip("/")


def keyed(key):
    return {"Idempotency-Key": key}


def cells(game):
    return [move["cell"] for move in game["moves"]]


def answer(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    """Holds an answer to be a short problem document, and returns it."""
    problem = answer(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["code"], problem["status"]) == (code, status), problem
    assert all(problem[field] for field in ("type", "title", "detail"))
    assert len(response.content) < 4096
    return problem


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def eventually(check):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return result
