"""The pool, with work that waits to be released instead of searching; then with real searches."""

import asyncio
import threading
import time
from functools import partial
from statistics import median

import pytest

from harness.boards import CLASSIC, GOMOKU
from service.engine import Engine
from service.engine.scheduling import pool
from service.engine.scheduling.pool import Pool
from service.engine.scheduling.shares import REQUESTER, Requester
from service.game.errors import Busy
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import Rule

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


HOG, CLASSMATE, STRANGER = Requester("school", "hog"), Requester("school", "classmate"), Requester("home", "stranger")


def ask(threads, caller, work, seconds):
    async def as_caller():
        REQUESTER.set(caller)
        return await threads.run(work, seconds)

    return asyncio.create_task(as_caller())


@pytest.mark.parametrize("other", [CLASSMATE, STRANGER], ids=["session", "address"])
def test_a_hog_is_busy_beyond_its_share_and_its_long_job_is_cut_short_for_another(one_thread, hold, released, other):
    async def scenario():
        asked_at = time.monotonic()
        first = ask(one_thread, HOG, hold, 4)
        await until(lambda: one_thread.running)
        second, third, *beyond = (ask(one_thread, HOG, hold, 4) for _ in range(19))
        assert {type(result) for result in await asyncio.gather(*beyond, return_exceptions=True)} == {Busy}
        started_at = await asyncio.wait_for(ask(one_thread, other, lambda _: time.monotonic(), 0.01), PATIENCE_SECONDS)
        assert started_at - asked_at >= pool.UNCUT_SECONDS
        assert await first == "done"
        assert not second.done()
        released.set()
        assert [await second, await third] == ["done"] * 2

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("other", "seconds"), [(HOG, 0.01), (STRANGER, 4)], ids=["for its own caller", "for one as long"]
)
def test_a_job_is_not_cut_short(one_thread, hold, released, monkeypatch, other, seconds):
    async def scenario():
        first = ask(one_thread, HOG, lambda worker: hold(worker) and worker.interrupted, 4)
        await until(lambda: one_thread.running)
        second = ask(one_thread, other, hold, seconds)
        await asyncio.sleep(0.1)
        released.set()
        assert [await first, await second] == [False, "done"]

    monkeypatch.setattr(pool, "UNCUT_SECONDS", 0.01)
    asyncio.run(scenario())


def test_turns_go_by_address_first_so_that_new_sessions_gain_nothing(one_thread, hold, released, monkeypatch):
    now, order = [time.monotonic()], []

    def take_a_while(caller, _):
        order.append(caller.address)
        now[0] += 0.25

    async def scenario():
        first = ask(one_thread, Requester("elsewhere"), hold, 0)
        await until(lambda: one_thread.running)
        callers = [*(Requester("school", number) for number in range(12)), *[STRANGER] * 4]
        jobs = [ask(one_thread, caller, partial(take_a_while, caller), 0.25) for caller in callers]
        await until(lambda: one_thread.queued == len(callers))
        released.set()
        await asyncio.gather(first, *jobs)

    monkeypatch.setattr(pool, "monotonic", lambda: now[0])
    asyncio.run(scenario())
    assert order[:8].count("home") == 4


def test_an_address_cannot_fill_the_queue_with_new_sessions(one_thread, hold, released):
    async def scenario():
        jobs = [ask(one_thread, Requester("school", number), hold, 4) for number in range(20)]
        jobs += [ask(one_thread, CLASSMATE, hold, 0.3), ask(one_thread, STRANGER, hold, 4)]
        await until(lambda: jobs[19].done())
        released.set()
        results = await asyncio.gather(*jobs, return_exceptions=True)
        assert [number for number, result in enumerate(results) if result == "done"] == [0, 1, 2, 20, 21]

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
    for _ in ("waiting", "asked afterwards"):
        with pytest.raises(Busy, match=r"failed to load \(OSError\)"):
            asyncio.run(broken.run(lambda worker: 7, 1))
    assert (broken.ready, broken.failed) == (False, True)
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


def seconds_given(threads, crowd, hold, released):
    """What each requester's work is told, when all of it has queued behind busy threads."""

    async def ask(requester):
        REQUESTER.set(requester)
        return await busy.run_within(lambda worker, seconds: seconds, 0.02, 0.3)

    async def scenario():
        holders = asyncio.gather(*(busy.run(hold, 0.1) for _ in range(threads)))
        await until(lambda: busy.running == threads)
        jobs = asyncio.gather(*map(ask, crowd))
        await until(lambda: busy.queued == len(crowd))
        released.set()
        await holders
        return await jobs

    busy = Pool(threads, Worker)
    try:
        return asyncio.run(scenario())
    finally:
        busy.close()


def test_work_that_may_hurry_has_all_its_time_when_nobody_waits(hold, released):
    assert seconds_given(1, [Requester("school")], hold, released) == [0.3]


@pytest.mark.parametrize("sessions", [1, 100])
def test_a_class_is_hurried_and_not_refused(sessions, hold, released):
    given = seconds_given(2, [Requester("school", pupil % sessions) for pupil in range(100)], hold, released)
    assert (min(given), max(given)) == (0.02, 0.3)
    assert sum(given) / 2 < 10 * 0.3


def test_a_flood_counts_as_one_rival(hold, released):
    flood = [Requester("flooder", session) for session in range(100)]
    assert seconds_given(1, [*flood, Requester("home")], hold, released)[-1] == pytest.approx(0.15)


@pytest.mark.parametrize(
    ("grid", "bot", "may_hurry", "is_hurried"),
    [
        (GOMOKU, 10, True, True),
        (GOMOKU, 10, False, False),
        (GOMOKU, 9, True, False),
        (CONNECT_FOUR, 10, True, False),
        (Grid(5, 5, 4), 10, True, False),
    ],
)
def test_only_a_search_that_the_clock_ends_is_hurried(grid, bot, may_hurry, is_hurried, monkeypatch):
    class Noting(Worker):
        def choose(self, position, luck, seconds, nodes):
            given.append(seconds)
            return position.legal_cells()[0]

    async def scenario():
        position, bots = Position.after(grid, 2, Position.empty(grid).legal_cells()[:1]), [None, bot]
        asked = asyncio.gather(
            *(engine.play(position, bots, seed=1, resets=0, think_ms=300, may_hurry=may_hurry) for _ in range(20))
        )
        await until(lambda: engine.queued == 20)
        loaded.set()
        await asked

    given, loaded = [], threading.Event()
    monkeypatch.setattr("service.engine.engine._make_searcher", lambda event: loaded.wait() and Noting(event))
    engine = Engine(1)
    try:
        asyncio.run(scenario())
    finally:
        loaded.set()
        engine.close()
    assert (median(given) < 0.1) == is_hurried
