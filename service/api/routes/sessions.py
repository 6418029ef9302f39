"""A session as somebody: starting one, its name and record, and its devices."""

from typing import Annotated

from fastapi import Body, Path, Query
from starlette.responses import Response

from service.api.http.cookie import set_cookie
from service.api.http.dependencies import CredentialDep
from service.api.http.identity import credential_of, is_operator
from service.api.http.replies import json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import SIGNED_IN, WITH_BODY, WITH_SESSION, examples, operation
from service.api.schemas.session_requests import NewSessionRequest, RenameRequest
from service.api.schemas.sessions import Link, Me, Recovery, Session, Token, TokenList
from service.api.views.games import moment_view
from service.api.views.sessions import me_view
from service.game.errors import SessionRequired
from service.play.sign_in import Device

router = new_router("sessions", "/v1")
door = new_router("sessions", "/v1")
"""Open to all, on a closed server too."""

_NAMES = examples(named=("With a name", {"name": "Ada"}))
_WAYS_IN = _NAMES | examples(closed=("On a closed server, for the playground", {"join_code": "…", "cookie": True}))
_ENTERING = (*WITH_SESSION, *WITH_BODY, "invalid_link", "invalid_invite")


@door.post("/sessions", **operation("Create a session", {201: ("Its token.", Session)}, _ENTERING))
async def create_session(
    request: HttpRequest,
    body: Annotated[NewSessionRequest | None, Body(openapi_examples=_WAYS_IN)] = None,
) -> Response:
    """Or signs a device in to an existing one: by `link`, `recovery` or `id_token`, or by the operator's key with
    `X-User`. A closed server admits only by that key, an `id_token` or its `join_code`.

    It sets no cookie unless asked to, so that one program can hold a session for each of its users.
    """
    body, credential, is_by_operator = body or NewSessionRequest(), credential_of(request), is_operator(request)
    replaces_token = bool(body.cookie) and not credential.deliberate
    device = Device(credential, body.name, body.label, replaces_token)
    token, session, name = await request.services.sign_in.with_proof(
        device, body.proof(is_by_operator, credential.user)
    )
    response = json_reply(Session(token=token, id=session, name=name), 201)
    if body.cookie:
        set_cookie(request, response, token)
    return response


@router.get(
    "/me",
    **operation(
        "Read your session",
        {200: ("Who you are.", Me), 204: ("With `optional`: there is no session.", None)},
        (*SIGNED_IN, "invalid_request"),
    ),
)
async def get_me(
    request: HttpRequest,
    credential: CredentialDep,
    optional: Annotated[bool, Query(description="Answers 204, not 401, if there is no session.")] = False,
) -> Response:
    """Your public id, your name, your record, and how many games wait for you."""
    try:
        return json_reply(me_view(await request.services.sessions.profile(credential)))
    except SessionRequired:
        if not optional:
            raise
        return Response(status_code=204, headers={"Cache-Control": "no-store"})


@router.patch(
    "/me", **operation("Change your name or settings", {200: ("Who you are now.", Me)}, (*SIGNED_IN, *WITH_BODY))
)
async def rename_me(
    request: HttpRequest, credential: CredentialDep, body: Annotated[RenameRequest, Body(openapi_examples=_NAMES)]
) -> Response:
    """The name is the default for a seat that you join, and for your only `human` seat in a game that you create."""
    return json_reply(me_view(await request.services.sessions.change(credential, body.changes())))


@router.post("/me/links", **operation("Link another device", {201: ("The link.", Link)}, (*SIGNED_IN, *WITH_BODY)))
async def create_link(request: HttpRequest, credential: CredentialDep) -> Response:
    """Whoever has the link can become this session: once, within 10 minutes, and unless this token is revoked."""
    link, expires_at = await request.services.sessions.link(credential)
    return json_reply(Link(link=link, expires_at=moment_view(expires_at)), 201)


@router.post(
    "/me/recovery", **operation("Make a recovery code", {201: ("The code.", Recovery)}, (*SIGNED_IN, *WITH_BODY))
)
async def create_recovery(request: HttpRequest, credential: CredentialDep) -> Response:
    """It signs any number of devices in, until it is replaced, or another device signs this one out."""
    return json_reply(Recovery(recovery=await request.services.sessions.recovery_code(credential)), 201)


@router.get("/me/tokens", **operation("List your tokens", {200: ("Oldest first.", TokenList)}, (*SIGNED_IN, "busy")))
async def list_tokens(request: HttpRequest, worker: WorkerDep, credential: CredentialDep) -> Response:
    """One for each device that is signed in. A session's 101st token revokes its oldest but the first."""
    devices = await request.services.sessions.devices(credential)
    tokens = (
        Token(id=each.id, created_at=moment_view(each.created_at), current=each.is_current, label=each.label)
        for each in devices
    )
    return await worker.run(lambda: json_reply(TokenList(tokens=list(tokens))))


@router.delete(
    "/me/tokens/{token_id}",
    **operation("Revoke a token", {204: ("It is unknown now.", None)}, (*SIGNED_IN, *WITH_BODY, "not_found")),
)
async def revoke_token(
    request: HttpRequest, credential: CredentialDep, token_id: Annotated[str, Path(description="The token's `id`.")]
) -> Response:
    """Signs that device out, and ends its streams. Another device's recovery code goes with it."""
    await request.services.sessions.revoke(credential, token_id)
    return Response(status_code=204)
