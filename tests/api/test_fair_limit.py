import asyncio
from contextlib import ExitStack

import pytest

from service.api.http.fair_limit import costly_request_limit
from service.engine.scheduling.shares import Requester
from service.game.errors import Busy


@pytest.mark.parametrize("addresses", [1, 256])
def test_many_who_come_at_once_take_turns_and_none_is_refused(addresses):
    limit = costly_request_limit()

    async def ask(number):
        requester = Requester(str(number % addresses), number)
        await limit.wait_for_room(requester)
        with limit.opened(requester):
            await asyncio.sleep(0.01)
        return number

    async def crowd():
        return await asyncio.gather(*map(ask, [*range(256)] * 2))

    assert len(asyncio.run(crowd())) == 512


def test_whoever_has_taken_their_share_is_refused_without_a_wait():
    limit, requester = costly_request_limit(), Requester("here", "greedy")
    with ExitStack() as held:
        for _ in range(48):
            held.enter_context(limit.opened(requester))
        with pytest.raises(StopIteration):
            limit.wait_for_room(requester).send(None)
        with pytest.raises(Busy, match="your share"):
            held.enter_context(limit.opened(requester))
