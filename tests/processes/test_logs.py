import os
import pty
import re
import subprocess

from harness.client import Client
from harness.ports import free_port
from harness.server import LAZY_COMMAND, environment
from service.storage.db.migrate import REVISIONS, migrate
from service.storage.db.urls import database_at


def test_a_migration_says_when_it_starts_from_which_format_and_when_it_ends(serve, sqlite_url):
    migrate(database_at(sqlite_url), "0001")
    start, end = (line["event"] for line in serve(sqlite_url).log_lines() if "migrat" in line["event"])
    assert f"from format 0001 to {REVISIONS[-1]}" in start
    assert end.startswith("migrated")
    assert "migrating" not in serve(sqlite_url).log


def test_at_a_terminal_the_log_is_for_people(sqlite_url):
    screen, terminal = pty.openpty()
    port = free_port()
    variables = environment(TICTACTOE_DATABASE_URL=sqlite_url, PORT=port)
    with (
        os.fdopen(screen) as lines,
        subprocess.Popen([*LAZY_COMMAND, "serve"], env=variables, stdout=subprocess.PIPE, stderr=terminal) as process,
    ):
        os.close(terminal)
        try:
            process.stdout.readline()
            with Client(f"http://127.0.0.1:{port}") as you:
                you.create()
            line = next(line for line in lines if "/v1/games" in line)
        finally:
            process.kill()
    assert re.fullmatch(r"\d\d:\d\d:\d\d info +POST /v1/games 201 in [\d.]+ ms\n", line)
