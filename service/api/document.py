"""The OpenAPI document: FastAPI's own, with what is said once for all operations, and without what it repeats."""

from collections.abc import Iterator
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from service.api.http.problems import KINDS, MEDIA_TYPE
from service.api.openapi import header_references
from service.api.schemas.answers import Problem

Json = dict[str, Any]

_DESCRIPTION = """
Tic-tac-toe and its relatives, from 3×3 to 20×20, for 2 to 8 people and bots. The *basics* are all that a game needs.

**To play here,** run *Create a game*, then *Play a move* until the game is over. The session cookie is set for you, and
the example id stands for the game that you last created. On a closed server, first run *Create a session* with its
`join_code`, or sign in on the page.

**In a program, or a page on another origin,** send the `token` of your first game as a bearer token:

```js
let token;
async function post(path, body) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`http://localhost:8000/v1/${path}`, options)).json();
}

let game = await post("games", { difficulty: "easy" });
token = game.token;
while (game.status === "playing") game = await post(`games/${game.id}/moves`, { cell: game.legal_cells[0] });
console.log(game.message);
```

Rows, columns and cells count from 0 at the top left. Every error is a problem document with a `code`, and changes
nothing.
"""

_BASICS = [
    *("create_game", "play_move", "get_game", "undo_move", "redo_move"),
    *("get_replay", "reset_game", "list_games", "delete_game"),
]
_TAGS = {
    "basics": "Create a game, play it, take moves back, and replay it.",
    "games": "All that one session can do with a game.",
    "together": "Invites, challenges, matches, consent, competitions and live events, for games between sessions.",
    "tournaments": "Swiss and round-robin tournaments, which the server pairs and scores.",
    "clubs": "Pools that have an owner and members, so that their ratings can be believed.",
    "insight": "Replays, pictures, hints and reviews of a game.",
    "engine": "The engine without a game. It needs no session and stores nothing.",
    "puzzles": "Positions with a short forced win. They need no session, and nothing is stored.",
    "sessions": "Who you are: tokens, devices, your name and your record.",
    "operations": "For monitors and load balancers. Never rate-limited.",
}


_REQUEST_HEADERS = {
    "If-Match": "Refuses the change unless what it changes has this version.",
    "If-None-Match": "Answers 304 if it still has this version.",
    "Idempotency-Key": "1 to 255 characters. For 24 hours, a repeat of the request under this key changes nothing.",
    "X-Engine-Key": "Needed only if the server's operator has locked the engine.",
}
_ANSWER_HEADERS = {
    "ETag": "The present version.",
    "Location": "Its address.",
    "Idempotent-Replayed": "`true` if an earlier request under this key made the change.",
    "Retry-After": "Seconds to wait.",
}
_PROBLEM_HEADERS = {412: "ETag", 429: "Retry-After", 503: "Retry-After"}
_CLOSED_SETS = {"Outcome", "Status", "Verdict"}
"""Any other set of values in an answer may grow."""

_SCHEMAS = "#/components/schemas/"
_TEXT = {"type": "string"}


def describe(app: FastAPI) -> Json:
    tags: list[Json] = [{"name": name, "description": description} for name, description in _TAGS.items()]
    tags[0]["x-order"] = _BASICS  # operations on one path stand together, so their order needs saying
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=_DESCRIPTION.strip(),
        routes=app.routes,
        webhooks=app.webhooks.routes,
        tags=tags,
    )
    document["security"] = [{"bearer": []}, {"cookie": []}, {}]
    document["components"] |= _shared_parts(app.state.cookie_name)
    schemas = document["components"]["schemas"]
    problem = TypeAdapter(Problem).json_schema(ref_template=_SCHEMAS + "{model}")
    schemas |= problem.pop("$defs") | {"Problem": problem}
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)

    sent = [document["components"]["responses"], document.get("webhooks")]
    for path, operations in [*document["paths"].items(), *document.get("webhooks", {}).items()]:
        for described in operations.values():
            _correct(path, described)
            sent.append(described["responses"])
    document["paths"] = dict(sorted(document["paths"].items(), key=lambda item: min(map(_place, item[1].values()))))
    _open_sets(sent, schemas, set())
    _drop_titles(document)
    return document


