import asyncio
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from harness.databases import connect, contents, query
from service.game.errors import StorageUnavailable
from service.game.game import Game
from service.game.setup import Kind, Player, Setup
from service.storage import codes, games, heartbeat, memberships, request_keys, sessions, tokens
from service.storage.db.connection_thread import ConnectionThread
from service.storage.db.migrate import migrate
from service.storage.db.sqlite import Sqlite
from service.storage.db.urls import database_at
from service.storage.expiry import remove_expired
from service.storage.memberships import Filter
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.tables import metadata
from tictactoe.rules.grid import Grid
from tictactoe.rules.standing import Status


def new_game(game_id, session="me"):
    return Game(
        game_id, session, Setup(Grid(), 0), tuple(Player(m, Kind.HUMAN, session=session) for m in "XO"), version=1
    )


@pytest.fixture
def with_store(database_url):
    """Runs a coroutine function on an open store that holds the game "a"."""

    async def opened(work):
        store = Store(database_at(database_url))
        async with store.opened():
            await store.write(games.add(new_game("a")) + sessions.add("me", None, 0))
            return await work(store)

    return lambda work: asyncio.run(opened(work))


def test_a_refused_write_leaves_nothing_and_spares_the_rest_of_its_batch(with_store, database_url):
    game = new_game("a")
    changed = replace(game, version=2, resets=1)
    writes = [
        games.change(game, changed),
        games.change(game, replace(game, version=2)) + games.add(new_game("rematch")) + sessions.add("loser", None, 0),
        games.remove(game),
        games.add(new_game("b")),
    ]

    async def work(store):
        return await asyncio.gather(*map(store.write, writes)), await games.load(store, "a")

    assert with_store(work) == ([True, False, False, True], changed)
    assert [len(contents(database_url)[table]) for table in ("sessions", "games", "memberships")] == [1, 2, 2]


def test_a_broken_constraint_fails_its_own_write_whole_and_no_other(with_store):
    game = new_game("a")
    writes = [
        games.add(new_game("b")),
        games.change(game, replace(game, version=2)) + games.add(new_game("c", session="unknown")),
        games.add(new_game("b")) + games.add(new_game("d")),
        games.add(new_game("e")),
    ]

    async def work(store):
        outcomes = await asyncio.gather(*map(store.write, writes))
        return outcomes, [await games.load(store, game_id) for game_id in "abcde"]

    assert with_store(work) == ([True, False, False, True], [game, new_game("b"), None, None, new_game("e")])


def test_a_caller_that_hangs_up_does_not_cancel_its_write(with_store, database_url):
    async def work(store):
        writing = asyncio.create_task(store.write(games.add(new_game("b"))))
        await asyncio.sleep(0)
        writing.cancel()

    with_store(work)
    assert len(contents(database_url)["games"]) == 2


def test_the_migrations_make_the_tables_that_the_code_expects(with_store, database_url):
    with_store(Store.ping)
    with database_at(database_url).sqlalchemy_engine().connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_commit_is_synced(with_store, database_url):
    with_store(Store.ping)
    if database_url.startswith("sqlite"):
        url, wanted = database_url, {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"}
    else:
        url, wanted = f"{database_url}?options=-csynchronous_commit%3Doff", {"SHOW synchronous_commit": "on"}
    connection = database_at(url).connect()
    found = {question: connection.execute(question).fetchall()[0][0] for question in wanted}
    connection.close()
    assert found == wanted


def test_work_that_outlasts_its_caller_s_patience_is_rolled_back(with_store, database_url, monkeypatch):
    with_store(Store.ping)
    monkeypatch.setattr("service.storage.db.connection_thread.PATIENCE_SECONDS", 0.5)
    given_up, threads = threading.Event(), []

    def slowly(connection):
        threads.append(threading.current_thread())
        connection.execute("DELETE FROM games")
        given_up.wait()

    with pytest.raises(StorageUnavailable):
        asyncio.run(ConnectionThread(database_at(database_url), "slow").run(slowly, commit=True))
    given_up.set()
    for thread in threads:
        thread.join()
    assert len(contents(database_url)["games"]) == 1


def test_expired_links_and_keys_are_removed_and_the_rest_stay(with_store, database_url, monkeypatch):
    monkeypatch.setattr("service.storage.expiry.ROWS_AT_ONCE", 2)

    async def work(store):
        await store.write(tokens.add("token", "me", 0))
        for moment in range(6):
            key = request_keys.keep("me", f"key {moment}", StoredRequest("request", "a", "done", moment), None)
            await store.write(codes.add_link(f"link {moment}", "me", "token", moment) + key)
        await remove_expired(store, 4)

    with_store(work)
    left = [query(database_url, f"SELECT hash FROM {table}") for table in ("links", "request_keys")]
    assert left == [[("link 5",)], [("key 5",)]]


def test_more_sessions_can_be_asked_for_than_one_statement_takes(with_store):
    async def work(store):
        names = {f"session {number}": f"name {number}" for number in range(250)}
        await asyncio.gather(*(store.write(sessions.add(*each, 0)) for each in names.items()))
        assert await sessions.names(store, [*names, "unknown"]) == names

    with_store(work)


@pytest.mark.parametrize(
    ("read", "index"),
    [
        (lambda store: memberships.count_needed(store, "me"), "memberships_by_attention"),
        (lambda store: memberships.open_games(store, "me"), "memberships_by_attention"),
        (lambda store: memberships.count_challenges(store, "you", "me"), "memberships_by_"),
        (
            lambda store: memberships.page(store, "me", Filter(Status.FINISHED, True), None, 9),
            "memberships_by_attention",
        ),
        (lambda store: memberships.page(store, "me", Filter(Status.FINISHED, tag="t"), None, 9), "games_by_tag"),
        (lambda store: games.waiting_for(store, "seek"), "games_by_seek"),
        (heartbeat.is_needed, "games_by_deadline"),
    ],
)
def test_a_read_does_not_go_through_all_finished_games(sqlite_url, read, index):
    plans = []

    async def explain(statement, **values):
        with connect(sqlite_url) as connection:
            plans.append(connection.execute(f"EXPLAIN QUERY PLAN {statement.sql(Sqlite.dialect)}", values).fetchall())
        raise LookupError

    migrate(database_at(sqlite_url))
    with pytest.raises(LookupError):
        asyncio.run(read(SimpleNamespace(fetch=explain, scan=explain)))
    assert f"INDEX {index}" in str(plans)
