"""How the page signs in: OpenID Connect's code flow, with PKCE.

A sign-in is one secret in the browser's cookie, from which its state, its nonce and its verifier follow. Its hash is
stored, so that it can end only once, and on any replica.
"""

import hmac
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import TYPE_CHECKING

from service.game.errors import InvalidLink
from service.play import clock, ids
from service.storage import codes
from service.storage.store import Store
from service.storage.users import User

if TYPE_CHECKING:
    from service.play.issuer import Issuer

SIGN_IN_SECONDS = 900


async def begin(store: Store, issuer: "Issuer", callback: str) -> tuple[str, str]:
    """The secret, and the provider's address to send the browser to."""
    secret = ids.new_token()
    address = await issuer.authorization_url(
        redirect_uri=callback,
        state=_digest(f"state {secret}"),
        nonce=_digest(f"nonce {secret}"),
        code_challenge=_digest(secret),
        code_challenge_method="S256",
    )
    await store.write(codes.begin_sign_in(ids.hash_of(secret), clock.now() + SIGN_IN_SECONDS * 1000))
    return secret, address


async def finish(store: Store, issuer: "Issuer", callback: str, secret: str, state: str, code: str) -> User:
    is_own = hmac.compare_digest(state.encode(), _digest(f"state {secret}").encode())
    if not (is_own and await store.write(codes.end_sign_in(ids.hash_of(secret), clock.now()))):
        raise InvalidLink("This sign-in was begun in another browser, or too long ago, or has been used.")
    id_token = await issuer.id_token_for(redirect_uri=callback, code=code, code_verifier=secret)
    return await issuer.user_of(id_token, _digest(f"nonce {secret}"))


def _digest(text: str) -> str:
    return urlsafe_b64encode(sha256(text.encode()).digest()).decode().rstrip("=")
