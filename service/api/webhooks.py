"""Posts the stored events to the operator's address, signed as Standard Webhooks says.

Every process does. One takes an event by putting it off for longer than an attempt can last, so another sends it again
if this one dies.
"""

import asyncio
import random
from contextlib import suppress
from datetime import UTC, datetime

import httpx
import orjson
from standardwebhooks import Webhook

from service.api.logs import ThrottledWarning
from service.api.views.games import moment_view
from service.game.errors import StorageUnavailable
from service.play import clock
from service.storage import webhooks
from service.storage.store import Store
from service.storage.webhooks import Event

AT_ONCE = 32
PATIENCE_SECONDS = 15

_TAKEN_MS = (PATIENCE_SECONDS + 5) * 1000
_FIRST_RETRY_MS = 2000
_LONGEST_WAIT_MS = 60 * 60 * 1000
_POLL_SECONDS = 0.1
_REST_SECONDS = 2.0
"""After a failure. A dead receiver then costs a few attempts a second, however many events wait."""


class Courier:
    def __init__(self, store: Store, url: str, secret: str) -> None:
        self._store = store
        self._url = url
        self._signer = Webhook(secret)
        self._failures = ThrottledWarning("the webhook's receiver did not take an event, which will be sent again")
        self._losses = ThrottledWarning("webhook events were dropped, undelivered after a day")

    async def keep_delivering(self) -> None:
        in_hand: dict[str, asyncio.Task[None]] = {}
        limits = httpx.Limits(max_connections=AT_ONCE, max_keepalive_connections=AT_ONCE)
        async with httpx.AsyncClient(limits=limits, timeout=None) as client, asyncio.TaskGroup() as tasks:
            while True:
                in_hand = {event_id: task for event_id, task in in_hand.items() if not task.done()}
                room, found = AT_ONCE - len(in_hand), []
                with suppress(StorageUnavailable):
                    found = await webhooks.due(self._store, clock.now(), room) if room else []
                    for event in await self._take([event for event in found if event.id not in in_hand]):
                        in_hand[event.id] = tasks.create_task(self._deliver(client, event))
                if in_hand and len(found) == room:  # more may be due
                    await asyncio.wait(in_hand.values(), timeout=_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                else:
                    await asyncio.sleep(_POLL_SECONDS)

    async def _take(self, events: list[Event]) -> list[Event]:
        taken = [event._replace(due_at=clock.now() + _TAKEN_MS, attempts=event.attempts + 1) for event in events]
        stored = await asyncio.gather(*map(self._store.write, map(webhooks.postpone, events, taken)))
        return [event for event, is_stored in zip(taken, stored, strict=True) if is_stored]

    async def _deliver(self, client: httpx.AsyncClient, event: Event) -> None:
        with suppress(StorageUnavailable):  # it comes due again
            if clock.now() - event.created_at > webhooks.LIFE_MS:
                self._losses.log()
            elif failure := await self._post(client, event):
                self._failures.log(reason=failure)
                wait = min(_FIRST_RETRY_MS << event.attempts - 1, _LONGEST_WAIT_MS) * random.uniform(1, 1.25)
                await self._store.write(webhooks.postpone(event, event._replace(due_at=clock.now() + int(wait))))
                return await asyncio.sleep(_REST_SECONDS)
            await self._store.write(webhooks.remove(event))
        return None

    async def _post(self, client: httpx.AsyncClient, event: Event) -> str | None:
        """Why it failed, in words that do not have the address, which may hold a secret."""
        body, now = await self._body_of(event), datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": event.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(event.id, now, body),
        }
        try:
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                async for _ in response.aiter_raw():  # so that the connection can be used again
                    pass
        except (httpx.HTTPError, TimeoutError) as failure:
            return type(failure).__name__
        return None if response.is_success else f"status {response.status_code}"

    async def _body_of(self, event: Event) -> str:
        data = orjson.loads(event.data)
        people = [each for each in (data, *data.get("players", ())) if "session_id" in each]
        users = await webhooks.users_of(self._store, {each["session_id"] for each in people} - {None})
        for each in people:
            session = each["session_id"]
            each |= {"session_id": session if session in users else None, "user": users.get(session)}
        return orjson.dumps({"type": event.type, "timestamp": moment_view(event.created_at), "data": data}).decode()
