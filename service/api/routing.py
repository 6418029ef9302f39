"""What every route has in common: its body is read within the limits, and it is handed a `Call`."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from fastapi import APIRouter
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import Receive, Scope, Send

from service.api.body import read_json
from service.api.call import Call


class CallRoute(APIRoute):
    """FastAPI describes every route and fills in a GET's parameters.

    Any other route takes only `call`, text from its path and a body, which are filled in here in far less time.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        if self.methods not in ({"GET"}, {"HEAD"}):
            self.app = self._serve_with_body

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_call(request: Request) -> Response:
            return await handle(Call(request.scope, request.receive))

        return handle_as_call

    async def _serve_with_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(scope, receive)
        arguments = {field.name: scope["path_params"][field.alias] for field in self.dependant.path_params}
        arguments |= self._body_argument(await read_json(call, call.raw_headers))
        response = await self.endpoint(call, **arguments)
        await response(scope, receive, send)

    def _body_argument(self, body: Any) -> dict[str, Any]:
        field = self.body_field
        if field is None:
            _require_no_fields(body)
            return {}
        if body is None and field.field_info.is_required():
            raise RequestValidationError([{"type": "missing", "loc": ("body",)}])
        value, errors = field.validate(body, loc=("body",))
        if errors:
            raise RequestValidationError(errors)
        return {field.name: value}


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
