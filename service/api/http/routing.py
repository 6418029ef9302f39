"""What every route has in common: its body is read within the limits, and it is handed a `Call`."""

import json
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any, get_type_hints

from fastapi import APIRouter
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import Receive, Scope, Send

from service.api.http.body import read_json
from service.api.http.call import SHARE, Call
from service.engine.scheduling.shares import REQUESTER


class CallRoute(APIRoute):
    """An endpoint names its JSON body `body`, and an uploaded file `file`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        parameters = get_type_hints(endpoint)
        self.body_type: Any = parameters.get("body")
        self._takes_json = self.methods not in ({"GET"}, {"HEAD"}) and "file" not in parameters

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_call(request: Request) -> Response:
            call = Call(request.scope, request.receive)
            if (document := await self._read(call)) is not None:
                call.checked_body = json.dumps(document).encode()
            return await handle(call)

        return handle_as_call

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._serve(scope, receive, send)
        finally:
            if SHARE in scope:
                scope[SHARE].close()

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await super().handle(scope, receive, send)

    async def _read(self, call: Call) -> Any:
        """Returns the JSON body, or None."""
        REQUESTER.set(call.requester)
        document = await read_json(call) if self._takes_json else None
        if document is not None and self.body_type is None:
            _require_no_fields(document)
        return document


class FastRoute(CallRoute):
    """Skips FastAPI's dependency solver, for the two routes that make up a game's traffic.

    Its endpoint takes the call, the texts in its path, and the body, in that order.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self._validate = TypeAdapter(self.body_type).validate_python

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST":
            return await super()._serve(scope, receive, send)
        call = Call(scope, receive)
        document = await self._read(call)
        try:
            body = await call.compute(partial(self._validate, document))
        except ValidationError as failure:
            errors = [{"type": "missing", "loc": ()}] if document is None else failure.errors()
            raise RequestValidationError([{**error, "loc": ("body", *error["loc"])} for error in errors]) from None
        response: Response = await self.endpoint(call, *scope["path_params"].values(), body)
        return await response(scope, receive, send)


def new_router(tag: str, prefix: str = "", route_class: type[CallRoute] = CallRoute) -> APIRouter:
    """A route's operation id is the name of its function."""
    return APIRouter(prefix=prefix, tags=[tag], route_class=route_class, generate_unique_id_function=lambda r: r.name)


def routes_of(routers: Iterable[APIRouter]) -> list[BaseRoute]:
    """One flat list, which is quicker to search than nested routers; with an unlisted HEAD beside each GET."""
    routes = [route for router in routers for route in router.routes]
    heads = [
        CallRoute(get.path, get.endpoint, methods=["HEAD"], dependencies=get.dependencies, include_in_schema=False)
        for get in routes
        if isinstance(get, APIRoute) and get.methods == {"GET"}
    ]
    return [*routes, *heads]


def _require_no_fields(document: Any) -> None:
    if not isinstance(document, dict):
        raise RequestValidationError([{"type": "model_type", "loc": ("body",), "input": document}])
    if document:
        raise RequestValidationError([{"type": "extra_forbidden", "loc": ("body", name)} for name in document])
