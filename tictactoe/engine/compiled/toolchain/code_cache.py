"""Keeps the machine code in one file. Nothing in that file or about it can keep the engine from starting."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from threading import Event

from filelock import FileLock
from llvmlite import binding as llvm
from platformdirs import user_cache_dir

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


def numba_options() -> dict[str, str]:
    """A processor that is named gets its own features only: left to itself, Numba would add the host's."""
    options = {name: value for name, value in os.environ.items() if name.startswith("NUMBA_")}
    options.pop("NUMBA_CACHE_DIR", None)
    return ({"NUMBA_CPU_FEATURES": ""} if options.get("NUMBA_CPU_NAME") else {}) | options


def _file_name() -> str:
    """Installations and processors that share a folder each get a file of their own."""
    options = numba_options()
    processor = options.get("NUMBA_CPU_NAME") or (llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten())
    maker = _PACKAGE, sys.version_info[:2], processor, sorted(options.items())
    return f"search-{sha256(repr(maker).encode()).hexdigest()[:16]}.bin"


class CodeCache:
    """The file holds the stamp of the sources, a checksum, and the code. It is replaced whole or not at all."""

    def __init__(self) -> None:
        self._stamp, name = _stamp(), _file_name()
        self._file = Path(user_cache_dir("tictactoe", appauthor=False), name)
        if folder := os.environ.get("NUMBA_CACHE_DIR"):
            with suppress(OSError):
                (named := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
                if os.access(folder, os.W_OK) or named.read_bytes().startswith(self._stamp):
                    self._file = named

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
            draft.parent.mkdir(parents=True, exist_ok=True)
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
            with suppress(OSError):  # of which a timeout is one: the holder may have been suspended
                lock = FileLock(self._file.with_suffix(".lock"), _LONGEST_WAIT_SECONDS)
                stack.enter_context(lock.acquire(cancel_check=abandoned.is_set))
            yield

    def _header(self, code: bytes) -> bytes:
        return self._stamp + sha256(code).digest()
