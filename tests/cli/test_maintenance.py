import os
import subprocess
from pathlib import Path

import pytest

from harness.client import answer, eventually, path, refused
from harness.databases import contents, query
from harness.server import COMMAND, environment, failure_of, run
from tests.support.load import Load, stray_rows

DAY_MS = 24 * 60 * 60 * 1000
TOURNAMENT = {"name": "Cup", "system": "round_robin", "game": {"clock": {"seconds": 60}}}


def test_a_backup_under_load_is_whole_and_can_be_served(serve, client_of, sqlite_url, tmp_path):
    server, copy = serve(sqlite_url, TICTACTOE_RATE_LIMIT="off"), tmp_path / "copy.db"
    you = client_of(server)
    game = you.play(you.create(), 4)
    with Load(server.url, seed=0, players=3).running() as load:
        eventually(lambda: load.acknowledged > 50)
        done = run("backup", copy, TICTACTOE_DATABASE_URL=sqlite_url)
    assert (done.returncode, load.errors) == (0, [])
    copy_url = f"sqlite:///{copy}"
    assert (query(copy_url, "PRAGMA integrity_check"), stray_rows(copy_url)) == ([("ok",)], 0)
    assert client_of(serve(copy_url), you.cookies["tictactoe_session"]).read(game) == game


def test_a_backup_replaces_a_file_only_by_force_and_never_the_database(plain_server, tmp_path):
    def backup(*arguments):
        return run("backup", *arguments, TICTACTOE_DATABASE_URL=plain_server.database_url)

    file = tmp_path / "notes"
    file.write_text("precious")
    assert "--force" in failure_of(backup(file))
    assert file.read_text() == "precious"
    assert backup(file, "--force").returncode == 0
    assert file.read_bytes().startswith(b"SQLite")
    assert "itself" in failure_of(backup(plain_server.database_url.removeprefix("sqlite:///"), "--force"))


def test_upkeep_does_not_invent_a_database(tmp_path):
    assert "no database" in failure_of(run("backup", "copy.db", cwd=tmp_path))
    assert "no database" in failure_of(run("prune", "--older-than-days", 1, cwd=tmp_path))
    assert not list(tmp_path.iterdir())


def test_postgres_is_pointed_to_its_own_backup_tool(postgres, tmp_path):
    assert "pg_dump" in failure_of(run("backup", tmp_path / "copy", TICTACTOE_DATABASE_URL=postgres.new_database()))


def test_prune_removes_old_games_and_old_sessions_that_have_none(serve, client_of, database_url):
    server = serve(database_url)
    gone, active, idle = (client_of(server) for _ in range(3))
    old, touched = gone.create(), active.create()
    for table, column in [("games", "created_at"), ("games", "updated_at"), ("sessions", "created_at")]:
        query(database_url, f"UPDATE {table} SET {column} = {column} - {31 * DAY_MS}")
    touched = active.play(touched, 4)
    new_token = idle.post("/v1/sessions").json()["token"]

    with idle.watch(old) as events:
        events.next()
        done = run("prune", "--older-than-days", 30, TICTACTOE_DATABASE_URL=database_url)
        assert events.next()["event"] == "deleted"
    assert done.stdout == "Removed 1 game and 1 session.\n"
    refused(idle.get(path(old)), 404, "game_not_found")
    refused(client_of(server, old["token"]).get("/v1/games"), 401, "invalid_token")
    assert active.read(touched) == touched
    assert client_of(server, new_token).get("/v1/games").is_success
    assert len(contents(database_url)["memberships"]) == 1


def test_prune_keeps_a_name_and_a_record_and_takes_a_session_s_devices_with_it(serve, client_of, database_url):
    server = serve(database_url)
    winner, named, nobody = (client_of(server) for _ in range(3))
    winner.play(winner.create(players=[{}, {"strategy": ["first_empty"]}]), 3, 4, 5)
    named.create()
    answer(named.patch("/v1/me", json={"name": "Ada"}))
    nobody.create()
    answer(nobody.post("/v1/me/links"), 201)
    answer(nobody.post("/v1/games", headers={"Idempotency-Key": "once"}), 201)
    before = [answer(client.get("/v1/me")) for client in (winner, named)]
    assert before[0]["record"]["bots"]["won"] == 1

    done = run("prune", "--older-than-days", 0, TICTACTOE_DATABASE_URL=database_url)
    assert done.stdout == "Removed 4 games and 1 session.\n"
    assert [answer(client.get("/v1/me")) for client in (winner, named)] == before
    assert {table: len(rows) for table, rows in contents(database_url).items() if rows} == {"sessions": 2, "tokens": 2}


def test_only_its_owner_may_read_a_database_a_backup_or_a_copy(serve, sqlite_url, tmp_path):
    serve(sqlite_url)
    (folder := tmp_path / "copies").mkdir()
    (folder / "replaced.db").touch(0o644)
    for command in (["backup", "new.db"], ["backup", "replaced.db", "--force"], ["copy", "sqlite:///copy.db"]):
        assert run(*command, cwd=folder, TICTACTOE_DATABASE_URL=sqlite_url).returncode == 0
    live = sqlite_url.removeprefix("sqlite:///")
    assert {Path(file).stat().st_mode & 0o777 for file in [*folder.iterdir(), live, f"{live}-wal"]} == {0o600}


def test_a_dry_run_foresees_what_prune_removes_and_tagged_games_stay(serve, client_of, database_url):
    server = serve(database_url)
    client_of(server).create()
    client_of(server).create(tag="league")
    answer(client_of(server).post("/v1/tournaments", json=TOURNAMENT), 201)

    def prune(*flags):
        return run("prune", "--older-than-days", 0, *flags, TICTACTOE_DATABASE_URL=database_url).stdout

    def counts():
        return {table: len(rows) for table, rows in contents(database_url).items()}

    before = counts()
    assert prune("--dry-run") == "Would remove 1 tournament, 1 game and 2 sessions.\n"
    assert prune("--dry-run", "--no-keep-tagged") == "Would remove 1 tournament, 2 games and 3 sessions.\n"
    assert counts() == before
    assert prune() == "Removed 1 tournament, 1 game and 2 sessions.\n"
    assert query(database_url, "SELECT tag FROM games") == [("league",)]
    assert prune("--no-keep-tagged") == "Removed 1 game and 1 session.\n"


def test_prune_keeps_a_tournament_that_is_set_to_start(serve, client_of, database_url):
    you = client_of(serve(database_url))
    cup = answer(you.post("/v1/tournaments", json=TOURNAMENT | {"starts_at": "2999-01-01T00:00:00Z"}), 201)
    eventually(lambda: query(database_url, "SELECT count(*) FROM tournaments WHERE due_at = 1") == [(0,)])
    assert run("prune", "--older-than-days", 0, TICTACTOE_DATABASE_URL=database_url).returncode == 0
    answer(you.get(f"/v1/tournaments/{cup['id']}"))


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "left"), [(b"n\n", 1), (b"y\n", 0)])
def test_at_a_terminal_prune_asks_first(serve, client_of, sqlite_url, typed, left):
    client_of(serve(sqlite_url)).create()
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    command, variables = [*COMMAND, "prune", "--older-than-days", "0"], environment(TICTACTOE_DATABASE_URL=sqlite_url)
    done = subprocess.run(command, stdin=terminal, env=variables, capture_output=True, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert done.stdout.startswith("Remove 1 game and 1 session for good?")
    assert len(contents(sqlite_url)["games"]) == left
