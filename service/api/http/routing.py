"""What every route has in common: its body is read within the limits, and nothing that it says is passed over."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import APIRouter
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response

from service.api.http.body import LARGEST_BODY, read_json
from service.api.http.identity import user_of
from service.api.http.request import HttpRequest
from service.api.http.validation import fields_at
from tictactoe.errors import InvalidRequest, excerpt, quoted


class CheckedRoute(APIRoute):
    """An endpoint names its JSON body `body`, and an uploaded file `file`."""

    largest_body = LARGEST_BODY

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        parameters = get_type_hints(endpoint)
        self.body_type: Any = parameters.get("body")
        self._takes_json = self.methods != {"GET"} and "file" not in parameters
        self._query_names = _query_names(self.dependant)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_checked(plain: Request) -> Response:
            request = HttpRequest(plain.scope, plain.receive)
            if self.path.startswith("/v1/"):
                user_of(request)  # which refuses a false X-User, even where no session is needed
                self._require_known_query(request.scope["query_string"])
            if self._takes_json:
                request.document = await read_json(request, self.largest_body)
            if request.document is not None and self.body_type is None:
                _require_no_fields(request.document)
            return await handle(request)

        return handle_checked

    def _require_known_query(self, query: bytes) -> None:
        """A name such as `_` is there to defeat a cache."""
        for name in QueryParams(query) if query else ():
            if name in self._query_names or name.startswith("_"):
                continue
            if name in fields_at(self.body_type, ()):
                remedy = "it belongs in the JSON body"
            else:
                remedy = f"this route takes {', '.join(self._query_names) or 'none'}"
            raise InvalidRequest(f"{quoted(name)} is not a query parameter here: {remedy}.", excerpt(name) or "query")


def new_router(tag: str, prefix: str = "", route_class: type[CheckedRoute] = CheckedRoute) -> APIRouter:
    """A route's operation id is the name of its function."""
    return APIRouter(prefix=prefix, tags=[tag], route_class=route_class, generate_unique_id_function=lambda r: r.name)


def _require_no_fields(document: Any) -> None:
    if not isinstance(document, dict):
        raise RequestValidationError([{"type": "model_type", "loc": ("body",), "input": document}])
    if document:
        raise RequestValidationError([{"type": "extra_forbidden", "loc": ("body", name)} for name in document])


def _query_names(dependant: Dependant) -> list[str]:
    own = [parameter.alias for parameter in dependant.query_params]
    return own + [name for inner in dependant.dependencies for name in _query_names(inner)]
