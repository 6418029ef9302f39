"""What must not be guessed or repeated: ids, secrets and seeds."""

import re
import secrets
from hashlib import sha256

from service.game.erasure import ALIAS_PREFIX, BOT_PREFIX
from service.game.game import Millis

_ID = re.compile(r"[A-Za-z0-9_-]{22}")
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_SESSION_ID = re.compile(r"[0-9a-f]{32}")


def new_id() -> str:
    return secrets.token_urlsafe(16)


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_session_id(now: Millis) -> str:
    """The time comes first, so that new sessions lie together in every index, and a commit writes few pages."""
    return f"{now:012x}{secrets.token_hex(10)}"


def new_alias() -> str:
    return ALIAS_PREFIX + secrets.token_hex(14)


def new_bot_id() -> str:
    return BOT_PREFIX + secrets.token_hex(14)


def could_be_session_id(text: str) -> bool:
    return _SESSION_ID.fullmatch(text) is not None


def new_invite() -> str:
    return secrets.token_urlsafe(24)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_recovery_code() -> str:
    """120 bits, in a form that can be written on paper."""
    return "-".join("".join(secrets.choice(_CROCKFORD) for _ in range(4)) for _ in range(6))


def hash_of_recovery(code: str) -> str:
    """In any letter case, with any separators, and with an O, I or L where a digit was meant."""
    return hash_of("".join(filter(str.isalnum, code)).upper().translate(_MISREAD))


def hash_of(text: str) -> str:
    # A token or a link is 256 random bits, so it needs no salt and no slow hash.
    return sha256(text.encode()).hexdigest()[:32]


def toss() -> bool:
    return bool(secrets.randbits(1))
