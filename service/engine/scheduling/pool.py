"""A few threads, each with its own searcher, behind a queue that its requesters share fairly."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

from service.engine.scheduling.shares import REQUESTER, Requester, Usage, seconds_ahead_of
from service.game.errors import Busy

LONGEST_WAIT_SECONDS = 10.0
QUEUE_PER_THREAD = 256
UNCUT_SECONDS = 0.3
"""No work is cut shorter than this, which is a search's default time."""

_SHUTTING_DOWN = "The engine is shutting down: try again in a moment."


class Interruptible(Protocol):
    interrupted: bool
    """Set from another thread to end the work at hand, which then returns the best that it has."""


Worker = TypeVar("Worker", bound=Interruptible)
Result = TypeVar("Result")


@dataclass(eq=False)
class _Job(Generic[Worker]):
    work: Callable[[Worker, float], Any]
    seconds: float
    requester: Requester
    wanted_seconds: float
    """What it takes in place of `seconds` when nobody waits."""
    future: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=monotonic)
    """When it joined the queue, and later when it began to run."""

    def fail(self, error: Exception) -> None:
        if self.future.set_running_or_notify_cancel():
            self.future.set_exception(error)


class Pool(Generic[Worker]):
    def __init__(self, threads: int, make_worker: Callable[[threading.Event], Worker]) -> None:
        """`make_worker` runs once on each thread. It may be slow, and should give up when its event is set."""
        self._make_worker = make_worker
        self._size = threads
        self._threads = [threading.Thread(target=self._serve, name=f"engine-{n}", daemon=True) for n in range(threads)]
        self._threads.append(threading.Thread(target=self._keep_making_room, name="engine-referee", daemon=True))
        self._lock = threading.Lock()
        self._has_work, self._is_crowded = threading.Condition(self._lock), threading.Condition(self._lock)
        self._waiting: list[_Job[Worker]] = []
        self._running: dict[_Job[Worker], Worker] = {}
        self._usage = Usage()
        self._started = False
        self._ready_since: float | None = None
        self._failure: Exception | None = None
        self._closed = threading.Event()

    @property
    def ready(self) -> bool:
        return self._ready_since is not None and self._failure is None and not self._closed.is_set()

    @property
    def failed(self) -> bool:
        return self._failure is not None

    @property
    def queued(self) -> int:
        return len(self._waiting)

    @property
    def running(self) -> int:
        return len(self._running)

    def start(self) -> None:
        with self._lock:
            if not self._started and not self._closed.is_set():
                self._started = True
                for thread in self._threads:
                    thread.start()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._fail_waiting(Busy(_SHUTTING_DOWN))
            for worker in self._running.values():
                worker.interrupted = True
            self._has_work.notify_all()
            self._is_crowded.notify()
        if self._started:
            for thread in self._threads:
                thread.join()

    async def run(self, work: Callable[[Worker], Result], seconds: float) -> Result:
        """Runs `work`, which should take `seconds` at most, in the turn of the task's `REQUESTER`."""
        return await self.run_within(lambda worker, _: work(worker), seconds, seconds)

    async def run_within(self, work: Callable[[Worker, float], Result], least: float, most: float) -> Result:
        """`work` is told its seconds: the more work waits behind it, the fewer."""
        self.start()
        job = _Job(work, least, REQUESTER.get(), most)
        with self._lock:
            self._check_room(job)
            self._waiting.append(job)
            self._has_work.notify()
            self._note_crowding()
        try:
            result: Result = await asyncio.wrap_future(job.future)
        except asyncio.CancelledError:
            with self._lock:
                if job in self._running:
                    self._running[job].interrupted = True
                elif job in self._waiting:
                    self._waiting.remove(job)
            raise
        return result

    def _check_room(self, new: _Job[Worker]) -> None:
        if self._closed.is_set():
            raise Busy(_SHUTTING_DOWN)
        if self._failure is not None:
            raise _failed_to_load(self._failure)
        if len(self._waiting) + len(self._running) < self._size:
            return
        # Even the shortest job takes up a place, which bounds the length of the queue.
        least = LONGEST_WAIT_SECONDS / QUEUE_PER_THREAD
        unfinished = [(job.requester, max(job.seconds, least)) for job in self._waiting]
        unfinished += [(job.requester, max(job.since + job.seconds - new.since, 0.0)) for job in self._running]
        if seconds_ahead_of(new, unfinished) >= LONGEST_WAIT_SECONDS * self._size:
            raise _too_long_a_wait()

    def _fail_waiting(self, error: Exception) -> None:
        while self._waiting:
            self._waiting.pop().fail(error)

    def _serve(self) -> None:
        try:
            worker = self._make_worker(self._closed)
        except Exception as error:
            if self._closed.is_set():
                return
            with self._lock:
                self._failure = error
                self._fail_waiting(_failed_to_load(error))
            raise
        self._ready_since = ready_since = self._ready_since or monotonic()
        while job := self._take(worker, ready_since):
            try:
                result, failure = job.work(worker, job.seconds), None
            except Exception as error:
                result, failure = None, error
            with self._lock:
                del self._running[job]
                now = monotonic()
                self._usage.charge(job.requester, now - job.since - job.seconds, now)
            if self._closed.is_set():
                failure = Busy(_SHUTTING_DOWN)  # it may have had no time at all
            if failure is None:
                job.future.set_result(result)
            else:
                job.future.set_exception(failure)

    def _take(self, worker: Worker, ready_since: float) -> _Job[Worker] | None:
        with self._lock:
            while not self._closed.is_set():
                now = monotonic()
                # Others may have gone first, or outlasted their estimates; those get a second's grace.
                while self._waiting and now - max(self._waiting[0].since, ready_since) > LONGEST_WAIT_SECONDS + 1:
                    self._waiting.pop(0).fail(_too_long_a_wait())
                if not self._waiting:
                    self._has_work.wait()
                    continue
                job = self._usage.next_of(self._waiting)
                self._waiting.remove(job)
                if job.future.set_running_or_notify_cancel():
                    job.since, job.seconds, worker.interrupted = now, self._seconds_for(job), False
                    self._running[job] = worker
                    self._usage.charge(job.requester, job.seconds, now)
                    self._note_crowding()
                    return job
            return None

    def _seconds_for(self, job: _Job[Worker]) -> float:
        """A rival counts only for its fair share of the queue, so that a flood cannot weaken other people's bots."""
        if job.wanted_seconds <= job.seconds:
            return job.seconds
        waiting = seconds_ahead_of(job, ((other.requester, job.seconds) for other in self._waiting)) / job.seconds
        idle_threads = self._size - len(self._running) - 1
        return max(job.wanted_seconds / (1 + max(waiting - idle_threads, 0) / self._size), job.seconds)

    def _note_crowding(self) -> None:
        if self._waiting and any(job.seconds > UNCUT_SECONDS for job in self._running):
            self._is_crowded.notify()

    def _keep_making_room(self) -> None:
        with self._lock:
            while not self._closed.is_set():
                self._is_crowded.wait(self._make_room())

    def _make_room(self) -> float | None:
        """Cuts short a rival's job that has run for as long as the next job asks for. Returns when to look again."""
        frees_up = len(self._running) < self._size or any(worker.interrupted for worker in self._running.values())
        if frees_up or not self._waiting:
            return None
        demand = self._usage.next_of(self._waiting)
        allowed = max(demand.seconds, UNCUT_SECONDS)
        rivals = [
            job for job in self._running if job.seconds > allowed and self._usage.must_yield(job.requester, demand)
        ]
        if not rivals:
            return None
        oldest = min(rivals, key=lambda job: job.since)
        if (left := oldest.since + allowed - monotonic()) > 0:
            return left
        self._running[oldest].interrupted = True
        return None


def _failed_to_load(cause: Exception) -> Busy:
    """The cause's own words may name the server's files, so they go only to the log."""
    return Busy(
        f"The engine failed to load ({type(cause).__name__}), so this server cannot search until it is restarted: its "
        "log has the cause. Plain tic-tac-toe needs no search."
    )


def _too_long_a_wait() -> Busy:
    return Busy(
        f"The engine has over {LONGEST_WAIT_SECONDS:g} seconds of searches ahead of this one, counting your own: ask "
        "for fewer at once, or try again in a few seconds. Plain tic-tac-toe never waits."
    )
