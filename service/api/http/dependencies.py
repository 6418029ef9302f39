"""What a route may ask for in its signature. All are `async`, or FastAPI would run each on a thread."""

import hmac
from functools import partial
from typing import Annotated

from fastapi import Depends

from service.api.http.idempotency import key_of
from service.api.http.identity import credential_of
from service.api.http.request import HttpRequest
from service.game.errors import EngineLocked
from service.play.attempts import Asker
from service.play.callers import Credential


async def _credential(request: HttpRequest) -> Credential:
    return credential_of(request)


async def asker_of(request: HttpRequest) -> Asker:
    return Asker(credential_of(request), key_of(request), partial(check_engine_key, request))


async def require_engine_key(request: HttpRequest) -> None:
    check_engine_key(request)


def check_engine_key(request: HttpRequest) -> None:
    """For a route that needs the key only sometimes. Others are guarded by `require_engine_key`."""
    key, given = request.app.state.engine_key, request.raw_headers.get(b"x-engine-key")
    if key is not None and not hmac.compare_digest(key.encode(), given or b""):
        remedy = "the X-Engine-Key that you sent is not its key" if given else "send its key as X-Engine-Key"
        raise EngineLocked(f"This server's operator has locked the engine: {remedy}.")


CredentialDep = Annotated[Credential, Depends(_credential)]
AskerDep = Annotated[Asker, Depends(asker_of)]
"""The credential, with the request's Idempotency-Key and engine key."""
