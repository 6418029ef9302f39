"""Health and metrics."""

import asyncio
from contextlib import suppress

from fastapi import Depends
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.responses import Response

from service.api.http.guards import require_operator
from service.api.http.replies import json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.openapi import operation
from service.api.schemas.answers import Health
from service.game.errors import Busy, StorageUnavailable
from service.storage import census

router = new_router("operations")

_CENSUS_SECONDS = 2


@router.get("/healthz", **operation("Check that it is alive", {200: ("It is.", Health)}, ()))
async def check_alive() -> Response:
    """Answers as long as the process does, whatever the database is doing."""
    return json_reply(Health(status="ok"))


@router.get(
    "/readyz", **operation("Check that it is ready", {200: ("It is.", Health)}, ("busy", "storage_unavailable"))
)
async def check_ready(request: HttpRequest) -> Response:
    """The database answers and has room, the background work is running, and the engine is compiled."""
    await request.services.store.ping()
    request.services.background_tasks.require_running()
    if request.services.engine.failed:
        raise Busy("The engine failed to start: the server's log says why.")
    if not request.services.engine.ready:
        raise Busy("The engine is still being compiled: try again in a few seconds.")
    return json_reply(Health(status="ok"))


@router.get(
    "/metrics",
    dependencies=[Depends(require_operator)],
    **operation("Read the metrics", {200: ("Prometheus text.", str)}, ("invalid_token",), "text/plain"),
)
async def read_metrics(request: HttpRequest) -> Response:
    """The figures of all this server's workers, added up. For a caller on loopback, or with the operator's key."""
    counts = None
    with suppress(StorageUnavailable, TimeoutError):  # the other figures matter most then
        counts = await asyncio.wait_for(census.take(request.services.store), _CENSUS_SECONDS)
    return Response(
        await asyncio.to_thread(request.services.metrics.exposition, counts), media_type=CONTENT_TYPE_PLAIN_0_0_4
    )
