"""What every route has in common: its body is read within the limits, and it is handed a `Call`."""

import inspect
import json
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from fastapi import APIRouter
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import Message, Receive, Scope, Send

from service.api.http.body import read_json, read_upload
from service.api.http.call import Call
from service.engine.scheduling.shares import REQUESTER


class CallRoute(APIRoute):
    """A route that takes only `call`, text from its path and a body has them filled in here, in very little time.

    FastAPI serves any other.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        takes_upload = any(dependency.call is read_upload for dependency in self.dependant.dependencies)
        self._takes_json = self.methods not in ({"GET"}, {"HEAD"}) and not takes_upload
        if self._is_plain():
            self.app = self._serve_plainly

    def _is_plain(self) -> bool:
        dependant, signature = self.dependant, inspect.signature(self.endpoint)
        texts = [f for f in dependant.path_params if f.field_info.annotation is str and not f.field_info.metadata]
        bodies = [field for field in dependant.body_params if field is self.body_field]
        filled_in = {dependant.request_param_name, *(field.name for field in texts + bodies)}
        return (
            filled_in == set(signature.parameters)
            and not dependant.dependencies
            and inspect.iscoroutinefunction(self.endpoint)
            and signature.return_annotation is Response
        )

    async def _serve_plainly(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(scope, receive)
        document = await self._admit(call)
        arguments = {field.name: scope["path_params"][field.alias] for field in self.dependant.path_params}
        arguments[self.dependant.request_param_name or ""] = call
        response = await self.endpoint(**arguments, **self._body_argument(document))
        await response(scope, receive, send)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_call(request: Request) -> Response:
            call = Call(request.scope, request.receive)
            document = await self._admit(call)
            if self.body_field:
                # FastAPI reads and parses for itself, so it gets the body again now that it has passed.
                content, passed = call.content, b"" if document is None else json.dumps(document).encode()
                call = Call(request.scope, _starting_with(passed, request.receive))
                call.content = content
            return await handle(call)

        return handle_as_call

    async def _admit(self, call: Call) -> Any:
        """Returns the JSON body, or None."""
        REQUESTER.set(call.caller)
        document = await read_json(call) if self._takes_json else None
        if document is not None and self.body_field is None:
            _require_no_fields(document)
        return document

    def _body_argument(self, document: Any) -> dict[str, Any]:
        field = self.body_field
        if field is None:
            return {}
        if document is None:
            if field.field_info.is_required():
                raise RequestValidationError([{"type": "missing", "loc": ("body",)}])
            return {field.name: field.get_default()}
        value, errors = field.validate(document, loc=("body",))
        if errors:
            raise RequestValidationError(errors)
        return {field.name: value}


def new_router(tag: str, prefix: str = "") -> APIRouter:
    """A route's operation id is the name of its function."""
    return APIRouter(prefix=prefix, tags=[tag], route_class=CallRoute, generate_unique_id_function=lambda r: r.name)


def routes_of(routers: Iterable[APIRouter]) -> list[BaseRoute]:
    """One flat list, which is quicker to search than nested routers; with an unlisted HEAD beside each GET."""
    routes = [route for router in routers for route in router.routes]
    heads = [
        CallRoute(get.path, get.endpoint, methods=["HEAD"], dependencies=get.dependencies, include_in_schema=False)
        for get in routes
        if isinstance(get, APIRoute) and get.methods == {"GET"}
    ]
    return [*routes, *heads]


def _starting_with(content: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": content}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _require_no_fields(document: Any) -> None:
    if not isinstance(document, dict):
        raise RequestValidationError([{"type": "model_type", "loc": ("body",), "input": document}])
    if document:
        raise RequestValidationError([{"type": "extra_forbidden", "loc": ("body", name)} for name in document])
