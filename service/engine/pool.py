"""A few threads, each with its own searcher, behind a bounded queue."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

from service.game.errors import Busy

LONGEST_WAIT_SECONDS = 10.0
QUEUE_PER_THREAD = 256

_SHUTTING_DOWN = "The engine is shutting down: try again in a moment."


class Interruptible(Protocol):
    interrupted: bool
    """Set from another thread to end the work at hand."""


Worker = TypeVar("Worker", bound=Interruptible)
Result = TypeVar("Result")


@dataclass(eq=False)
class _Job(Generic[Worker]):
    work: Callable[[Worker], Any]
    seconds: float
    future: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=monotonic)
    """When it joined the queue, and later when it began to run."""


class Pool(Generic[Worker]):
    def __init__(self, threads: int, make_worker: Callable[[threading.Event], Worker]) -> None:
        """`make_worker` runs once on each thread. It may be slow, and should give up when its event is set."""
        self._make_worker = make_worker
        self._threads = [threading.Thread(target=self._serve, name=f"engine-{n}", daemon=True) for n in range(threads)]
        self._changed = threading.Condition()
        self._waiting: deque[_Job[Worker]] = deque()
        self._running: dict[_Job[Worker], Worker] = {}
        self._started = False
        self._ready_since: float | None = None
        self._failure: Exception | None = None
        self._closed = threading.Event()

    @property
    def ready(self) -> bool:
        return self._ready_since is not None and self._failure is None and not self._closed.is_set()

    @property
    def queued(self) -> int:
        return len(self._waiting)

    @property
    def running(self) -> int:
        return len(self._running)

    def start(self) -> None:
        with self._changed:
            if not self._started and not self._closed.is_set():
                self._started = True
                for thread in self._threads:
                    thread.start()

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._fail_waiting(Busy(_SHUTTING_DOWN))
            for worker in self._running.values():
                worker.interrupted = True
            self._changed.notify_all()
        if self._started:
            for thread in self._threads:
                thread.join()

    async def run(self, work: Callable[[Worker], Result], seconds: float) -> Result:
        """Runs `work`, which should take `seconds` at most, on the first thread that is free."""
        self.start()
        job = _Job(work, seconds)
        with self._changed:
            self._check_room()
            self._waiting.append(job)
            self._changed.notify()
        try:
            result: Result = await asyncio.wrap_future(job.future)
        except asyncio.CancelledError:
            with self._changed:
                if job in self._running:
                    self._running[job].interrupted = True
                elif job in self._waiting:
                    self._waiting.remove(job)
            raise
        return result

    def _check_room(self) -> None:
        if self._closed.is_set():
            raise Busy(_SHUTTING_DOWN)
        if self._failure is not None:
            raise RuntimeError("The engine failed to start.") from self._failure
        if len(self._waiting) >= QUEUE_PER_THREAD * len(self._threads):
            raise Busy(f"The engine's queue is full, with {len(self._waiting)} searches: try again in a few seconds.")
        now = monotonic()
        free_in = [max(job.since + job.seconds - now, 0.0) for job in self._running]
        free_in += [0.0] * (len(self._threads) - len(free_in))
        for job in self._waiting:
            free_in[free_in.index(min(free_in))] += job.seconds
        if min(free_in) > LONGEST_WAIT_SECONDS:
            raise _too_long_a_wait()

    def _fail_waiting(self, error: Exception) -> None:
        while self._waiting:
            future = self._waiting.popleft().future
            if future.set_running_or_notify_cancel():
                future.set_exception(error)

    def _serve(self) -> None:
        try:
            worker = self._make_worker(self._closed)
        except Exception as error:
            if self._closed.is_set():
                return
            with self._changed:
                self._failure = error
                self._fail_waiting(error)
            raise
        self._ready_since = ready_since = self._ready_since or monotonic()
        while job := self._take(worker, ready_since):
            try:
                result, failure = job.work(worker), None
            except Exception as error:
                result, failure = None, error
            with self._changed:
                del self._running[job]
            if self._closed.is_set():
                failure = Busy(_SHUTTING_DOWN)  # a search cut short is not the move that was asked for
            if failure is None:
                job.future.set_result(result)
            else:
                job.future.set_exception(failure)

    def _take(self, worker: Worker, ready_since: float) -> _Job[Worker] | None:
        with self._changed:
            while True:
                self._changed.wait_for(lambda: self._waiting or self._closed.is_set())
                if self._closed.is_set():
                    return None
                job, now = self._waiting.popleft(), monotonic()
                if not job.future.set_running_or_notify_cancel():
                    continue
                # The jobs ahead may have outlasted their estimates; those that kept to them get a second's grace.
                if now - max(job.since, ready_since) > LONGEST_WAIT_SECONDS + 1:
                    job.future.set_exception(_too_long_a_wait())
                    continue
                job.since, worker.interrupted = now, False
                self._running[job] = worker
                return job


def _too_long_a_wait() -> Busy:
    return Busy(
        f"The engine has over {LONGEST_WAIT_SECONDS:g} seconds of searches ahead of this one: try again in a few "
        "seconds. A 3×3 board, or a bot without minimax, never waits."
    )
