"""A session as somebody: starting one, its name and record, and its devices."""

from typing import Annotated

from fastapi import Body, Path, Query
from starlette.responses import Response

from service.api.http.cookie import set_cookie
from service.api.http.dependencies import CredentialDep, ServicesDep
from service.api.http.replies import json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import ANY, SIGNED_IN, WITH_BODY, examples, operation
from service.api.schemas.session_requests import NewSessionRequest, RenameRequest
from service.api.schemas.sessions import Link, Me, Session, Token, TokenList
from service.api.views.games import moment_view
from service.api.views.sessions import me_view
from service.game.errors import SessionRequired

router = new_router("sessions", "/v1")

_NAMES = examples(named=("With a name", {"name": "Ada"}))


@router.post(
    "/sessions",
    **operation(
        "Create a session", {201: ("Its token.", Session)}, (*ANY, *WITH_BODY, "invalid_link", "storage_unavailable")
    ),
)
async def create_session(
    request: HttpRequest,
    services: ServicesDep,
    body: Annotated[NewSessionRequest | None, Body(openapi_examples=_NAMES)] = None,
) -> Response:
    """Or, with `link`, adds a token to an existing one.

    It sets no cookie unless asked to, so that one program can hold a session for each of its users.
    """
    body = body or NewSessionRequest()
    caller = await services.sessions.start(body.name, body.link)
    assert caller.new_token
    response = json_reply(Session(token=caller.new_token, id=caller.session, name=caller.name), 201)
    if body.cookie:
        set_cookie(request, response, caller.new_token)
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
    services: ServicesDep,
    credential: CredentialDep,
    optional: Annotated[bool, Query(description="Answers 204, not 401, if there is no session.")] = False,
) -> Response:
    """Your public id, your name, your record, and how many games wait for you."""
    try:
        return json_reply(me_view(await services.sessions.profile(credential)))
    except SessionRequired:
        if not optional:
            raise
        return Response(status_code=204, headers={"Cache-Control": "no-store"})


@router.patch(
    "/me", **operation("Change your name or settings", {200: ("Who you are now.", Me)}, (*SIGNED_IN, *WITH_BODY))
)
async def rename_me(
    services: ServicesDep, credential: CredentialDep, body: Annotated[RenameRequest, Body(openapi_examples=_NAMES)]
) -> Response:
    """The name is the default for a seat that you join, and for your only `human` seat in a game that you create."""
    return json_reply(me_view(await services.sessions.change(credential, body.changes())))


@router.post("/me/links", **operation("Link another device", {201: ("The link.", Link)}, (*SIGNED_IN, *WITH_BODY)))
async def create_link(services: ServicesDep, credential: CredentialDep) -> Response:
    """Whoever has the link can become this session: once, within 10 minutes, and unless this token is revoked."""
    link, expires_at = await services.sessions.link(credential)
    return json_reply(Link(link=link, expires_at=moment_view(expires_at)), 201)


@router.get("/me/tokens", **operation("List your tokens", {200: ("Oldest first.", TokenList)}, (*SIGNED_IN, "busy")))
async def list_tokens(services: ServicesDep, worker: WorkerDep, credential: CredentialDep) -> Response:
    """One for each device that is signed in. A session's 101st token revokes its oldest but the first."""
    devices = await services.sessions.devices(credential)
    tokens = (Token(id=each.id, created_at=moment_view(each.created_at), current=each.is_current) for each in devices)
    return await worker.run(lambda: json_reply(TokenList(tokens=list(tokens))))


@router.delete(
    "/me/tokens/{token_id}",
    **operation("Revoke a token", {204: ("It is unknown now.", None)}, (*SIGNED_IN, *WITH_BODY, "not_found")),
)
async def revoke_token(
    services: ServicesDep, credential: CredentialDep, token_id: Annotated[str, Path(description="The token's `id`.")]
) -> Response:
    """Signs that device out, and ends its streams. Once the last token is revoked, nobody can be this session again."""
    await services.sessions.revoke(credential, token_id)
    return Response(status_code=204)
