"""The routes by which the page signs in. They are no part of the API, and always lead back to the page."""

from fastapi import APIRouter
from starlette.responses import RedirectResponse, Response

from service.api.http.cookie import cookie_named, own_host, put_cookie
from service.api.http.replies import json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import CheckedRoute
from service.game.errors import InvalidLink, InvalidToken, NotWelcome
from service.play import code_flow
from service.play.callers import Credential
from service.play.sign_in import Device
from tictactoe.errors import NotFound, Refusal

router = APIRouter(prefix="/auth", route_class=CheckedRoute, include_in_schema=False)

_NO_PROVIDER = "This server has no sign-in provider."
_OUTCOMES: dict[type[Refusal], str] = {InvalidLink: "expired", InvalidToken: "refused", NotWelcome: "not_welcome"}


@router.get("/options")
async def list_options(request: HttpRequest) -> Response:
    is_closed, join_code, issuer = request.services.sign_in.access
    return json_reply({"closed": is_closed, "join_code": join_code is not None, "sign_in": issuer is not None})


@router.get("/sign-in")
async def begin_sign_in(request: HttpRequest) -> Response:
    if not (issuer := request.services.sign_in.access.issuer):
        raise NotFound(_NO_PROVIDER)
    try:
        secret, address = await code_flow.begin(request.services.store, issuer, _callback(request))
    except Refusal:
        return _back(request, "busy")
    response = _redirect(address)
    put_cookie(request, response, _flow_cookie(request), secret, code_flow.SIGN_IN_SECONDS)
    return response


@router.get("/callback")
async def finish_sign_in(request: HttpRequest, state: str = "", code: str = "") -> Response:
    if not (issuer := request.services.sign_in.access.issuer):
        raise NotFound(_NO_PROVIDER)
    if not code:
        return _back(request, "refused")
    # The browser comes from the provider's site, and it is the state that shows this to be its own doing.
    session_cookie, secret = request.app.state.cookie_name, cookie_named(request, _flow_cookie(request)) or ""
    credential = Credential(cookie_named(request, session_cookie))
    try:
        user = await code_flow.finish(request.services.store, issuer, _callback(request), secret, state, code)
        signed_in = await request.services.sign_in.as_user(
            Device(credential, label="Browser", replaces_token=True), user
        )
    except Refusal as refusal:
        return _back(request, _OUTCOMES.get(type(refusal), "busy"))
    response = _back(request, "done")
    put_cookie(request, response, session_cookie, signed_in.token)
    put_cookie(request, response, _flow_cookie(request), "", 0)
    return response


def _flow_cookie(request: HttpRequest) -> str:
    return f"{request.app.state.cookie_name}_sign_in"


def _callback(request: HttpRequest) -> str:
    """The provider takes only addresses that its operator has registered."""
    return (
        f"{request.scope['scheme']}://{own_host(request).decode('latin-1')}{request.scope['root_path']}/auth/callback"
    )


def _back(request: HttpRequest, outcome: str) -> Response:
    return _redirect(f"{request.scope['root_path']}/#sign-in={outcome}")


def _redirect(address: str) -> Response:
    return RedirectResponse(address, 303, {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"})
