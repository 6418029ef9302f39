"""Ends work that nobody waits for any more."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

Result = TypeVar("Result")

STOP_SERVING = "tictactoe.stop_serving"
"""In the lifespan's state: what a server calls once it takes no more requests."""
END_STREAM = "tictactoe.end_stream"
"""In an endless answer's scope: the function that ends it, which a server calls as it shuts down."""


async def until_hang_up(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Not for a change, which is stored regardless."""
    working, hanging_up = tasks = asyncio.create_task(work), asyncio.create_task(_disconnect(request))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        hanging_up.cancel()


async def _disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
