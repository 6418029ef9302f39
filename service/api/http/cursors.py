"""A list's cursor: the number of the last game shown, in a form that clients have no reason to read."""

import base64
import re

from service.storage.memberships import LAST_NUMBER
from tictactoe.errors import InvalidRequest, quoted

_CURSOR = re.compile(r"[A-Za-z0-9_-]{11}")


def cursor_of(number: int) -> str:
    return base64.urlsafe_b64encode(number.to_bytes(8)).decode().rstrip("=")


def number_in(cursor: str) -> int:
    if _CURSOR.fullmatch(cursor):
        number = int.from_bytes(base64.urlsafe_b64decode(f"{cursor}="))
        if number <= LAST_NUMBER and cursor_of(number) == cursor:
            return number
    raise InvalidRequest(f"{quoted(cursor)} is not a cursor: send a page's next_cursor as it is, or none.", "cursor")
