"""SQLite's log beside other writers, and a disk that fills up."""

import asyncio
import gc
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from harness.databases import query
from service.game.errors import StorageUnavailable
from service.storage import maintenance
from service.storage.db import sqlite, wal
from service.storage.db.connection_thread import ConnectionThread
from service.storage.db.database import UnusableDatabase
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at

ADD_SESSIONS = """
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
    INSERT INTO sessions (id, created_at) SELECT hex(randomblob(200)), {created_at} FROM numbers
"""


@pytest.fixture
def database(sqlite_url):
    made = database_at(sqlite_url)
    migrate(made)
    return made


def add_sessions(database, connection, count, created_at=0):
    database.begin(connection)
    connection.execute(ADD_SESSIONS.format(count=count, created_at=created_at))
    connection.execute("COMMIT")


def size_of_log(database):
    return database.path.with_name("games.db-wal").stat().st_size


@pytest.mark.slow
def test_the_log_stays_small_while_prune_runs_beside_a_writer_and_shrinks_again(database, sqlite_url, keep):
    connection, sizes = keep(closing(database.connect())), []
    add_sessions(database, connection, 20_000)
    assert size_of_log(database) > 2 * wal.LARGEST_WAL
    pruning = threading.Thread(target=maintenance.prune, args=[database, 0])
    pruning.start()
    while pruning.is_alive():
        add_sessions(database, connection, 5, created_at=1)
        sizes.append(size_of_log(database))
        time.sleep(0.002)
    add_sessions(database, connection, 5, created_at=1)
    assert max(sizes[1:]) < 2 * wal.LARGEST_WAL
    assert size_of_log(database) < 1.1 * wal.LARGEST_WAL
    assert query(sqlite_url, "SELECT min(created_at), count(*) FROM sessions") == [(1, 5 * len(sizes) + 5)]
    assert query(sqlite_url, "PRAGMA integrity_check") == [("ok",)]


def test_nobody_can_write_while_the_log_is_checkpointed(database, keep, monkeypatch):
    """A write during a checkpoint is what the WAL-reset bug needs."""
    connection, rival = keep(closing(database.connect())), keep(closing(database.connect_for_instant_reads()))
    checkpoint, refusals = wal.checkpoint, []

    def with_a_rival(connect):
        with pytest.raises(sqlite3.OperationalError, match="locked") as refusal:
            rival.execute("BEGIN IMMEDIATE")
        refusals.append(refusal)
        checkpoint(connect)

    monkeypatch.setattr(wal, "checkpoint", with_a_rival)
    before = database.path.stat().st_size
    add_sessions(database, connection, 10_000)
    assert database.path.stat().st_size == before  # SQLite has made none of its own
    add_sessions(database, connection, 1)
    assert len(refusals) == 1
    assert database.path.stat().st_size > before


def test_a_server_stops_writing_before_the_disk_is_full_and_goes_on_after_a_prune(database, tmp_path, monkeypatch):
    def usage(_):
        return SimpleNamespace(total=30_000_000, free=12_000_000 - sum(f.stat().st_size for f in tmp_path.iterdir()))

    async def scenario():
        async def write():
            await thread.run(lambda to: to.execute(ADD_SESSIONS.format(count=250, created_at=0)), commit=True)

        async def write_far_too_much():
            for _ in range(200):
                await write()

        thread = ConnectionThread(database, "write")
        try:
            with pytest.raises(StorageUnavailable, match="disk is full"):
                await write_far_too_much()
            assert usage(tmp_path).free > 2_000_000
            with pytest.raises(StorageUnavailable, match="disk is full"):
                await thread.require_room()
            assert maintenance.prune(database, 0).sessions > 2000
            await thread.require_room()
            await write()
        finally:
            await thread.close()

    monkeypatch.setattr(shutil, "disk_usage", usage)
    asyncio.run(scenario())


def test_prune_takes_smaller_steps_where_there_is_little_room(database, sqlite_url, monkeypatch):
    query(sqlite_url, ADD_SESSIONS.format(count=300, created_at=0))
    room = 0

    class Cramped(sqlite3.Connection):
        def execute(self, sql, *parameters):
            if sql == "BEGIN IMMEDIATE":
                self.changes_before = self.total_changes
            if sql == "COMMIT" and self.total_changes - self.changes_before > room:
                full = sqlite3.OperationalError("database or disk is full")
                full.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise full
            return super().execute(sql, *parameters)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Cramped))
    with pytest.raises(UnusableDatabase, match="free a megabyte"):
        maintenance.prune(database, 0)
    room = 50
    assert maintenance.prune(database, 0).sessions == 300


def test_an_sqlite_that_cannot_share_memory_uses_a_temporary_file(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite, "_SHARES_MEMORY", False)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    database = database_at("sqlite://")
    migrate(database)
    with closing(database.connect()) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchall() == [(0,)]
    del database
    gc.collect()
    assert not list(tmp_path.iterdir())
