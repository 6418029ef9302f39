import re
import subprocess
from importlib.metadata import version

import pytest

from harness.client import PATIENCE_SECONDS, Client
from harness.databases import contents, query
from harness.ports import free_port
from harness.server import COMMAND, environment, failure_of, run
from service.resources import usable_cores
from service.storage.db.database import UnusableDatabase
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at


def test_it_needs_no_set_up_honours_port_and_says_where_to_go(tmp_path):
    port = free_port()
    with subprocess.Popen(
        [*COMMAND, "serve"], cwd=tmp_path, env=environment(PORT=port), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            (url,) = re.findall(r"http://\S+", process.stdout.readline().decode())
            with Client(url) as you:
                assert you.play(you.create(), 4)["version"] == 2
        finally:
            process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0
    assert url == f"http://127.0.0.1:{port}"
    assert [file.name for file in tmp_path.iterdir()] == ["tictactoe.db"]


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("TICTACTOE_RATE_LIMIT", "fast"),
        ("TICTACTOE_ENGINE_THREADS", "0"),
        ("TICTACTOE_MAX_STREAMS", "many\nlines"),
        ("TICTACTOE_DATABASE_URL", "mysql://user:secret@localhost/games"),
        ("TICTACTOE_COOKIE_NAME", "a;b"),
        ("TICTACTOE_COOKIE_NAME", "Path"),
        ("TICTACTOE_ENGINE_KEY", "secret ü"),
        ("TICTACTOE_KEEP_ALIVE_SECONDS", "0"),
        ("PORT", "eighty"),
    ],
)
def test_a_wrong_setting_stops_the_start_in_one_line(tmp_path, variable, value):
    line = failure_of(run("serve", cwd=tmp_path, **{"PORT": 0, variable: value}))
    assert variable.lower() in line.lower()
    assert "secret" not in line
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_stops_the_start(plain_server, tmp_path):
    assert "in use" in failure_of(run("serve", "--port", plain_server.port, cwd=tmp_path))
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_no_database_is_left_untouched(tmp_path):
    file, text = tmp_path / "tictactoe.db", "A shopping list.\n" * 100
    file.write_text(text)
    assert "not a database" in failure_of(run("serve", cwd=tmp_path, PORT=0))
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], text)


def test_another_program_s_database_is_left_untouched(tmp_path, sqlite_url):
    query(sqlite_url, "CREATE TABLE games (title TEXT)")
    before = (tmp_path / "games.db").read_bytes()
    assert "games" in failure_of(run("serve", PORT=0, TICTACTOE_DATABASE_URL=sqlite_url))
    assert (tmp_path / "games.db").read_bytes() == before


def test_a_database_from_a_newer_release_is_left_untouched(database_url):
    migrate(database_at(database_url))
    query(database_url, "INSERT INTO sessions (id, created_at) VALUES ('someone', 0)")
    query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    before = contents(database_url)
    assert "newer release" in failure_of(run("serve", PORT=0, TICTACTOE_DATABASE_URL=database_url))
    assert (contents(database_url), query(database_url, "SELECT * FROM alembic_version")) == (before, [("9999",)])


def test_a_database_that_refuses_stops_the_start_without_showing_the_password(postgres):
    url = postgres.new_database().replace("postgresql://tests", "postgres://nobody:secret")
    line = failure_of(run("serve", PORT=0, TICTACTOE_DATABASE_URL=url))
    assert "nobody" in line
    assert "secret" not in line


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("secret@localhost/games?pgbouncer=true", "'pgbouncer'.*session mode"),
        ("secret@localhost/games?schema=public", "'schema'"),
        ("sec%ret@localhost/games", "percent-encode"),
        ("a/b?secret=c@localhost/games", "percent-encode"),
    ],
)
def test_a_wrong_postgres_url_is_told_its_own_fault_and_not_its_password(rest, complaint):
    with pytest.raises(UnusableDatabase, match=complaint) as refusal:
        database_at(f"postgresql://user:{rest}")
    assert "sec" not in str(refusal.value)


def test_a_new_database_must_hold_any_text_and_one_that_is_in_use_only_warns(postgres, monkeypatch, caplog):
    database = database_at(postgres.new_database(encoding="LATIN1"))
    with pytest.raises(UnusableDatabase, match=r"LATIN1.*--encoding=UTF8"):
        migrate(database)
    with monkeypatch.context() as patch:
        patch.setattr(database, "_check_encoding", lambda _: None)
        migrate(database, "0001")
    migrate(database)
    assert "tictactoe copy" in caplog.text


def test_a_root_path_is_part_of_each_address_given_out(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, TICTACTOE_ROOT_PATH="/play"))
    assert you.post("/v1/games").headers["location"].startswith("/play/v1/games/")
    assert you.get("/openapi.json").json()["servers"] == [{"url": "/play"}]


@pytest.mark.parametrize(
    "files", [{"cpu.max": "50000 100000\n"}, {"cpu/cpu.cfs_quota_us": "100000\n", "cpu/cpu.cfs_period_us": "100000\n"}]
)
def test_a_container_s_quota_bounds_the_usable_cores(tmp_path, files):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == 1


def test_a_database_in_memory_is_migrated_and_served(serve, client_of):
    you = client_of(serve("sqlite://"))
    assert you.play(you.create(), 4)["version"] == 2


def test_without_a_command_it_lists_them_and_can_tell_its_version():
    assert {"serve", "play", "gomocup", "backup", "copy", "prune"} <= set(run().stdout.split())
    assert run("--version").stdout == f"{version('tictactoe-service')}\n"
