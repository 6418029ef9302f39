"""The bodies of requests about a session."""

from typing import Annotated, Literal

from pydantic import StrictBool, StrictStr

from service.api.schemas import fields
from service.play.sessions import ProfileChanges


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
    challenges: Annotated[Literal["anyone", "nobody"], fields.ANY_CASE] | None = None
    """Who may challenge you. Invites and matches work either way."""

    def changes(self) -> ProfileChanges:
        changes: ProfileChanges = {"name": self.name} if "name" in self.model_fields_set else {}
        if self.challenges:
            changes["takes_challenges"] = self.challenges == "anyone"
        return changes
