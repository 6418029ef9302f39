"""Keeps the machine code in one file. Nothing in that file or about it can keep the engine from starting."""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from threading import Event

from llvmlite import binding as llvm

from tictactoe.rules import grid, marks

_log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]
_DIGEST_BYTES = sha256().digest_size
_LONGEST_WAIT_SECONDS = 120


def _stamp() -> bytes:
    """Changes with anything that goes into the code, such as the constants that it takes from the game."""
    sources = [*sorted(_PACKAGE.rglob("*.py")), Path(grid.__file__), Path(marks.__file__)]
    return sha256(
        b"".join(map(Path.read_bytes, sources)) + f"{version('numba')} {version('llvmlite')}".encode()
    ).digest()


def _file_name() -> str:
    """Installations and processors that share a folder each get a file of their own."""
    options = sorted(
        item for item in os.environ.items() if item[0].startswith("NUMBA_") and item[0] != "NUMBA_CACHE_DIR"
    )
    processor = os.environ.get("NUMBA_CPU_NAME") or (llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten())
    return f"search-{sha256(repr((_PACKAGE, sys.version_info[:2], processor, options)).encode()).hexdigest()[:16]}.bin"


def _wait_for_lock(descriptor: int, abandoned: Event) -> None:
    import fcntl

    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS  # the holder may have been suspended
    while time.monotonic() < deadline and not abandoned.is_set():
        with suppress(BlockingIOError):
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        abandoned.wait(0.1)
    return None


class CodeCache:
    """The file holds the stamp of the sources, a checksum, and the code. It is replaced whole or not at all."""

    def __init__(self) -> None:
        self._stamp, name = _stamp(), _file_name()
        users = (os.environ.get("XDG_CACHE_HOME") or "~/.cache") + "/tictactoe"
        self._file = _PACKAGE / "__pycache__" / name
        for folder in filter(None, (os.environ.get("NUMBA_CACHE_DIR"), str(self._file.parent), users)):
            with suppress(OSError, RuntimeError):  # the second, for a user who has no home
                file = Path(folder, name).expanduser()
                file.parent.mkdir(parents=True, exist_ok=True)
                if os.access(file.parent, os.W_OK) or file.read_bytes().startswith(self._stamp):
                    self._file = file
                    break

    def read(self) -> bytes | None:
        with suppress(OSError):
            stored = self._file.read_bytes()
            code = stored[2 * _DIGEST_BYTES :]
            if stored.startswith(self._header(code)):
                return code
            if stored.startswith(self._stamp):
                _log.warning("The compile cache %s is damaged: compiling again.", self._file)
        return None

    def write(self, code: bytes) -> None:
        draft = self._file.with_suffix(f".{os.urandom(8).hex()}")
        try:
            draft.write_bytes(self._header(code) + code)
            draft.replace(self._file)
        except OSError as failure:
            _log.warning("Cannot write the compile cache %s (%s): each start will compile.", self._file, failure)
            with suppress(OSError):
                draft.unlink()

    @contextmanager
    def locked(self, abandoned: Event) -> Iterator[None]:
        """Lets one of many workers compile for all. If the lock cannot be had, it goes on without."""
        with ExitStack() as stack:
            if sys.platform != "win32" and os.access(self._file.parent, os.W_OK):
                with suppress(OSError):
                    stack.callback(os.close, folder := os.open(self._file.parent, os.O_RDONLY))
                    _wait_for_lock(folder, abandoned)
            yield

    def _header(self, code: bytes) -> bytes:
        return self._stamp + sha256(code).digest()
