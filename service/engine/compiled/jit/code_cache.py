# mypy: allow-untyped-calls
"""Numba's cache of compiled code, made so that nothing in it or about it can keep the engine from starting."""

import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, serialize, typeinfer

_log = logging.getLogger(__name__)


def compile_with_cache(function: Callable[..., Any], signature: Any, **options: Any) -> Any:
    """As `numba.njit(signature, cache=True)`."""
    dispatcher = numba.njit(**options)(function)
    with suppress(RuntimeError):  # there is no folder for a cache, so each process compiles
        dispatcher._cache = _Cache(function)
    with typeinfer.register_dispatcher(dispatcher):  # so that it may call itself
        dispatcher.compile(signature)
    if len(dispatcher.signatures) > 1:
        dispatcher._cache.flush()
        raise TypeError(f"{function.__name__} calls itself with other types than its own, which crashes once cached.")
    dispatcher.disable_compile()
    return dispatcher


@cache
def _digest_of_sources(folder: Path) -> bytes:
    files = {*Path(__file__).parent.parent.rglob("*.py"), *folder.glob("*.py")}
    return sha256(b"".join(file.read_bytes() for file in sorted(files))).digest()


class _StampedByFolder:
    _py_file: str

    def get_source_stamp(self) -> bytes:
        """Numba looks only at a function's own file, though its code includes that of the functions that it calls."""
        return _digest_of_sources(Path(self._py_file).parent)


class _NamedFolder(_StampedByFolder, caching.UserProvidedCacheLocator):
    def ensure_cache_path(self) -> None:
        """One that is already filled, as in an image, serves even if it cannot be written."""
        if not any(Path(self.get_cache_path()).glob("*.nbi")):
            super().ensure_cache_path()


class _PackageFolder(_StampedByFolder, caching.InTreeCacheLocator):
    pass


class _HomeFolder(_StampedByFolder, caching.UserWideCacheLocator):
    pass


class _CheckedCode(caching.CompileResultCacheImpl):
    """Damaged machine code would load without complaint, and then crash the process or play wrongly."""

    _locator_classes = [_NamedFolder, _PackageFolder, _HomeFolder]  # noqa: RUF012 - as Numba declares it

    def reduce(self, result: Any) -> tuple[bytes, bytes]:
        code = serialize.dumps(super().reduce(result))
        return sha256(code).digest(), code

    def rebuild(self, context: Any, stored: tuple[bytes, bytes]) -> Any:
        digest, code = stored
        if sha256(code).digest() != digest:
            raise ValueError("its checksum is wrong")
        return super().rebuild(context, pickle.loads(code))


class _Cache(caching.FunctionCache):
    _impl_class = _CheckedCode

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception as failure:  # unpickling can raise anything
            _warn_once("A file in Numba's cache at %s is damaged (%s): compiling again.", self.cache_path, failure)
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        try:
            super().save_overload(signature, result)
        except Exception as failure:
            _warn_once("Cannot write Numba's cache at %s (%s): each start will compile.", self.cache_path, failure)


_warned: set[str] = set()


def _warn_once(message: str, *values: object) -> None:
    if message not in _warned:
        _warned.add(message)
        _log.warning(message, *values)
