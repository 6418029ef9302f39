"""Players who keep a server busy and note what it acknowledged, to be held against what it has stored.

The benchmarks use this too.
"""

import random
import threading
from contextlib import contextmanager, suppress

import httpx

from harness.client import Client, cells
from harness.databases import query

# The bot always takes the lowest empty cell, so what a request in flight would store is known beforehand.
SETUP = {"size": 6, "win_length": 6, "players": [{}, {"strategy": ["first_empty"]}]}


class Load:
    def __init__(self, url, seed, players=8):
        self._url = url
        self._players = [random.Random(seed * 1000 + number) for number in range(players)]
        self._games = {}  # by id: the last answer, and the cell sent since
        self._stopping = threading.Event()
        self.acknowledged = 0
        self.errors = []

    @contextmanager
    def running(self):
        threads = [threading.Thread(target=self._play, args=[chance]) for chance in self._players]
        for thread in threads:
            thread.start()
        try:
            yield self
        finally:
            self._stopping.set()
            for thread in threads:
                thread.join()

    def _play(self, chance):
        with Client(self._url) as client, suppress(httpx.TransportError):
            game = None
            while not self._stopping.is_set():
                if game and game["legal_cells"]:
                    cell = chance.choice(game["legal_cells"])
                    self._games[game["id"]] = (game, cell)
                    response = client.ask(game, "moves", {"cell": cell})
                else:
                    client.cookies.clear()
                    response = client.post("/v1/games", json=SETUP)
                if not response.is_success:
                    self.errors.append(response.text)
                    return
                game = response.json()
                self._games[game["id"]] = (game, None)
                self.acknowledged += 1

    def damaged_games(self, *, allow_unacknowledged=True):
        """Those that are neither as last acknowledged, nor that plus the whole of the request in flight."""
        with Client(self._url) as client:
            stored = {game_id: client.get(f"/v1/games/{game_id}").json() for game_id in self._games}
        return [
            stored[game_id]
            for game_id, (game, sent) in self._games.items()
            if not _is_whole(stored[game_id], game, sent if allow_unacknowledged else None)
        ]


def _is_whole(stored, acknowledged, sent):
    if stored.get("version") == acknowledged["version"]:
        return stored["moves"] == acknowledged["moves"]
    if sent is None or stored.get("version") != acknowledged["version"] + 1:
        return False
    moved = [*cells(acknowledged), sent]
    reply = [] if stored["winner"] == "X" else [min(set(acknowledged["legal_cells"]) - {sent})]
    return cells(stored) == moved + reply


def stray_rows(database_url):
    """Each game of a load comes with a session of its own, so a row without the others is half a write."""
    games, sessions, members = (
        query(database_url, f"SELECT count(*) FROM {table}")[0][0] for table in ("games", "sessions", "memberships")
    )
    return max(games, sessions, members) - min(games, sessions, members)
