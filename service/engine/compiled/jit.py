"""How functions are compiled."""

import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from service.engine.code_cache import compile_with_cache
from service.engine.compiled.state import STATE, State

Function = TypeVar("Function", bound=Callable[..., Any])

_TYPES = {State: numba.from_dtype(STATE), int: numba.int64, bool: numba.boolean, None: numba.void}


def _compile(function: Function, **options: bool) -> Function:
    # The signature is explicit: a recursive function whose types are inferred crashes when loaded from the cache.
    declared = inspect.signature(function)
    signature = _TYPES[declared.return_annotation](*(_TYPES[p.annotation] for p in declared.parameters.values()))
    common = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    return cast(Function, compile_with_cache(function, signature, **common, **options))


def compiled(function: Function) -> Function:
    """Compiles a function that Python calls, with the types of its annotations."""
    return _compile(function, nogil=True)


def inner(function: Function) -> Function:
    """Compiles a function that only compiled code may call, which takes less time."""
    return _compile(function, no_cpython_wrapper=True)


class CompilationAbandoned(Exception):
    pass


@contextmanager
def abandoning_compilation(abandoned: threading.Event) -> Iterator[None]:
    """Ends this thread's compiling soon after the event is set, so that a shutdown need not wait for all of it."""
    thread = threading.current_thread()

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            if abandoned.is_set() and threading.current_thread() is thread:
                raise CompilationAbandoned

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
