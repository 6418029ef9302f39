"""An OpenID Connect provider: its keys, the ID tokens that they sign, and its code flow."""

import asyncio
import json
import time
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote_plus

import httpx
import jwt
import structlog

from service.game.errors import Busy, InvalidToken, NotWelcome
from service.play.addresses import is_safe_address
from service.play.allowance import Allowance, Rate
from service.storage.users import OIDC_PREFIX, User
from tictactoe.errors import printable

# No shared secrets: anybody who has the issuer's public key could sign with it as one.
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
_CLOCK_SKEW_SECONDS = 5
_PATIENCE_SECONDS = 5
_KEYS_SECONDS = 3600
"""So long may a key that the issuer has withdrawn still be taken."""
_FETCHES = Rate(3, 15)
_LONGEST_SUBJECT = 255
_UNREACHABLE = "The sign-in provider cannot be reached: try again in a moment."

_log = structlog.get_logger()


class Published(NamedTuple):
    document: Mapping[str, Any]
    keys: list[jwt.PyJWK]
    fetched_at: float

    def key(self, key_id: object) -> jwt.PyJWK | None:
        """A token need not name an issuer's only key."""
        found = [key for key in self.keys if key_id in (None, key.key_id)]
        return found[0] if len(found) == 1 else None


class Issuer:
    def __init__(
        self, url: str, client_id: str, client_secret: str | None, requirement: tuple[str, str] | None
    ) -> None:
        self._url = url.rstrip("/")
        self._client_id = client_id
        self._client_secret = client_secret
        self._requirement = requirement
        self._http = httpx.AsyncClient(timeout=_PATIENCE_SECONDS)
        self._published: Published | None = None
        self._is_down = False
        self._fetching = asyncio.Lock()
        self._fetches = Allowance(_FETCHES)

    async def close(self) -> None:
        await self._http.aclose()

    async def user_of(self, id_token: str, nonce: str | None = None) -> User:
        try:
            key_id = jwt.get_unverified_header(id_token).get("kid")
            published = await self._current()
            if not (key := published.key(key_id) or (published := await self._fetched(published)).key(key_id)):
                raise jwt.InvalidTokenError("The issuer has no such key")
            claims = jwt.decode(
                id_token,
                key,
                _ALGORITHMS,
                {"require": ["exp", "sub"]},
                audience=self._client_id,
                issuer=published.document["issuer"],
                leeway=_CLOCK_SKEW_SECONDS,
            )
        except jwt.PyJWTError as failure:
            raise InvalidToken(
                f"That id_token is not valid here. {printable(str(failure)[:100]).rstrip('.')}."
            ) from None
        if nonce is not None and claims.get("nonce") != nonce:
            raise InvalidToken("That id_token was made for another sign-in.")
        if not (0 < len(claims["sub"]) <= _LONGEST_SUBJECT and claims["sub"].isprintable()):
            raise InvalidToken(f"That id_token's sub must have 1 to {_LONGEST_SUBJECT} printable characters.")
        if self._requirement and not _has(claims, *self._requirement):
            raise NotWelcome(
                f"That account is not one that this server admits, which goes by {self._requirement[0]!r}."
            )
        return User(OIDC_PREFIX + claims["sub"], self._url)

    async def authorization_url(self, **query: str) -> str:
        published = await self._current()
        # Providers leave out claims such as a school's domain unless these scopes are asked for.
        wanted = ["email", "profile", self._requirement[0]] if self._requirement else []
        scopes = [each for each in dict.fromkeys(wanted) if each in published.document.get("scopes_supported", ())]
        query |= {"client_id": self._client_id, "response_type": "code", "scope": " ".join(["openid", *scopes])}
        return str(httpx.URL(_endpoint(published.document, "authorization_endpoint")).copy_merge_params(query))

    async def id_token_for(self, **form: str) -> str:
        """Exchanges an authorization code."""
        document = (await self._current()).document
        form |= {"grant_type": "authorization_code", "client_id": self._client_id}
        basic = None
        if self._client_secret is not None:
            if "client_secret_basic" in document.get("token_endpoint_auth_methods_supported", ["client_secret_basic"]):
                basic = httpx.BasicAuth(quote_plus(self._client_id), quote_plus(self._client_secret))
            else:
                form["client_secret"] = self._client_secret
        try:
            endpoint = _endpoint(document, "token_endpoint")
            answer = (await self._http.post(endpoint, data=form, auth=basic or httpx.USE_CLIENT_DEFAULT)).json()
            if "id_token" in answer:
                return str(answer["id_token"])
            _log.warning("the issuer refused a sign-in", error=answer.get("error"))
        except (httpx.HTTPError, ValueError, TypeError, AttributeError) as failure:
            raise _unreachable(failure) from None
        raise InvalidToken("The provider did not confirm this sign-in.")

    async def _current(self) -> Published:
        published = self._published
        if published and time.monotonic() - published.fetched_at < _KEYS_SECONDS:
            return published
        return await self._fetched(published)

    async def _fetched(self, outdated: Published | None) -> Published:
        """Anew, unless another request has just done that, or too many have of late."""
        async with self._fetching:
            now = time.monotonic()
            if self._published is outdated and not self._fetches.seconds_to_wait(now):
                self._fetches.spend(now)
                self._is_down = True
                self._published, self._is_down = await self._fetch(), False
            if self._is_down or not self._published:
                raise Busy(_UNREACHABLE)
            return self._published

    async def _fetch(self) -> Published:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                document = await self._get(f"{self._url}/.well-known/openid-configuration")
                if document["issuer"].rstrip("/") != self._url:
                    raise ValueError(f"it calls itself {document['issuer']}")
                keys = jwt.PyJWKSet.from_dict(await self._get(_endpoint(document, "jwks_uri"))).keys
        except (httpx.HTTPError, jwt.PyJWTError, TimeoutError, ValueError, LookupError, TypeError) as failure:
            raise _unreachable(failure) from None
        return Published(document, [key for key in keys if key.public_key_use != "enc"], time.monotonic())

    async def _get(self, url: str) -> Any:
        return (await self._http.get(url)).raise_for_status().json()


def _has(claims: Mapping[str, Any], claim: str, wanted: str) -> bool:
    given = claims.get(claim, [])
    values = given if isinstance(given, list) else [given]
    return wanted in [value if isinstance(value, str) else json.dumps(value) for value in values]


def _endpoint(document: Mapping[str, Any], name: str) -> str:
    if not is_safe_address(url := str(document.get(name, ""))):
        raise _unreachable(ValueError(f"it has no {name} that is https or on loopback"))
    return url


def _unreachable(failure: Exception) -> Busy:
    _log.warning("the issuer cannot be used", cause=repr(failure))
    return Busy(_UNREACHABLE)
