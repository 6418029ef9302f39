"""The log on standard error, the libraries' included: one JSON object a line, or at a terminal, lines for people."""

import logging
import math
import os
import time
from contextlib import suppress
from datetime import UTC, datetime

import orjson
import structlog
from structlog.typing import EventDict

from tictactoe.errors import printable

_STANDARD_ERROR = 2
_WARNING_PAUSE_SECONDS = 60


class ThrottledWarning:
    """A warning about something that can happen thousands of times a second, logged at most once a minute."""

    def __init__(self, event: str) -> None:
        self._event = event
        self._quiet_until = -math.inf

    def log(self, **details: object) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _WARNING_PAUSE_SECONDS
            structlog.get_logger().warning(self._event, **details)


class _Lines:
    def msg(self, line: bytes) -> None:
        # One write, so that workers' lines do not mix. A log that cannot be written must not fail a request.
        with suppress(OSError):
            os.write(_STANDARD_ERROR, line + b"\n")

    debug = info = warning = error = critical = msg


class _ToStructlog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log = structlog.get_logger(logger_name=record.name)
        log.log(record.levelno, record.getMessage(), exc_info=record.exc_info)


def _add_timestamp(_: object, __: str, event: EventDict) -> EventDict:
    event["timestamp"] = datetime.now(UTC)  # orjson formats it quicker than structlog's own stamper does
    return event


def _for_people(_: object, __: str, event: EventDict) -> bytes:
    """With what is not printable escaped, since a terminal would obey it."""
    time_of_day, level, trace = (
        f"{event.pop('timestamp').astimezone():%X}",
        event.pop("level"),
        event.pop("exception", ""),
    )
    if event["event"] == "request":
        words = "{method} {route} {status} in {ms} ms".format_map(event)
    else:
        words = " ".join(
            [str(event.pop("event")), *(f"{name}={value}" for name, value in event.items() if name != "logger_name")]
        )
    return "\n".join(map(printable, [f"{time_of_day} {level:7} {words}", *trace.splitlines()])).encode()


def configure_logs(level: str) -> None:
    number = logging.getLevelNamesMapping()[level.upper()]
    as_json = structlog.processors.JSONRenderer(orjson.dumps, option=orjson.OPT_UTC_Z)
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            _add_timestamp,
            structlog.processors.format_exc_info,
            _for_people if os.isatty(_STANDARD_ERROR) else as_json,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(number),
        logger_factory=lambda *_: _Lines(),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_ToStructlog()], level=max(number, logging.WARNING), force=True)
    logging.getLogger("service").setLevel(number)
