"""Reads a request's body within its limits."""

import codecs
import re
from functools import partial
from typing import Annotated, Any

from fastapi import Depends
from pydantic_core import from_json

from service.api.http.problems import BodyTooLarge, InvalidJson, UnsupportedMediaType
from service.api.http.request import HttpRequest
from service.api.http.shares import WorkerDep, run_by_size
from tictactoe.errors import quoted

LARGEST_BODY = 64 * 1024
LARGEST_UPLOAD = 1024 * 1024

_FRACTION_OR_EXPONENT = re.compile(rb"[0-9][.eE]")


async def read_json(request: HttpRequest, limit: int) -> Any:
    """None if there is no body."""
    body = request.content = (await _read(request, limit)).removeprefix(codecs.BOM_UTF8)
    if not body or body.isspace():
        return None
    _require_json_type(request)
    _require_uncompressed(request)
    return await run_by_size(request, partial(_parsed, body), is_large=request.has_large_body)


def _parsed(body: bytes) -> Any:
    try:
        # This parser also refuses deep nesting, endless numbers and lone surrogates.
        document = from_json(body, allow_inf_nan=False, cache_strings="keys")
    except ValueError as failure:
        raise InvalidJson(f"The body is not valid JSON in UTF-8: {failure}.") from None
    return _with_integers(document) if _FRACTION_OR_EXPONENT.search(body) else document


def _with_integers(value: Any) -> Any:
    """4.0 is an integer to JSON Schema, and some game engines can write no other kind."""
    match value:
        case float() if value.is_integer():
            return int(value)
        case list():
            return [_with_integers(item) for item in value]
        case dict():
            return {name: _with_integers(item) for name, item in value.items()}
        case _:
            return value


async def read_upload(request: HttpRequest, _: WorkerDep) -> bytes:
    _require_uncompressed(request)
    request.content = await _read(request, LARGEST_UPLOAD)
    return request.content


Upload = Annotated[bytes, Depends(read_upload)]
"""A route's parameter for a body that is a file, of any content type."""


async def _read(request: HttpRequest, limit: int) -> bytes:
    declared = request.raw_headers.get(b"content-length", b"")
    if declared.isdigit() and float(declared) > limit:
        raise _too_large(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise _too_large(limit)
    return bytes(body)


def _too_large(limit: int) -> BodyTooLarge:
    size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB"
    return BodyTooLarge(f"The body is over the limit of {size}: send less.")


def _require_json_type(request: HttpRequest) -> None:
    media_type = request.raw_headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
    if media_type != b"application/json" and not (
        media_type.startswith(b"application/") and media_type.endswith(b"+json")
    ):
        sent = f"is marked as {quoted(media_type.decode('latin-1'))}" if media_type else "has no Content-Type"
        raise UnsupportedMediaType(
            f"The body {sent}: send the header 'Content-Type: application/json' (with curl, use --json)."
        )


def _require_uncompressed(request: HttpRequest) -> None:
    if request.raw_headers.get(b"content-encoding", b"identity").lower() != b"identity":
        raise UnsupportedMediaType("The body must not be compressed: send it as it is, with no Content-Encoding.")
