"""The OpenAPI document: how each operation describes itself, and what is said once for all of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.models import Example
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from service.api.http.problems import KINDS, MEDIA_TYPE
from service.api.schemas.answers import Problem

_DESCRIPTION = """
Tic-tac-toe and k in a row, from 3×3 to 20×20, for 2 to 8 people and bots.

**To play in the playground:** run *Create a game*, then *Play a move* until the game is over. The session cookie is set
for you, and the example id stands for the game that you last created.

Rows, columns and cells count from 0 at the top left. Every error is a problem document with a `code`, and changes
nothing.
"""

_TAGS = {
    "games": "Create a game and play it.",
    "together": "Invites, challenges, matches, consent, competitions and live events, for games between sessions.",
    "tournaments": "Swiss and round-robin tournaments, which the server pairs and scores.",
    "insight": "Replays, pictures, hints and reviews of a game.",
    "engine": "The engine without a game. It needs no session and stores nothing.",
    "puzzles": "Positions with a short forced win. They need no session, and nothing is stored.",
    "sessions": "Who you are: tokens, devices, your name and your record.",
    "operations": "For monitors and load balancers. Never rate-limited.",
}

ANY = ("invalid_request", "rate_limited", "internal_error")
WITH_BODY = ("invalid_json", "body_too_large", "unsupported_media_type", "invalid_request", "busy")
WITH_SESSION = (*ANY, "invalid_token", "storage_unavailable")
READING = (*WITH_SESSION, "game_not_found")
SIGNED_IN = (*WITH_SESSION, "session_required")
CHANGING = (*READING, *WITH_BODY, "session_required", "version_mismatch")
RETRYING = ("idempotency_key_reused", "game_not_found", "conflict")

_HEADERS_BY_CODE = {
    "version_mismatch": ("If-Match", "Refuses the change unless its game or tournament has this version."),
    "idempotency_key_reused": (
        "Idempotency-Key",
        "1 to 255 characters. For 24 hours, the same request from this session under this key changes nothing more.",
    ),
    "engine_locked": ("X-Engine-Key", "Needed only if the server's operator has locked the engine."),
}
_PROBLEM_HEADERS = {
    412: ("ETag", "The present version."),
    429: ("Retry-After", "Seconds to wait."),
    503: ("Retry-After", "Seconds to wait."),
}


def operation(
    summary: str, answers: Mapping[int, tuple[str, Any]], codes: Iterable[str], media_type: str = "application/json"
) -> dict[str, Any]:
    """A route decorator's arguments. `answers` gives each status its meaning and its type, or None for no body.

    The error codes also tell whether the route uses a session, and which headers it reads.
    """
    codes = set(codes)
    responses: dict[int, dict[str, Any]] = {}
    for status, (meaning, shape) in answers.items():
        responses[status] = {"description": meaning}
        if shape is str:
            responses[status]["content"] = {media_type: {"schema": {"type": "string"}}}
        elif shape is bytes:
            # Code generators know no picture types, but give the bytes of an answer that is also listed as a stream.
            file = {"schema": {"type": "string", "format": "binary"}}
            responses[status]["content"] = dict.fromkeys([media_type, "application/octet-stream"], file)
        elif shape is not None:
            responses[status]["model"] = shape
        if status == 304 or "version" in getattr(shape, "__annotations__", ()):
            responses[status]["headers"] = _header("ETag", "Its version.")
            if status == 201:
                responses[status]["headers"] |= _header("Location", "Its address.")
        if "idempotency_key_reused" in codes:
            replayed = _header("Idempotent-Replayed", "`true` if an earlier request under this key made the change.")
            responses[status]["headers"] = responses[status].get("headers", {}) | replayed

    extra: dict[str, Any] = {}
    if "invalid_token" in codes:
        extra["security"] = [{"bearer": []}, {"cookie": []}, *([] if "session_required" in codes else [{}])]
    headers = [header for code, header in _HEADERS_BY_CODE.items() if code in codes]
    if 304 in answers:
        headers.append(("If-None-Match", "Answers 304 if it still has this version."))
    if headers:
        extra["parameters"] = [_header_parameter(*header) for header in headers]
    return {
        "summary": summary,
        "status_code": next(iter(answers)),
        "responses": responses | _problem_responses(codes),
        "openapi_extra": extra,
    }


def examples(**values: tuple[str, Any]) -> dict[str, Example]:
    return {name: Example(summary=summary, value=value) for name, (summary, value) in values.items()}


def describe(app: FastAPI) -> dict[str, Any]:
    tags = [{"name": name, "description": description} for name, description in _TAGS.items()]
    document = get_openapi(
        title=app.title, version=app.version, description=_DESCRIPTION.strip(), routes=app.routes, tags=tags
    )
    schemas = document["components"]["schemas"]
    problem = TypeAdapter(Problem).json_schema(ref_template="#/components/schemas/{model}")
    schemas |= problem.pop("$defs") | {"Problem": problem}
    document["components"]["securitySchemes"] = _security_schemes(app.state.cookie_name)

    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    for path, operations in document["paths"].items():
        for described in operations.values():
            _correct(path, described)
    return document


def _correct(path: str, described: dict[str, Any]) -> None:
    # FastAPI adds a 422 of its own shape wherever there is a parameter, and an empty JSON schema to every answer.
    responses = described["responses"]
    if MEDIA_TYPE not in responses.get("422", {}).get("content", ()):
        responses.pop("422", None)
    for response in responses.values():
        if response.get("content", {}).get("application/json") == {"schema": {}}:
            del response["content"]["application/json"]
        response.get("content", {}).get("text/event-stream", {}).pop("itemSchema", None)  # not in OpenAPI 3.1
    # A generated client takes the path's parameters by position, and FastAPI lists those of dependencies last.
    described.get("parameters", []).sort(
        key=lambda p: path.index(f"{{{p['name']}}}") if p["in"] == "path" else len(path)
    )
    for parameter in described.get("parameters", ()):
        if parameter["in"] == "query":
            parameter["allowEmptyValue"] = not parameter["required"]
    # An optional body is one that may be left out. Offered null as well, generated clients send their "unset" marker.
    body = described.get("requestBody", {}).get("content", {}).get("application/json", {})
    if "anyOf" in body.get("schema", ()):
        body["schema"] = body["schema"]["anyOf"][0]


def _security_schemes(cookie: str) -> dict[str, Any]:
    return {
        "bearer": {"type": "http", "scheme": "bearer", "description": "A session's token. It wins over the cookie."},
        "cookie": {
            "type": "apiKey",
            "in": "cookie",
            "name": cookie,
            "description": "Set on creating or joining a game.",
        },
    }


def _problem_responses(codes: set[str]) -> dict[int, dict[str, Any]]:
    lines: defaultdict[int, list[str]] = defaultdict(list)
    for code in sorted(codes, key=list(KINDS).index):
        lines[KINDS[code].status].append(f"- `{code}`: {KINDS[code].title}.")
    return {
        status: {
            "description": "\n".join(listed),
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            **({"headers": _header(*_PROBLEM_HEADERS[status])} if status in _PROBLEM_HEADERS else {}),
        }
        for status, listed in lines.items()
    }


def _header(name: str, description: str) -> dict[str, Any]:
    return {name: {"description": description, "schema": {"type": "string"}}}


def _header_parameter(name: str, description: str) -> dict[str, Any]:
    return {"name": name, "in": "header", "required": False, "description": description, "schema": {"type": "string"}}
