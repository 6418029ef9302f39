"""The bodies of requests about a session."""

from typing import Annotated, Literal

from pydantic import StrictBool, StrictStr

from service.api.schemas import fields
from service.play.sessions import ProfileChanges
from service.play.sign_in import Proof
from service.storage.users import User
from tictactoe.errors import InvalidRequest


class NewSessionRequest(fields.RequestBody):
    name: fields.Name | None = None
    """The default for the seats that the session takes."""
    link: StrictStr | None = None
    """From `POST /v1/me/links` on another device. The new token then belongs to the session that made the link."""
    recovery: StrictStr | None = None
    """From `POST /v1/me/recovery`."""
    id_token: StrictStr | None = None
    """From the server's OpenID Connect provider. A new user takes over the caller's session, if that has no user."""
    join_code: StrictStr | None = None
    """Admits the caller's session, or a new one, to a closed server."""
    label: fields.Name | None = None
    """What this device is called in the list of tokens."""
    cookie: StrictBool | None = None
    """True also sets the token as the cookie, in place of any other. Default false."""

    def proof(self, is_operator: bool, user: User | None) -> Proof:
        ways = {"link": self.link, "recovery": self.recovery, "id_token": self.id_token, "join_code": self.join_code}
        given = [way for way, value in (ways | {"X-User": user}).items() if value is not None]
        if len(given) > 1:
            raise InvalidRequest(f"{' and '.join(given)} each say who you are: send only one.", given[0])
        return Proof(**ways, is_operator=is_operator)


class RenameRequest(fields.RequestBody):
    name: fields.Name | None = None
    """Null or blank removes the name. Seats that took it from the session follow."""
    challenges: Annotated[Literal["anyone", "nobody"], fields.ANY_CASE] | None = None
    """Who may challenge you. Invites and matches work either way."""

    def changes(self) -> ProfileChanges:
        changes: ProfileChanges = {"name": self.name} if "name" in self.model_fields_set else {}
        if self.challenges:
            changes["takes_challenges"] = self.challenges == "anyone"
        return changes
