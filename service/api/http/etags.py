"""The versions that a request names in If-Match and If-None-Match."""

import re

from service.api.http.request import HttpRequest

# A proxy that compresses an answer marks its tag: "1-gzip", W/"1-br", or in older Apaches "1"-gzip.
_CODING = rb"(?:[-;]{1,2}(?:gzip|br|zstd|deflate))*"
_VERSION_TAG = re.compile(rb'(?:W/)?("?)([0-9]{1,18})%b\1%b' % (_CODING, _CODING))


def versions_in(request: HttpRequest, header: bytes) -> set[int] | None:
    """None for any version. A tag that is no version of ours matches none."""
    tags = request.raw_headers.get(header, b"").strip()
    if tags in (b"", b"*"):
        return None
    return {int(tag[2]) for text in tags.split(b",") if (tag := _VERSION_TAG.fullmatch(text.strip()))}


def already_has(request: HttpRequest, version: int) -> bool:
    if b"if-none-match" not in request.raw_headers:
        return False
    versions = versions_in(request, b"if-none-match")
    return versions is None or version in versions
