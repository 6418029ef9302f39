"""Work that grows with a game or a list. It runs on the worker thread, and counts against its caller's share."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, TypeVar

from fastapi import Depends

from service.api.http.request import HttpRequest
from service.engine.scheduling.shares import REQUESTER
from service.play.worker_pool import WorkerPool

Result = TypeVar("Result")

HOLDS_SHARE = "tictactoe.holds_share"


@asynccontextmanager
async def share_of(request: HttpRequest) -> AsyncIterator[None]:
    """Counts the request among its caller's costly ones, or raises `Busy`."""
    limit, requester = request.services.costly_requests, REQUESTER.get()
    await limit.wait_for_room(requester)
    with limit.opened(requester):
        yield


async def _worker(request: HttpRequest) -> AsyncIterator[WorkerPool]:
    async with share_of(request):
        request.scope[HOLDS_SHARE] = True
        yield request.services.worker_pool


WorkerDep = Annotated[WorkerPool, Depends(_worker)]
"""Makes a route a costly one: it holds a share until its answer has been sent."""


async def run_by_size(request: HttpRequest, work: Callable[[], Result], *, is_large: bool) -> Result:
    """For a route whose work is mostly quicker than the trip to a thread."""
    if not is_large:
        return work()
    async with share_of(request):
        return await request.services.worker_pool.run(work)
