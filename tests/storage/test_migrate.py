import multiprocessing

import pytest

from harness.client import PATIENCE_SECONDS
from harness.databases import query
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
