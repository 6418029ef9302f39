"""What a release stored opens whole in every later one. scripts/keep_database.py adds to these databases."""

import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from harness.client import cells, keyed, refused
from harness.databases import connect, contents, query
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at

DUMPS = sorted(Path(__file__).with_name("databases").glob("*.sql"))
FIRST_RELEASE = [dump for dump in DUMPS if dump.stem.startswith("0001-every-kind")]
THIRD_RELEASE = [dump for dump in DUMPS if dump.stem.startswith("0003")]
KILLED_MIGRATION = """
import os, sys
from alembic import op
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at
create_table = op.create_table
op.create_table = lambda name, *rest, **more: os._exit(9) if name == "notices" else create_table(name, *rest, **more)
migrate(database_at(sys.argv[1]))
"""


def as_kept(answer, kept):
    """The answer without the fields that were added since."""
    if isinstance(answer, dict) and isinstance(kept, dict):
        return {field: as_kept(answer[field], kept[field]) for field in kept}
    if isinstance(answer, list) and isinstance(kept, list):
        return [as_kept(*pair) for pair in zip(answer, kept, strict=True)]
    return answer


def answers_of(dump):
    def corrected(kept):
        return without_old_tie_breaks(with_true_end_reason(kept)) if dump.stem < "0004" else kept

    return json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"), object_hook=corrected)


def without_old_tie_breaks(kept):
    """A running tournament goes on under FIDE's, which is a new version of it."""
    if kept.get("status") == "running":
        kept["version"] += 1
        for row in kept.get("standings", ()):
            del row["buchholz"], row["sonneborn_berger"]
    return kept


def with_true_end_reason(kept):
    if kept.get("end_detail") in ("aborted", "void"):
        kept["end_reason"] = "void"
    if (kept.get("end_reason"), kept.get("end_detail")) == ("resignation", "ruling"):
        kept["end_reason"] = "forfeit"
    return kept


def is_open(game):
    has_another = not game["created_by_you"] or any(p["session_id"] and not p["yours"] for p in game["players"])
    return game["needs_you"] or (has_another and game["status"] != "finished")


def empty_like(dump, request):
    if dump.stem.endswith("sqlite"):
        return f"sqlite:///{request.getfixturevalue('tmp_path_factory').mktemp('kept') / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


def restored(dump, request):
    url, text = empty_like(dump, request), dump.read_text(encoding="utf-8")
    with connect(url) as connection:
        (connection.executescript if url.startswith("sqlite") else connection.execute)(text)
    return url


def format_of(url):
    if url.startswith("sqlite"):
        questions = ["SELECT name, sql FROM sqlite_master"]
    else:
        questions = [
            "SELECT table_name, column_name, data_type, is_nullable, column_default, collation_name"
            " FROM information_schema.columns WHERE table_schema = 'public'",
            "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
            "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace",
        ]
    return {row for sql in [*questions, "SELECT * FROM alembic_version"] for row in query(url, sql)}


@pytest.fixture(
    params=[pytest.param(dump, marks=pytest.mark.slow if "postgres" in dump.stem else ()) for dump in DUMPS],
    ids=lambda dump: dump.stem,
)
def dump(request):
    return request.param


def test_a_released_migration_still_makes_the_format_that_was_kept(dump, request):
    fresh = empty_like(dump, request)
    migrate(database_at(fresh), dump.stem[:4])
    assert format_of(fresh) == format_of(restored(dump, request))


def test_a_kept_database_opens_whole_and_plays_on(dump, request, serve, client_of):
    kept = answers_of(dump)
    server, games = serve(restored(dump, request)), kept["games"]
    you, *others = clients = [client_of(server, token) for token in kept["tokens"]]

    if dump in FIRST_RELEASE:  # which kept no heartbeat, so all the time since the last move is given back
        assert you.read(games["on the clock"])["deadline"] > games["on the clock"].pop("deadline")
        del games["on the clock"]["version"], games["on the clock"]["updated_at"]
    assert as_kept({kind: you.read(game) for kind, game in games.items()}, games) == games
    assert [client.listed(limit=100) for client in clients] == kept["lists"]
    for client in clients:
        listed = client.get("/v1/games?limit=100").json()["games"]
        assert client.listed(needs_you=True) == [game["id"] for game in listed if game["needs_you"]]
        with client.watch() as events:
            assert {game["id"] for game in events.until_ready()} == {game["id"] for game in listed if is_open(game)}
    if "selves" in kept:
        assert as_kept([client.me() for client in clients], kept["selves"]) == kept["selves"]
    for client, reads in zip(clients, kept.get("reads", ()), strict=False):
        assert as_kept({route: client.get(route).json() for route in reads}, reads) == reads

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
    if "match" in games:
        again = you.post("/v1/games", json={"variant": "gravity", "level": 2}, headers=keyed("kept"))
        assert again.json()["id"] == games["keyed"]["id"]
        assert friend.do(games["challenge"], "join")["status"] == "playing"
        mover = you if games["match"]["needs_you"] else friend
        assert cells(mover.play(games["match"], 8)) == [4, 0, 8]
        assert [row["points"] for row in you.get("/v1/standings?tag=cup").json()["standings"]] == [1, 0]
        assert games["no-show"]["id"] in third.get("/v1/me/export").text, "A game that it has left is still its data."
    if "paired" in games:
        assert friend.do(games["draw offered"], "draw")["end_detail"] == "agreement"
        assert friend.do(games["swap2"], "opening", {"choice": "X"})["to_act"] == "O"
        you.do(games["paired"], "join"), friend.do(games["paired"], "join"), friend.do(games["paired"], "resign")
        assert you.get(f"/v1/tournaments/{games['paired']['tournament_id']}").json()["round"] == 2
    if "recovery" in kept:
        assert (
            client_of(server).post("/v1/sessions", json={"recovery": kept["recovery"]}).json()["id"] == you.me()["id"]
        )
    erased = [client.me()["id"] for client in clients]
    for client in clients:
        assert client.delete("/v1/me").status_code == 204
    left = {table: rows for table, rows in contents(server.database_url).items() if rows}
    assert left.keys() <= {"tournaments", "rounds", "results", "clubs"}, "Only these outlive their players."
    assert not [session_id for session_id in erased if session_id in str(left)]


