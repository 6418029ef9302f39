import pytest

from harness.client import answer
from harness.databases import contents, query
from harness.server import failure_of, run
from service.storage import transfer
from service.storage.db.database import UnusableDatabase
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at


def copy(source, target):
    return run("copy", target, TICTACTOE_DATABASE_URL=source)


def fill(url, revision="head", sessions=3):
    migrate(database_at(url), revision)
    rows = ", ".join(f"('session {number}', {number})" for number in range(sessions))
    query(url, f"INSERT INTO sessions (id, created_at) VALUES {rows}")
    return url


def test_games_go_to_postgres_and_back_whole_and_are_played_on(serve, client_of, postgres, sqlite_url, tmp_path):
    server = serve(sqlite_url)
    you, friend = client_of(server), client_of(server)
    won = you.play(you.create(players=[{"mark": "🐱"}, {"strategy": ["first_empty"]}]), 3, 4, 5)
    game = you.play(friend.join(you.create(players=[{}, {"kind": "guest"}])), 4)
    me = answer(you.get("/v1/me"))
    assert server.stop() == 0

    there, back = postgres.new_database(), f"sqlite:///{tmp_path / 'back.db'}"
    for source, target in [(sqlite_url, there), (there, back)]:
        done = copy(source, target)
        assert (done.returncode, done.stderr) == (0, "")
        assert "games: 2 of 2\n" in done.stdout
        assert done.stdout.splitlines()[-1].startswith("Copied 2 games and 2 sessions to ")
        assert contents(target) == contents(sqlite_url)

    you = client_of(serve(there), you.cookies["tictactoe_session"])
    assert (you.read(won), you.read(game), answer(you.get("/v1/me"))) == (won, game, me)
    newest = you.create()
    assert [listed["id"] for listed in answer(you.get("/v1/games"))["games"]] == [newest["id"], game["id"], won["id"]]


def test_a_database_of_an_older_format_is_left_in_it_and_its_copy_is_migrated(database_url, tmp_path):
    target = f"sqlite:///{tmp_path / 'copy.db'}"
    assert copy(fill(database_url, "0001"), target).returncode == 0
    assert query(database_url, "SELECT * FROM alembic_version") == [("0001",)]
    assert query(target, "SELECT count(*) FROM tokens") == [(3,)]


def test_a_target_that_is_in_use_is_refused_and_left_as_it_was(plain_server, client_of, sqlite_url):
    game = client_of(plain_server).create()
    assert "already has games" in failure_of(copy(fill(sqlite_url), plain_server.database_url))
    assert client_of(plain_server).read(game)["version"] == 1


def test_a_copy_that_breaks_off_leaves_nothing_and_can_be_made_again(database_url, tmp_path):
    source, target = database_at(fill(f"sqlite:///{tmp_path / 'a.db'}", sessions=5000)), database_at(database_url)

    def break_off(table, copied, total):
        if (table, copied) == ("sessions", 4000):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        transfer.copy(source, target, break_off)
    assert query(database_url, "SELECT count(*) FROM sessions") == [(0,)]
    assert transfer.copy(source, target, lambda *_: None)["sessions"] == 5000


def test_the_copy_is_of_one_moment(database_url, tmp_path):
    target = f"sqlite:///{tmp_path / 'copy.db'}"

    def write_meanwhile(table, *_):
        if table == "sessions":
            query(database_url, "INSERT INTO sessions (id, created_at) VALUES ('late', 0)")
            query(database_url, "INSERT INTO tokens (token_hash, session_id, created_at) VALUES ('late', 'late', 0)")

    counts = transfer.copy(database_at(fill(database_url)), database_at(target), write_meanwhile)
    assert (counts["sessions"], counts["tokens"]) == (3, 0)


def test_rows_that_do_not_arrive_are_noticed(sqlite_url, tmp_path):
    target = f"sqlite:///{tmp_path / 'copy.db'}"
    migrate(database_at(target))
    query(target, "CREATE TRIGGER lose BEFORE INSERT ON sessions WHEN new.created_at BEGIN SELECT RAISE(IGNORE); END")
    with pytest.raises(UnusableDatabase, match="Of 3 sessions, 1 arrived"):
        transfer.copy(database_at(fill(sqlite_url)), database_at(target), lambda *_: None)
    assert query(target, "SELECT count(*) FROM sessions") == [(0,)]


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("copy.db", "The target must look like"),
        ("sqlite://", "in memory"),
        ("sqlite:///no/such/folder.db", "folder.db"),
    ],
)
def test_a_target_that_cannot_be_one_is_refused(sqlite_url, target, complaint):
    assert complaint in failure_of(copy(fill(sqlite_url), target))
