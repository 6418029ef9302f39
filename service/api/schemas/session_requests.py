"""The bodies of requests about a session."""

from pydantic import StrictBool, StrictStr

from service.api.schemas import fields


class NewSessionRequest(fields.RequestBody):
    name: fields.Name | None = None
    """The default for the seats that the session takes."""
    link: StrictStr | None = None
    """From `POST /v1/me/links` on another device. The new token then belongs to the session that made the link."""
    cookie: StrictBool | None = None
    """True also sets the token as the cookie, in place of any other. Default false."""


class RenameRequest(fields.RequestBody):
    name: fields.Name | None = None
    """Null or blank removes the name. Seats that are already taken keep theirs."""
