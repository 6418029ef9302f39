"""The pool, with work that waits to be released instead of searching; then with real searches."""

import asyncio
import threading
import time

import pytest

from service.engine import Engine, pool
from service.engine.pool import Pool
from service.game.errors import Busy
from service.game.position import Position
from service.game.strategy import Rule
from tests.engine.boards import CLASSIC, GOMOKU

PATIENCE_SECONDS = 30
AN_HOUR_MS = 3_600_000


class Worker:
    interrupted = False

    def __init__(self, abandoned):
        pass


@pytest.fixture
def released():
    return threading.Event()


@pytest.fixture
def hold(released):
    def work(worker):
        while not worker.interrupted and not released.wait(0.002):
            pass
        return "done"

    return work


@pytest.fixture
def one_thread():
    made = Pool(1, Worker)
    yield made
    made.close()


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110 - another thread makes it true
            await asyncio.sleep(0.002)


def test_so_many_run_at_once_and_the_rest_wait(hold, released):
    async def scenario():
        jobs = asyncio.gather(*(two.run(hold, 1) for _ in range(5)))
        await until(lambda: (two.running, two.queued) == (2, 3))
        released.set()
        assert await jobs == ["done"] * 5
        assert (two.running, two.queued) == (0, 0)

    two = Pool(2, Worker)
    try:
        asyncio.run(scenario())
    finally:
        two.close()


@pytest.mark.parametrize(("seconds", "admitted"), [(4, 3), (0, 1 + pool.QUEUE_PER_THREAD)], ids=["time", "number"])
def test_a_queue_too_long_is_busy_until_it_drains(one_thread, hold, released, seconds, admitted):
    async def scenario():
        first = asyncio.create_task(one_thread.run(hold, seconds))
        await until(lambda: one_thread.running)
        rest = asyncio.gather(*(one_thread.run(hold, seconds) for _ in range(admitted - 1)))
        await until(lambda: one_thread.queued == admitted - 1)
        with pytest.raises(Busy):
            await one_thread.run(hold, seconds)
        released.set()
        assert [await first, *await rest, await one_thread.run(hold, seconds)] == ["done"] * (admitted + 1)

    asyncio.run(scenario())


def test_a_job_whose_wait_outlasted_the_estimates_is_busy(one_thread, hold, released, monkeypatch):
    async def scenario():
        first, second = (asyncio.create_task(one_thread.run(hold, 0)) for _ in range(2))
        await until(lambda: one_thread.running and one_thread.queued)
        later = time.monotonic() + 12
        monkeypatch.setattr(pool, "monotonic", lambda: later)
        released.set()
        assert await first == "done"
        with pytest.raises(Busy):
            await second

    asyncio.run(scenario())


def test_cancelling_frees_the_queue_and_the_thread(one_thread, hold):
    async def scenario():
        running, waiting = (asyncio.create_task(one_thread.run(hold, 1)) for _ in range(2))
        await until(lambda: one_thread.running and one_thread.queued)
        waiting.cancel()
        await until(lambda: not one_thread.queued)
        running.cancel()
        await until(lambda: not one_thread.running)
        assert await one_thread.run(lambda worker: worker.interrupted, 1) is False

    asyncio.run(scenario())


def test_an_error_reaches_its_caller_and_spares_the_thread(one_thread):
    with pytest.raises(ZeroDivisionError):
        asyncio.run(one_thread.run(lambda worker: 1 / 0, 1))
    assert asyncio.run(one_thread.run(lambda worker: 7, 1)) == 7


def test_work_waits_for_a_slow_start(released):
    async def scenario():
        job = asyncio.create_task(slow.run(lambda worker: 7, 1))
        await until(lambda: slow.queued)
        assert not slow.ready
        released.set()
        assert await job == 7
        assert slow.ready

    slow = Pool(1, lambda abandoned: released.wait(PATIENCE_SECONDS) and Worker(abandoned))
    try:
        asyncio.run(scenario())
    finally:
        slow.close()


def test_a_failed_start_is_reported_and_hangs_nobody(monkeypatch):
    def fail(abandoned):
        raise OSError("no compiler")

    reported = []
    monkeypatch.setattr(threading, "excepthook", lambda failure: reported.append(failure.exc_type))
    broken = Pool(1, fail)
    with pytest.raises((OSError, RuntimeError)):
        asyncio.run(broken.run(lambda worker: 7, 1))
    assert not broken.ready
    broken.close()
    assert reported == [OSError]


@pytest.mark.usefixtures("searcher")
def test_a_swamped_engine_still_plays_3x3_and_closing_ends_its_searches():
    async def scenario():
        endless = asyncio.create_task(engine.analyse(Position.empty(GOMOKU), seed=0, think_ms=AN_HOUR_MS))
        await until(lambda: engine.running)
        with pytest.raises(Busy):
            await engine.analyse(Position.empty(GOMOKU), seed=0, think_ms=10)
        assert (
            len(await engine.play(Position.empty(CLASSIC), [(Rule.MINIMAX,)] * 2, seed=0, resets=0, think_ms=10)) == 9
        )
        await asyncio.to_thread(engine.close)
        with pytest.raises(Busy):
            await endless

    engine = Engine(1)
    try:
        asyncio.run(scenario())
    finally:
        engine.close()
    assert not engine.ready


def test_closing_refuses_the_waiting_and_all_that_follow(one_thread, hold):
    async def scenario():
        jobs = asyncio.gather(*(one_thread.run(hold, 1) for _ in range(2)), return_exceptions=True)
        await until(lambda: one_thread.running and one_thread.queued)
        one_thread.close()
        assert [type(result) for result in await jobs] == [Busy, Busy]
        with pytest.raises(Busy):
            await one_thread.run(hold, 1)

    asyncio.run(scenario())
