"""What every route has in common: its body is read within the limits, and it is handed a `Call`."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from fastapi import APIRouter
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from service.api.body import read_json
from service.api.call import Call


class CallRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        reads_only = self.methods in ({"GET"}, {"HEAD"})
        takes_body = self.body_field is not None

        async def handle_as_call(request: Request) -> Response:
            call = Call(request)
            if not reads_only:
                call.json_body = await read_json(call, call.raw_headers)
                if not takes_body:
                    _require_no_fields(call.json_body)
            return await handle(call)

        return handle_as_call


def new_router(tag: str, prefix: str = "") -> APIRouter:
    """A route's operation id is the name of its function."""
    return APIRouter(prefix=prefix, tags=[tag], route_class=CallRoute, generate_unique_id_function=lambda r: r.name)


def routes_of(routers: Iterable[APIRouter]) -> list[BaseRoute]:
    """One flat list, which is quicker to search than nested routers; with an unlisted HEAD beside each GET."""
    routes = [route for router in routers for route in router.routes]
    gets = [route for route in routes if isinstance(route, APIRoute) and route.methods == {"GET"}]
    return [*routes, *(CallRoute(get.path, get.endpoint, methods=["HEAD"], include_in_schema=False) for get in gets)]


def _require_no_fields(body: Any) -> None:
    if isinstance(body, dict):
        errors = [{"type": "extra_forbidden", "loc": ("body", name)} for name in body]
    else:
        errors = [] if body is None else [{"type": "model_type", "loc": ("body",), "input": body}]
    if errors:
        raise RequestValidationError(errors)
