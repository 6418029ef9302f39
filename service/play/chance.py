"""What must not be guessed or repeated: ids, secrets and seeds."""

import re
import secrets

from service.game.setup import MAX_SEED

_ID = re.compile(r"[A-Za-z0-9_-]{22}")


def new_id() -> str:
    return secrets.token_urlsafe(16)


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_invite() -> str:
    return secrets.token_urlsafe(24)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_seed() -> int:
    return secrets.randbits(MAX_SEED.bit_length())