def _shared_parts(cookie: str) -> Json:
    bearer = "A session's token, which wins over the cookie. Or the operator's key, with the header `X-User`."
    return {
        "securitySchemes": {
            "bearer": {"type": "http", "scheme": "bearer", "description": bearer},
            "cookie": {"type": "apiKey", "in": "cookie", "name": cookie, "description": "Set with your first game."},
        },
        "parameters": {
            name: {"name": name, "in": "header", "required": False, "description": description, "schema": _TEXT}
            for name, description in _REQUEST_HEADERS.items()
        },
        "headers": {name: {"description": text, "schema": _TEXT} for name, text in _ANSWER_HEADERS.items()},
        "responses": {str(status): _problem(status) for status in sorted({kind.status for kind in KINDS.values()})},
    }


def _problem(status: int) -> Json:
    return {
        "description": "\n".join(f"- `{code}`: {kind.title}." for code, kind in KINDS.items() if kind.status == status),
        "content": {MEDIA_TYPE: {"schema": {"$ref": _SCHEMAS + "Problem"}}},
        **({"headers": header_references(_PROBLEM_HEADERS[status])} if status in _PROBLEM_HEADERS else {}),
    }


def _place(described: Json) -> int:
    return _BASICS.index(described["operationId"]) if described["operationId"] in _BASICS else len(_BASICS)


def _correct(path: str, described: Json) -> None:
    if described["operationId"] in _BASICS:
        described["tags"] = [*described["tags"], "basics"]
    # FastAPI adds a 422 of its own shape wherever there is a parameter, and an empty JSON schema to every answer.
    responses = described["responses"]
    if "$ref" not in responses.get("422", ()):
        responses.pop("422", None)
    for status, response in responses.items():
        content = response.get("content", {})
        if content.get("application/json") == {"schema": {}}:
            del content["application/json"]
        content.get("text/event-stream", {}).pop("itemSchema", None)  # not in OpenAPI 3.1
        if "$ref" in response and sum(kind.status == int(status) for kind in KINDS.values()) == 1:
            del response["description"]
    parameters = described.get("parameters", [])
    # A generated client takes the path's parameters by position, and FastAPI lists those of dependencies last.
    parameters.sort(key=lambda each: path.index(f"{{{each['name']}}}") if each.get("in") == "path" else len(path))
    for parameter in parameters:
        parameter.get("schema", {}).pop("description", None)
        if parameter.get("in") == "query":
            parameter["allowEmptyValue"] = not parameter["required"]
    # An optional body is one that may be left out. Offered null as well, generated clients send their "unset" marker.
    body = described.get("requestBody", {}).get("content", {}).get("application/json", {})
    if "anyOf" in body.get("schema", ()):
        body["schema"] = body["schema"]["anyOf"][0]


def _open_sets(sent: object, schemas: Json, seen: set[str]) -> None:
    """Declares a set in an answer as its known values or any string, so that a generated client survives a new one."""
    for schema in list(_objects_in(sent)):
        name = str(schema.get("$ref", "")).removeprefix(_SCHEMAS)
        if "enum" in schemas.get(name, ()) and name not in _CLOSED_SETS:
            schema["anyOf"] = [{"$ref": schema.pop("$ref")}, _TEXT]
        elif name in schemas and name not in seen:
            seen.add(name)
            _open_sets(schemas[name], schemas, seen)
    for schema in _objects_in(sent):
        if "anyOf" in schema:
            schema["anyOf"] = [inner for outer in schema["anyOf"] for inner in outer.get("anyOf", [outer])]


def _drop_titles(document: Json) -> None:
    """Pydantic gives every field its own name as a title. Generators need that only to name an enum or a model."""
    named = [id(document["info"]), *map(id, document["components"]["schemas"].values())]
    for each in _objects_in(document):
        is_field = isinstance(each.get("title"), str) and id(each) not in named
        if is_field and not any("enum" in inner or inner.get("type") == "object" for inner in _objects_in(each)):
            del each["title"]


def _objects_in(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects_in(inner)