@pytest.mark.parametrize("dump", FIRST_RELEASE, ids=lambda dump: dump.stem)
@pytest.mark.slow
def test_the_first_release_s_sessions_become_somebody_even_after_a_killed_migration(dump, request, serve, client_of):
    kept, url = answers_of(dump), restored(dump, request)
    before = query(url, "SELECT * FROM games")
    assert subprocess.run([sys.executable, "-c", KILLED_MIGRATION, url]).returncode == 9
    assert (query(url, "SELECT * FROM games"), query(url, "SELECT * FROM alembic_version")) == (before, [("0001",)])

    server, games = serve(url), kept["games"]
    you, friend = client_of(server), client_of(server, kept["tokens"][1])
    you.cookies.set("tictactoe_session", kept["tokens"][0])
    refused(client_of(server, you.me()["id"]).get("/v1/me"), 401, "invalid_token")
    needing_you = [games[kind]["id"] for kind in ("rematch proposed", "redo proposed", "undo proposed")]
    assert you.listed(needs_you=True) == needing_you

    for kind in ("lost", "drawn"):  # these ended before records were kept
        you.do(you.do(games[kind], "undo"), "resign")
    friend.do(games["undo proposed"], "resign")  # this one began with moves
    friend.do(games["on the clock"], "resign")
    you.do(games["undone"], "resign")
    assert you.me()["record"] == {
        "people": {"won": 1, "drawn": 0, "lost": 0},
        "bots": {"won": 0, "drawn": 0, "lost": 1},
    }


@pytest.mark.parametrize("dump", THIRD_RELEASE[-1:])
@pytest.mark.parametrize(
    "ending",
    [
        {"reason": "resignation", "seat": 1, "winner": 0, "detail": None},
        # That release's overruling left records and ratings as the first ending had made them.
        {"reason": "resignation", "seat": 0, "winner": 1, "detail": "ruling"},
        {"reason": "draw", "seat": None, "winner": None, "detail": "ruling"},
        {"reason": "draw", "seat": None, "winner": None, "detail": "void"},
    ],
)
def test_overruling_a_kept_game_takes_back_what_it_did(dump, ending, request, serve, client_of):
    kept, url = answers_of(dump), restored(dump, request)
    game, organised = kept["games"]["rated"], f"creator = '{kept['selves'][2]['id']}'"
    query(url, f"UPDATE games SET {organised}, ending = '{json.dumps(ending)}' WHERE id = '{game['id']}'")
    server = serve(url)
    winner, _, organiser = (client_of(server, token) for token in kept["tokens"])
    record = kept["selves"][0]["record"]["people"]

    organiser.do(game, "ruling", {"forfeit": "X", "overrule": True})
    assert [(each["rating"], each["deviation"], each["games"]) for each in winner.me()["ratings"]] == [(1338, 290, 1)]
    assert winner.me()["record"]["people"] == record | {"won": record["won"] - 1, "lost": record["lost"] + 1}


@pytest.mark.parametrize(
    "needed", ["wish FROM games", "hash FROM tokens", "id FROM heartbeat", "lower_bound FROM ratings"]
)
def test_a_server_of_the_last_release_finds_a_column_missing_wherever_it_would_write(database_url, needed):
    migrate(database_at(database_url), "0003")
    query(database_url, f"SELECT {needed}")
    migrate(database_at(database_url))
    with pytest.raises((sqlite3.OperationalError, psycopg.errors.UndefinedColumn)):
        query(database_url, f"SELECT {needed}")
