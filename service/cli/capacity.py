"""How many connections and streams one worker can hold, so that it refuses more before it runs out of anything."""

import sys
from typing import NamedTuple

from service.resources import memory_limit, raise_open_file_limit

# With several workers, Windows' event loop is built on select(), which fails beyond this.
_SELECTABLE_SOCKETS = 512
# For the database, the log, the engine's cache, the page's files, and connections that are being turned away.
_OTHER_FILES = 64
_STREAMS_SHARE_OF_CONNECTIONS = 0.75

# Measured, and rounded up. A compile takes 200 MB more, but only while it lasts, before the worker is ready.
_WORKER_BYTES = 190_000_000
_ENGINE_THREAD_BYTES = 24_000_000
_STREAM_BYTES = 70_000
_FEWEST_STREAMS = 100


class Capacity(NamedTuple):
    connections: int
    streams: int
    bound_by: str
    """What sets the number of streams, for the log."""


def capacity_of_one_of(workers: int, engine_threads: int, *, mind_memory: bool) -> Capacity:
    files = _SELECTABLE_SOCKETS if sys.platform == "win32" and workers > 1 else raise_open_file_limit()
    connections = max(files - _OTHER_FILES, files // 2) if files else sys.maxsize
    bounds = {"the limit on open files": int(connections * _STREAMS_SHARE_OF_CONNECTIONS)}
    if mind_memory and (memory := memory_limit()):
        spare = memory // workers - _WORKER_BYTES - engine_threads * _ENGINE_THREAD_BYTES
        bounds["the limit on memory"] = max(spare // _STREAM_BYTES, _FEWEST_STREAMS)
    tightest = min(bounds, key=bounds.__getitem__)
    return Capacity(connections, bounds[tightest], tightest)
