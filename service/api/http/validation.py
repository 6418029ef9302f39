"""Says in plain words why a request does not fit its schema, without echoing long input."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

import orjson
from pydantic import BaseModel
from starlette.responses import Response

from service.api.http.problems import problem
from service.api.schemas.answers import FieldError
from tictactoe.errors import excerpt, quoted

MOST_ERRORS = 10

_Error = Mapping[str, Any]

_DEMANDS = {
    "int_type": "must be an integer",
    "int_parsing": "must be an integer",
    "int_parsing_size": "must be a smaller integer",
    "string_type": "must be a string",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "list_type": "must be a list",
    "model_type": "must be a JSON object",
    "model_attributes_type": "must be a JSON object",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "enum": "must be {expected}",
    "literal_error": "must be {expected}",
}
_STATEMENTS = {
    "missing": "is required",
    "extra_forbidden": "is not a known field",
    "too_short": "must have at least {min_length} items, not {actual_length}",
    "too_long": "must have at most {max_length} items, not {actual_length}",
    "string_too_short": "must have {min_length} or more characters",
    "string_too_long": "must have at most {max_length} characters",
    "value_error": "{error}",
}
_CODES_OF_A_WRONG_LENGTH = {
    "players": "invalid_player_count",
    "marks": "invalid_player_count",
    "moves": "invalid_position",
}


def problem_of_errors(errors: Sequence[_Error], body_type: object) -> Response:
    shown = [_field_error(error, body_type) for error in errors[:MOST_ERRORS]]
    detail = " ".join(error["message"] for error in shown[:3])
    if len(errors) > 3:
        detail += f" There are {len(errors) - 3} more."
    return problem(_code(errors[0]), detail, errors=shown)


def _code(error: _Error) -> str:
    place = error["loc"]
    if "strategy" in place and error["type"] != "extra_forbidden":
        return "invalid_strategy"
    if error["type"] in ("too_short", "too_long"):
        return _CODES_OF_A_WRONG_LENGTH.get(place[-1], "invalid_request")
    return "invalid_request"


def _field_error(error: _Error, body_type: object) -> FieldError:
    parts = (f"[{part}]" if isinstance(part, int) else f".{excerpt(part)}" for part in error["loc"][1:])
    field = "".join(parts).removeprefix(".")
    kind, context = error["type"], error.get("ctx", {})
    if kind in _DEMANDS:
        # Outside the body everything is text, so calling it a string would point to a fault that is none.
        given = _described(error["input"]) if error["loc"][0] == "body" else _as_typed(str(error["input"]))
        complaint = f"{_DEMANDS[kind].format(**context)}, not {given}"
    else:
        complaint = _STATEMENTS.get(kind, "is not valid").format(**context)
    if kind == "extra_forbidden" or error["loc"] == ("body",):
        known = fields_at(body_type, error["loc"][1:-1])
        complaint += f": the fields are {', '.join(known)}" if known else ": this route takes no body"
    subject = f"'{field}'" if len(error["loc"]) > 1 else "The body"
    return FieldError(field=field or "body", message=f"{subject} {complaint}.")


def fields_at(shape: object, place: Sequence[str | int]) -> list[str]:
    """The names of the fields of the object at `place` in a value of this type."""
    if not (isinstance(shape, type) and issubclass(shape, BaseModel)):
        return [name for inner in get_args(shape) for name in fields_at(inner, place)]
    if steps := [step for step in place if isinstance(step, str)]:
        return fields_at(shape.model_fields[steps[0]].annotation, steps[1:])
    return list(shape.model_fields)


def _as_typed(text: str) -> str:
    return excerpt(text) if text.removeprefix("-").isdigit() else quoted(text)


def _described(value: object) -> str:
    match value:
        case str():
            return f"the string {quoted(value)}"
        case bool() | None:
            return orjson.dumps(value).decode()
        case int():
            return excerpt(value)
        case float():
            return repr(value)
        case list():
            return "a list"
        case _:
            return "an object"
