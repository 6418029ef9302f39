"""Five sessions that play one rated Swiss after another, whatever happens to the servers."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bench.server.retrying import Session
from harness.client import Client

ROUNDS = 3
TERMS = {"name": "Cup", "system": "swiss", "rounds": ROUNDS, "game": {"rated": True, "clock": {"seconds": 3600}}}


class Club:
    def __init__(self, urls: list[str], seed: int) -> None:
        self._chance = random.Random(seed)
        servers = [Client(url) for url in urls]
        self._organiser, *entrants = self.sessions = [Session(servers, self._chance) for _ in range(6)]
        self._entrants = {session.id: session for session in entrants}
        self._paths: list[str] = []
        self._changes: Counter[str] = Counter()
        self.requests = self._play()

    def _play(self) -> Iterator[None]:
        organiser = self._organiser
        while True:
            path = f"/v1/tournaments/{organiser.post('/v1/tournaments', TERMS)['id']}"
            self._paths.append(path)
            for session in self._entrants:
                organiser.post(f"{path}/entrants", {"session_id": session})
            tournament = organiser.post(f"{path}/rounds")
            while tournament["status"] != "finished":
                for game in _games(tournament):
                    if game["scores"] is None:
                        yield from self._play_game(f"/v1/games/{game['id']}")
                tournament = organiser.get(path)

    def _play_game(self, path: str) -> Iterator[None]:
        players = [self._entrants[player["session_id"]] for player in self._organiser.get(path)["players"]]
        for player in players:
            player.post(f"{path}/join")
        for cell, player in enumerate(players):
            player.post(f"{path}/moves", {"cell": cell})
        game = self._chance.choice(players).post(f"{path}/resign")
        for player, seat in zip(players, game["players"], strict=True):
            player.count(game, "people")
            self._changes[player.id] += seat["rating"]["change"]
        yield

    def audit(self) -> Counter[str]:
        """Each round must have been started once, and each game rated and scored once."""
        tournaments, faults = list(map(self._organiser.get, self._paths)), Counter[str]()
        paired = {game["id"] for tournament in tournaments for game in _games(tournament)}
        faults["unpaired_games"] = len(paired ^ self._organiser.listed())
        for tournament in tournaments:
            seats = Counter(
                (each["round"], each[side]) for each in tournament["pairings"] for side in ("first", "second")
            )
            faults["wrong_rounds"] += set(seats.values()) != {1} or len(seats) != 6 * tournament["round"]
        for session in self._entrants.values():
            rated = [(each["rating"], each["games"]) for each in session.get("/v1/me")["ratings"]] or [(1500, 0)]
            faults["wrong_ratings"] += rated != [(1500 + self._changes[session.id], session.record.total())]
            rows = [row for each in tournaments for row in each["standings"] if row["session_id"] == session.id]
            faults["wrong_tables"] += any(
                sum(row[result] for row in rows) != session.record["people", result] for result in ("won", "lost")
            )
        self._organiser.tally["rounds"] = sum(tournament["round"] for tournament in tournaments)
        return faults


def _games(tournament: Any) -> list[Any]:
    return [game for pairing in tournament["pairings"] for game in pairing["games"]]
