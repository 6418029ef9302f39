"""Turns whatever a route or the router raises into a problem document."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match, Route

from service.api.problems import problem, problem_of
from service.api.validation import problem_of_errors
from service.game.errors import Refusal, quoted


async def _refused(_: Request, refusal: Refusal) -> Response:
    return problem_of(refusal)


async def _invalid(request: Request, failure: RequestValidationError) -> Response:
    body = request.scope["route"].body_field
    return problem_of_errors(failure.errors(), body and body.field_info.annotation)


async def _hung_up(_: Request, __: ClientDisconnect) -> Response:
    """Only the log and the metrics see this. The status is nginx's for the same."""
    return Response(status_code=499)


async def _unrouted(request: Request, failure: HTTPException) -> Response:
    path = request.scope["path"]
    if failure.status_code != 405:
        hint = "leave out the last slash" if path.endswith("/") and _methods_at(request, path[:-1]) else "see /docs"
        return problem("not_found", f"There is nothing at {quoted(path)}: {hint}.")
    allowed = ", ".join(_methods_at(request, path) or ["GET", "HEAD"])  # static files have no route of their own
    return problem(
        "method_not_allowed", f"This route takes {allowed}, not {request.method}.", headers={"Allow": allowed}
    )


def _methods_at(request: Request, path: str) -> list[str]:
    scope = {**request.scope, "path": path}
    routes = [route for route in request.app.routes if isinstance(route, Route)]
    return sorted(
        {method for route in routes if route.matches(scope)[0] != Match.NONE for method in route.methods or ()}
    )


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    RequestValidationError: _invalid,
    ClientDisconnect: _hung_up,
    HTTPException: _unrouted,
}
