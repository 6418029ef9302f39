"""Turns whatever a route or the router raises into a problem document."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from service.api.http.problems import ProblemKind, problem, problem_of
from service.api.http.validation import problem_of_errors
from tictactoe.errors import Refusal, quoted


async def _refused(_: Request, refusal: Refusal) -> Response:
    return problem_of(refusal)


async def _invalid(request: Request, failure: RequestValidationError) -> Response:
    return problem_of_errors(failure.errors(), request.scope["route"].body_type)


async def _hung_up(_: Request, __: ClientDisconnect) -> Response:
    """Only the log and the metrics see this. The status is nginx's for the same."""
    return Response(status_code=499)


async def _http_error(request: Request, failure: HTTPException) -> Response:
    path = request.scope["path"]
    if failure.status_code == 404:
        hint = "leave out the last slash" if path.endswith("/") and _methods_at(request, path[:-1]) else "see /docs"
        return problem("not_found", f"There is nothing at {quoted(path)}: {hint}.")
    if failure.status_code == 405:
        allowed = ", ".join(_methods_at(request, path) or ["GET", "HEAD"])  # static files have no route of their own
        detail = f"This route takes {allowed}, not {request.method}."
        return problem("method_not_allowed", detail, headers={"Allow": allowed})
    # The service has no code of its own for this, so the status's name serves as one.
    status = HTTPStatus(failure.status_code)
    kind = ProblemKind(status, status.phrase)
    return problem(status.name.lower(), str(failure.detail), headers=failure.headers, kind=kind)


def _methods_at(request: Request, path: str) -> list[str]:
    own_path = path.removeprefix(request.scope.get("root_path", ""))
    routes = [r for r in iter_route_contexts(request.app.routes) if r.methods and r.path_regex.match(own_path)]
    literal = [route for route in routes if route.path == own_path]  # /v1/games/import is no game
    methods = {method for route in literal or routes for method in route.methods or ()}
    return sorted(methods | {"HEAD"} if "GET" in methods else methods)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    RequestValidationError: _invalid,
    ClientDisconnect: _hung_up,
    HTTPException: _http_error,
}
