import asyncio
import threading
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from service.game.errors import StorageUnavailable
from service.game.game import Game
from service.game.grid import Grid
from service.game.setup import Kind, Player, Setup
from service.storage.db.lane import Lane
from service.storage.db.urls import database_at
from service.storage.store import NewSession, Store, Write
from service.storage.tables import metadata
from tests.support.databases import contents

SESSION = NewSession("me", 0)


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
            await store.write(Write(new_game=new_game("a"), session=SESSION))
            return await work(store)

    return lambda work: asyncio.run(opened(work))


def test_a_refused_write_leaves_nothing_and_spares_the_rest_of_its_batch(with_store, database_url):
    game = new_game("a")
    writes = [
        Write(game, replace(game, version=2, resets=1)),
        Write(game, replace(game, version=2, resets=2), new_game("rematch"), NewSession("loser", 0)),
        Write(before=game),
        Write(new_game=new_game("b"), session=SESSION),
    ]

    async def work(store):
        return await asyncio.gather(*map(store.write, writes)), await store.load("a")

    assert with_store(work) == ([True, False, False, True], writes[0].after)
    assert [len(rows) for rows in contents(database_url).values()] == [1, 2, 2]


def test_a_write_that_fails_half_way_stores_nothing(with_store):
    async def work(store):
        game = new_game("a")
        with pytest.raises(StorageUnavailable):
            await store.write(Write(game, replace(game, version=2), new_game("b", session="unknown")))
        return await store.load("a"), await store.load("b")

    assert with_store(work) == (new_game("a"), None)


def test_a_caller_that_hangs_up_does_not_cancel_its_write(with_store, database_url):
    async def work(store):
        writing = asyncio.create_task(store.write(Write(new_game=new_game("b"))))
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
    monkeypatch.setattr("service.storage.db.lane.PATIENCE_SECONDS", 0.5)
    given_up, threads = threading.Event(), []

    def slowly(connection):
        threads.append(threading.current_thread())
        connection.execute("DELETE FROM games")
        given_up.wait()

    with pytest.raises(StorageUnavailable):
        asyncio.run(Lane(database_at(database_url), "slow").run(slowly, commit=True))
    given_up.set()
    for thread in threads:
        thread.join()
    assert len(contents(database_url)["games"]) == 1
