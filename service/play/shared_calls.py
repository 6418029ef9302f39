"""Lets the requests of this process that ask for the same thing share one answer."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from service.storage.batches import Batches

Result = TypeVar("Result")
_Call = Callable[[], Awaitable[Result]]


class SharedCalls(Generic[Result]):
    """Under each key one call runs at a time. Of those that gather meanwhile only the last is made, and all get its
    result, which is therefore never older than their question. It is made even if they stop waiting.
    """

    def __init__(self) -> None:
        self._batches: WeakValueDictionary[Hashable, Batches[_Call[Result], Result]] = WeakValueDictionary()

    def make(self, key: Hashable, call: _Call[Result]) -> asyncio.Future[Result]:
        return self._batches.setdefault(key, Batches(_make_last)).submit(call)


async def _make_last(calls: Sequence[_Call[Result]]) -> list[Result]:
    return [await calls[-1]()] * len(calls)
