"""How an operation describes itself. What it refers to is declared once, in `document.py`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from fastapi.openapi.models import Example

from service.api.http.problems import KINDS

ANY = ("invalid_request", "rate_limited", "internal_error")
WITH_BODY = ("invalid_json", "body_too_large", "unsupported_media_type", "invalid_request", "busy")
WITH_SESSION = (*ANY, "invalid_token", "storage_unavailable")
READING = (*WITH_SESSION, "game_not_found")
SIGNED_IN = (*WITH_SESSION, "session_required")
CHANGING = (*READING, *WITH_BODY, "session_required", "version_mismatch")
RETRYING = ("idempotency_key_reused", "game_not_found", "conflict")

_WHEN_CLOSED = ("session_required", "invalid_token", "storage_unavailable")
_HEADERS_BY_CODE = {
    "version_mismatch": "If-Match",
    "idempotency_key_reused": "Idempotency-Key",
    "engine_locked": "X-Engine-Key",
}


def operation(
    summary: str, answers: Mapping[int, tuple[str, Any]], codes: Iterable[str], media_type: str = "application/json"
) -> dict[str, Any]:
    """A route decorator's arguments. `answers` gives each status its meaning and its type, or None for no body.

    The error codes also tell whether the route needs a session, and which headers it reads.
    """
    codes = set(codes)
    responses = {status: _answer(status, *answer, media_type, codes) for status, answer in answers.items()}
    extra: dict[str, Any] = {}
    if "session_required" in codes:
        extra["security"] = [{"bearer": []}, {"cookie": []}]
    headers = [header for code, header in _HEADERS_BY_CODE.items() if code in codes]
    if 304 in answers:
        headers.append("If-None-Match")
    if headers:
        extra["parameters"] = [{"$ref": f"#/components/parameters/{header}"} for header in headers]
    if codes.issuperset(ANY):
        codes.update(_WHEN_CLOSED)
    return {
        "summary": summary,
        "status_code": next(iter(answers)),
        "responses": responses | _problems(codes),
        "openapi_extra": extra,
    }


def examples(**values: tuple[str, Any]) -> dict[str, Example]:
    return {name: Example(summary=summary, value=value) for name, (summary, value) in values.items()}


def header_references(*names: str) -> dict[str, Any]:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}


def _answer(status: int, meaning: str, shape: Any, media_type: str, codes: set[str]) -> dict[str, Any]:
    answer: dict[str, Any] = {"description": meaning}
    if shape is str:
        answer["content"] = {media_type: {"schema": {"type": "string"}}}
    elif shape is bytes:
        # Code generators know no picture types, but give the bytes of an answer that is also listed as a stream.
        file = {"schema": {"type": "string", "format": "binary"}}
        answer["content"] = dict.fromkeys([media_type, "application/octet-stream"], file)
    elif shape is not None:
        answer["model"] = shape
    headers = []
    if status == 304 or "version" in getattr(shape, "__annotations__", ()):
        headers += ["ETag", "Location"] if status == 201 else ["ETag"]
    if "idempotency_key_reused" in codes:
        headers.append("Idempotent-Replayed")
    return answer | {"headers": header_references(*headers)} if headers else answer


def _problems(codes: set[str]) -> dict[int, dict[str, Any]]:
    by_status: defaultdict[int, list[str]] = defaultdict(list)
    for code in sorted(codes, key=list(KINDS).index):
        by_status[KINDS[code].status].append(f"`{code}`")
    return {
        status: {"$ref": f"#/components/responses/{status}", "description": ", ".join(listed)}
        for status, listed in by_status.items()
    }
