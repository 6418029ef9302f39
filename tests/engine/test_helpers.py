"""Idle threads that help one search."""

import asyncio
import threading
import time
from contextlib import closing, contextmanager

import pytest

from service.engine.pool import MOST_HELPERS, Call, Pool
from service.game.position import Position
from tests.engine.boards import GOMOKU, forced_wins
from tests.engine.test_pool import Worker, until


@pytest.fixture
def helping():
    return set()


@pytest.fixture
def lead(helping):
    """Work that keeps its call for help open until an event is set, and returns those still helping after."""

    def help_out(worker):
        helping.add(worker)
        while not worker.interrupted:
            time.sleep(0.002)
        helping.remove(worker)

    def lead(pool, finished):
        def work(_):
            with pool.helped(help_out):
                finished.wait(30)
            return len(helping)

        return asyncio.create_task(pool.run(work, 0.1))

    return lead


@pytest.mark.parametrize(("threads", "helpers"), [(2, 1), (MOST_HELPERS + 3, MOST_HELPERS)])
def test_idle_threads_help_and_have_left_when_the_search_ends(lead, helping, keep, threads, helpers):
    async def scenario(pool, finished):
        job = lead(pool, finished)
        await until(lambda: len(helping) >= helpers)
        await asyncio.sleep(0.05)
        assert (len(helping), pool.running) == (helpers, 1)
        finished.set()
        assert await job == 0

    asyncio.run(scenario(keep(closing(Pool(threads, Worker))), threading.Event()))


def test_a_helper_gives_way_to_a_job_and_does_not_come_back(lead, helping, keep):
    async def scenario(pool, finished):
        job = lead(pool, finished)
        await until(lambda: helping)
        assert await pool.run(lambda worker: (worker.interrupted, job.done()), 0.1) == (False, False)
        await asyncio.sleep(0.05)
        assert not helping
        finished.set()
        await job

    asyncio.run(scenario(keep(closing(Pool(2, Worker))), threading.Event()))


@pytest.fixture
def helper(searcher):
    return type(searcher)()


@pytest.fixture
def helped(helper):
    @contextmanager
    def helped(work):
        helper.interrupted = False
        thread = threading.Thread(target=work, args=(helper,))
        thread.start()
        yield Call(work, answers=1)
        helper.interrupted = True
        thread.join()

    return helped


def test_help_changes_no_move_that_the_clock_does_not_cut_short(searcher, helped):
    by_threes = [Position.after(GOMOKU, 2, [112, 0, 113, 14, 97, far]) for far in (210, 224, 217)]
    for luck, position in enumerate(by_threes + [position for position, _ in forced_wins()]):
        assert searcher.choose(position, luck, 60, helped=helped) == searcher.choose(position, luck, 60)


def test_a_helper_fills_the_leaders_table_and_keeps_its_own(searcher, helper, helped):
    position = Position.after(GOMOKU, 2, [112, 113, 97, 127])
    before, own_table = helper.analyse(position, 0, None, 5_000), helper._state.table.copy()
    assert searcher.choose(position, 0, 0.5, helped=helped) in position.legal_cells()
    assert helper._state.nodes > 5_000
    assert (helper._state.table == own_table).all()
    helper.interrupted = False
    assert helper.analyse(position, 0, None, 5_000) == before
