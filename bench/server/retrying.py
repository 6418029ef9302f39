"""Two sessions that play on whatever happens to the servers, and keep their own account of what must be stored."""

import random
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from typing import Any

import httpx

from harness.client import PATIENCE_SECONDS, Client, answer, cells, eventually

Game = dict[str, Any]

_RETRY_SECONDS = 0.05
# What every reader sees alike.
_SHARED_FIELDS = ("version", "moves", "status", "winner")


class Session:
    def __init__(self, servers: list[Client], chance: random.Random) -> None:
        self._servers, self._chance = servers, chance
        self._authorization: dict[str, str] = {}
        session = answer(self.send("POST", "/v1/sessions"), 201)
        self.id, self._authorization = session["id"], {"Authorization": f"Bearer {session['token']}"}
        self.games: dict[str, Game] = {}
        self.record: Counter[tuple[str, str]] = Counter()
        self.tally: Counter[str] = Counter()

    def post(self, path: str, body: object = None) -> Game:
        response = self.send("POST", path, body)
        assert response.is_success, f"{path}: {response.text}"
        self.tally.update(changes=1, replayed="idempotent-replayed" in response.headers)
        return dict(response.json())

    def get(self, path: str, **query: Any) -> Any:
        return answer(self.send("GET", str(httpx.URL(path, params=query))))

    def send(self, method: str, path: str, body: object = None) -> httpx.Response:
        headers = self._authorization | {"Idempotency-Key": str(uuid.uuid4())}
        give_up = time.monotonic() + 4 * PATIENCE_SECONDS
        while time.monotonic() < give_up:
            try:
                return self._chance.choice(self._servers).request(method, path, json=body, headers=headers)
            except httpx.TransportError:
                time.sleep(_RETRY_SECONDS)
        raise TimeoutError(path)

    def count(self, game: Game, opponents: str) -> None:
        (mark,) = [player["mark"] for player in game["players"] if player["session_id"] == self.id]
        self.record[opponents, {None: "drawn", mark: "won"}.get(game["winner"], "lost")] += 1

    def listed(self) -> set[str]:
        listed: set[str] = set()
        page = {"next_cursor": ""}
        while page["next_cursor"] is not None:
            games = (page := self.get("/v1/games", limit=100, cursor=page["next_cursor"]))["games"]
            listed |= {game["id"] for game in games}
        return listed

    def audit(self) -> Counter[str]:
        """How the stored games and record differ from this session's account."""
        listed = self.listed()
        stored = [self.get(f"/v1/games/{game_id}") for game_id in listed & self.games.keys()]
        record = self.get("/v1/me")["record"]
        counted = Counter({(kind, result): count for kind in record for result, count in record[kind].items()})
        return Counter(
            missing_games=len(self.games.keys() - listed),
            extra_games=len(listed - self.games.keys()),
            changed_games=sum(
                any(game[field] != self.games[game["id"]][field] for field in _SHARED_FIELDS) for game in stored
            ),
            wrong_records=counted != self.record,
        )


class Pair:
    def __init__(self, urls: list[str], seed: int) -> None:
        self._chance = random.Random(seed)
        self._servers = [Client(url) for url in urls]
        self.sessions = [Session(self._servers, self._chance) for _ in range(2)]
        self.erased: list[str] = []
        self.events: set[tuple[str, str, int]] = set()
        """The type, the game and the version of each event that the webhook must get."""
        self.requests = self._play()

    def _play(self) -> Iterator[None]:
        """Stops after each request."""
        while True:
            self._chance.shuffle(self.sessions)
            yield from self._chance.choice([self._with_bot, self._together, self._with_one_who_leaves])()

    def _with_bot(self) -> Iterator[None]:
        """An undo is what shows a request carried out twice. After the end, it must leave the record alone."""
        you = self.sessions[0]
        game, has_ended = you.post("/v1/games", {"difficulty": "easy"}), False
        while True:
            you.games[game["id"]] = game
            if game["status"] == "finished" and not has_ended:
                has_ended = True
                you.count(game, "bots")
            yield
            if game["moves"] and self._chance.random() < 0.2:
                game = self._change(you, game, "undo")
            elif game["legal_cells"]:
                game = self._move(you, game)
            else:
                return

    def _together(self) -> Iterator[None]:
        host, guest = self.sessions
        game = host.post("/v1/games", {"players": [{}, {"session_id": guest.id}]})
        self.events.add(("game.needs_you", game["id"], 1))
        while game["status"] != "finished":
            host.games[game["id"]] = guest.games[game["id"]] = game
            yield
            mover = host if game["turn"] == "X" else guest
            if game["status"] == "waiting":
                game = self._change(guest, game, "join")
            elif self._chance.random() < 0.1:
                game = self._change(mover, game, "resign")
            elif self._chance.random() < 0.1:
                game = self._change(guest, self._change(host, game, "draw"), "draw")
                host.tally["draws"] += 1
            else:
                game = self._move(mover, game)
            kind = "game.finished" if game["status"] == "finished" else "game.needs_you"
            self.events.add((kind, game["id"], game["version"]))
        for session in self.sessions:
            session.games[game["id"]] = game
            session.count(game, "people")
        yield

    def _with_one_who_leaves(self) -> Iterator[None]:
        """Its erasure must resign the game once, even if the server that began it is killed."""
        host, guest = self.sessions[0], Session(self._servers, self._chance)
        game = host.post("/v1/games", {"players": [{}, {"session_id": guest.id}]})
        game = self._move(host, self._change(guest, game, "join"))
        assert guest.send("DELETE", "/v1/me").status_code in (204, 401)
        self.erased.append(guest.id)
        eventually(lambda: host.get(f"/v1/games/{game['id']}")["players"][1]["session_id"] is None)
        host.games[game["id"]] = game | {"version": game["version"] + 2, "status": "finished", "winner": "X"}
        host.count(host.games[game["id"]], "people")
        yield

    def _move(self, session: Session, game: Game) -> Game:
        cell = self._chance.choice(game["legal_cells"])
        after = self._change(session, game, "moves", {"cell": cell})
        assert cells(after)[: len(game["moves"]) + 1] == [*cells(game), cell], f"A move is lost: {after}"
        return after

    def _change(self, session: Session, game: Game, action: str, body: object = None) -> Game:
        after = session.post(f"/v1/games/{game['id']}/{action}", body)
        assert after["version"] == game["version"] + 1, f"A change is lost or made twice: {game} {action} {after}"
        return after
