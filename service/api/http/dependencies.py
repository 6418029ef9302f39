"""What a route may ask for in its signature. All are `async`, or FastAPI would run each on a thread."""

import hmac
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends

from service.api.http.idempotency import key_of
from service.api.http.identity import credential_of
from service.api.http.request import HttpRequest
from service.api.services import Services
from service.game.errors import EngineLocked
from service.play.attempts import Asker
from service.play.callers import Credential


async def _services(request: HttpRequest) -> Services:
    return request.services


async def _credential(request: HttpRequest) -> Credential:
    return credential_of(request)


async def asker_of(request: HttpRequest) -> Asker:
    return Asker(credential_of(request), key_of(request), partial(_check_engine_key, request))


async def require_engine_key(request: HttpRequest) -> None:
    _check_engine_key(request)


async def _engine_key_check(request: HttpRequest) -> Callable[[], None]:
    return partial(_check_engine_key, request)


def _check_engine_key(request: HttpRequest) -> None:
    key, given = request.app.state.engine_key, request.raw_headers.get(b"x-engine-key")
    if key is not None and not hmac.compare_digest(key.encode(), given or b""):
        remedy = "the X-Engine-Key that you sent is not its key" if given else "send its key as X-Engine-Key"
        raise EngineLocked(f"This server's operator has locked the engine: {remedy}.")


ServicesDep = Annotated[Services, Depends(_services)]
CredentialDep = Annotated[Credential, Depends(_credential)]
AskerDep = Annotated[Asker, Depends(asker_of)]
"""The credential, with the request's Idempotency-Key and engine key."""
EngineKeyCheckDep = Annotated[Callable[[], None], Depends(_engine_key_check)]
"""For a route that needs the key only sometimes. Others are guarded by `require_engine_key`."""
