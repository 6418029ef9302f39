import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import PATIENCE_SECONDS, eventually
from harness.databases import connect, query
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at


def migrate_each(urls, together):
    for url in urls:
        together.wait(PATIENCE_SECONDS)
        migrate(database_at(url))


@pytest.mark.slow
def test_processes_may_start_at_the_same_moment_on_an_empty_database(new_database):
    urls = [new_database() for _ in range(8)]
    context = multiprocessing.get_context("spawn")
    together = context.Barrier(4)
    processes = [context.Process(target=migrate_each, args=(urls, together)) for _ in range(4)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 4
    assert [len(query(url, "SELECT * FROM alembic_version")) for url in urls] == [1] * 8


def test_a_migration_waits_for_longer_than_the_database_s_statement_timeout(postgres):
    url = postgres.new_database()
    migrate(database_at(url), "0003")
    query(url, f"ALTER DATABASE {query(url, 'SELECT current_database()')[0][0]} SET statement_timeout = '500ms'")
    with ThreadPoolExecutor() as threads:
        with connect(url) as reader:
            reader.execute("BEGIN; SELECT FROM games")
            migration = threads.submit(migrate, database_at(url))
            eventually(lambda: query(url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
            time.sleep(1)
        migration.result()
