"""Reads a request's JSON body within its limits."""

import codecs
from typing import Any

from pydantic_core import from_json
from starlette.requests import Request

from service.api.problems import BodyTooLarge, InvalidJson, UnsupportedMediaType
from service.game.errors import quoted

LARGEST_BODY = 64 * 1024


async def read_json(request: Request, headers: dict[bytes, bytes]) -> Any:
    """None if there is no body."""
    body = (await _read(request, headers)).removeprefix(codecs.BOM_UTF8)
    if not body or body.isspace():
        return None
    _require_json_type(headers)
    try:
        # This parser also refuses deep nesting, endless numbers and lone surrogates.
        return from_json(body, allow_inf_nan=False, cache_strings="keys")
    except ValueError as failure:
        raise InvalidJson(f"The body is not valid JSON in UTF-8: {failure}.") from None


async def _read(request: Request, headers: dict[bytes, bytes]) -> bytes:
    declared = headers.get(b"content-length", b"")
    if declared.isdigit() and float(declared) > LARGEST_BODY:
        raise _too_large()
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise _too_large()
    return bytes(body)


def _too_large() -> BodyTooLarge:
    return BodyTooLarge(f"The body is over the limit of {LARGEST_BODY // 1024} KiB: send less.")


def _require_json_type(headers: dict[bytes, bytes]) -> None:
    media_type = headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
    if media_type != b"application/json" and not (
        media_type.startswith(b"application/") and media_type.endswith(b"+json")
    ):
        sent = f"is marked as {quoted(media_type.decode('latin-1'))}" if media_type else "has no Content-Type"
        raise UnsupportedMediaType(
            f"The body {sent}: send the header 'Content-Type: application/json' (with curl, use --json)."
        )
    if headers.get(b"content-encoding", b"identity").lower() != b"identity":
        raise UnsupportedMediaType("The body must not be compressed: send it as it is, with no Content-Encoding.")
