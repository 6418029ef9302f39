"""One error class per cause. The message says what is wrong and how to mend it; `code` is what clients match on."""

from collections.abc import Mapping
from typing import Any, ClassVar

_LONGEST_ECHO = 40


def printable(text: str) -> str:
    """With escapes in place of whatever could break a line or steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def excerpt(value: str | int) -> str:
    """A caller's text or number, made short and printable enough to stand in a message."""
    text = str(value)
    return printable(text[:_LONGEST_ECHO]) + ("…" if len(text) > _LONGEST_ECHO else "")


def quoted(text: str) -> str:
    return f"'{excerpt(text)}'"


class Refusal(Exception):
    """A request that is turned down, leaving everything as it was."""

    code: ClassVar[str]
    extra: Mapping[str, Any] = {}
    """More members for its problem document."""


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, message: str, field: str | None = None, **extra: Any) -> None:
        """`extra` is a `reason`, finer than the code, and the facts with which a client can word it in its own way."""
        super().__init__(message)
        self.field = field
        self.extra = extra


class InvalidPlayerCount(InvalidRequest):
    code = "invalid_player_count"


class DuplicateMark(InvalidRequest):
    code = "duplicate_mark"


class InvalidStrategy(InvalidRequest):
    code = "invalid_strategy"


class InvalidPosition(InvalidRequest):
    code = "invalid_position"


class InvalidRecord(InvalidRequest):
    code = "invalid_record"


class OffBoard(InvalidRequest):
    code = "off_board"


class CellTaken(Refusal):
    code = "cell_taken"


class IllegalMove(Refusal):
    code = "illegal_move"


class GameOver(Refusal):
    code = "game_over"


class NotFound(Refusal):
    code = "not_found"
