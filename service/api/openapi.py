"""The OpenAPI document: how each operation describes itself, and what is said once for all of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.models import Example
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from service.api.cookie import COOKIE
from service.api.problems import KINDS, MEDIA_TYPE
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
    "together": "Invites, consent and live events, for games between sessions.",
    "insight": "Replays, pictures, hints and reviews of a game.",
    "engine": "The engine without a game. It needs no session and stores nothing.",
    "sessions": "Tokens for programs.",
    "operations": "For monitors and load balancers. Never rate-limited.",
}

_SECURITY_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "A session's token. It wins over the cookie."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "Set on creating or joining a game."},
}

ANY = ("rate_limited", "internal_error")
WITH_BODY = ("invalid_json", "body_too_large", "unsupported_media_type", "invalid_request")
WITH_SESSION = (*ANY, "invalid_token", "storage_unavailable")
READING = (*WITH_SESSION, "game_not_found")
CHANGING = (*READING, *WITH_BODY, "session_required", "version_mismatch")


def operation(
    summary: str, answers: Mapping[int, tuple[str, Any]], codes: Iterable[str], media_type: str = "application/json"
) -> dict[str, Any]:
    """A route decorator's arguments. `answers` gives each status its meaning and its type, or None for no body.

    The error codes also tell whether the route uses a session and If-Match.
    """
    codes = set(codes)
    responses: dict[int, dict[str, Any]] = {}
    for status, (meaning, shape) in answers.items():
        responses[status] = {"description": meaning}
        if shape is str:
            responses[status]["content"] = {media_type: {"schema": {"type": "string"}}}
        elif shape is not None:
            responses[status]["model"] = shape
        if status == 304 or "version" in getattr(shape, "__annotations__", ()):
            responses[status]["headers"] = _header("ETag", "The game's version.")
            if status == 201:
                responses[status]["headers"] |= _header("Location", "The new game's address.")

    extra: dict[str, Any] = {}
    if "invalid_token" in codes:
        extra["security"] = [{"bearer": []}, {"cookie": []}, *([] if "session_required" in codes else [{}])]
    if "version_mismatch" in codes:
        extra["parameters"] = [_version_parameter("If-Match", "Refuses the change unless the game has this version.")]
    if 304 in answers:
        extra["parameters"] = [_version_parameter("If-None-Match", "Answers 304 if the game still has this version.")]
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
    document["components"]["securitySchemes"] = _SECURITY_SCHEMES

    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    for path in document["paths"].values():
        for described in path.values():
            _correct(described)
    return document


def _correct(described: dict[str, Any]) -> None:
    # FastAPI adds a 422 of its own shape wherever there is a parameter, and an empty JSON schema to every answer.
    responses = described["responses"]
    if MEDIA_TYPE not in responses.get("422", {}).get("content", ()):
        responses.pop("422", None)
    for response in responses.values():
        if response.get("content", {}).get("application/json") == {"schema": {}}:
            del response["content"]["application/json"]
    for parameter in described.get("parameters", ()):
        if parameter["in"] == "query":
            parameter["allowEmptyValue"] = True


def _problem_responses(codes: set[str]) -> dict[int, dict[str, Any]]:
    lines: defaultdict[int, list[str]] = defaultdict(list)
    for code in sorted(codes, key=list(KINDS).index):
        lines[KINDS[code].status].append(f"- `{code}`: {KINDS[code].title}.")
    return {
        status: {
            "description": "\n".join(listed),
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            **({"headers": _header("Retry-After", "Seconds to wait.")} if status in (429, 503) else {}),
        }
        for status, listed in lines.items()
    }


def _header(name: str, description: str) -> dict[str, Any]:
    return {name: {"description": description, "schema": {"type": "string"}}}


def _version_parameter(name: str, description: str) -> dict[str, Any]:
    return {"name": name, "in": "header", "required": False, "description": description, "schema": {"type": "string"}}
