"""A request's Idempotency-Key, with what tells a retry from another request under the same key."""

import re
from contextlib import suppress
from hashlib import sha256

import orjson

from service.api.http.request import HttpRequest
from service.play.idempotency import IdempotencyKey

_KEY = b"idempotency-key"
_QUOTED = re.compile(rb'"((?:[^"\\]|\\["\\])*)"')


def key_of(request: HttpRequest) -> IdempotencyKey | None:
    key, scope = request.raw_headers.get(_KEY), request.scope
    # Unlike other blank headers, a blank key is not passed over: its sender would think a retry safe.
    if scope["method"] != "POST" or (key is None and (_KEY, b"") not in scope["headers"]):
        return None
    asked = b"\n".join([scope["path"].encode(), scope["query_string"], _canonical(request.content)])
    return IdempotencyKey(_unquoted(key or b"").decode("latin-1"), sha256(asked).hexdigest()[:32])


def _unquoted(key: bytes) -> bytes:
    """The standard puts a key in quotes (RFC 8941), and most clients do not."""
    quoted = _QUOTED.fullmatch(key)
    return re.sub(rb"\\(.)", rb"\1", quoted[1]) if quoted else key


def _canonical(content: bytes) -> bytes:
    """A retry may have written its JSON anew, with the fields in another order."""
    with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        return orjson.dumps(orjson.loads(content or b"{}"), option=orjson.OPT_SORT_KEYS)
    return content
