"""Starting a session without a game."""

from starlette.responses import Response

from service.api.call import Call
from service.api.openapi import ANY, WITH_BODY, operation
from service.api.replies import json_reply
from service.api.routing import new_router
from service.api.schemas.answers import Session

router = new_router("sessions", "/v1/sessions")


@router.post(
    "", **operation("Create a session", {201: ("Its token.", Session)}, (*ANY, *WITH_BODY, "storage_unavailable"))
)
async def create_session(call: Call) -> Response:
    """Sets no cookie, so that one program can hold a session for each of its users."""
    return json_reply(Session(token=await call.parts.sessions.start()), 201)
