"""What a release stored opens whole in every later one. scripts/keep_database.py adds to these databases."""

import json
from pathlib import Path

import pytest

from tests.support.client import cells
from tests.support.databases import connect

DUMPS = sorted(Path(__file__).with_name("databases").glob("*.sql"))


def as_kept(answer, kept):
    """The answer without the fields that were added since."""
    if isinstance(answer, dict) and isinstance(kept, dict):
        return {field: as_kept(answer[field], kept[field]) for field in kept}
    if isinstance(answer, list) and isinstance(kept, list):
        return [as_kept(*pair) for pair in zip(answer, kept, strict=True)]
    return answer


def restored(dump, request):
    on_sqlite = dump.stem.endswith("sqlite")
    url = request.getfixturevalue("sqlite_url") if on_sqlite else request.getfixturevalue("postgres").new_database()
    with connect(url) as connection:
        (connection.executescript if on_sqlite else connection.execute)(dump.read_text(encoding="utf-8"))
    return url


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_kept_database_opens_whole_and_plays_on(dump, request, serve, client_of):
    kept = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    server, games = serve(restored(dump, request)), kept["games"]
    you, *others = clients = [client_of(server, token) for token in kept["tokens"]]

    assert as_kept({kind: you.read(game) for kind, game in games.items()}, games) == games
    assert [[game["id"] for game in client.get("/v1/games").json()["games"]] for client in clients] == kept["lists"]

    assert cells(you.do(games["undone"], "redo")) == [0, 4, 1, 2]
    assert you.do(games["resigned"], "rematch") == you.read(games["rematch"])
    assert you.create()["id"] == you.get("/v1/games").json()["games"][0]["id"]
    if others:
        friend, third = others
        assert third.join(games["waiting"], 2)["status"] == "playing"
        assert cells(friend.accept(games["undo proposed"])) == []
        assert cells(friend.accept(games["redo proposed"])) == [4]
        assert you.accept(games["rematch proposed"])["rematch_id"]
        assert cells(friend.play(games["on the clock"], 0)) == [4, 0]
