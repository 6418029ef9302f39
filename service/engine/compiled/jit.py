"""How functions are compiled, and the few machine operations that Numba lacks."""

import ctypes
import inspect
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils, event
from numba.extending import intrinsic

from service.engine.compiled.state import STATE, State

Function = TypeVar("Function", bound=Callable[..., Any])

_TYPES = {State: numba.from_dtype(STATE), int: numba.int64, bool: numba.boolean, None: numba.void}


def _compile(function: Function, **options: bool) -> Function:
    # The signature is explicit: a recursive function whose types are inferred crashes when loaded from the cache.
    declared = inspect.signature(function)
    signature = _TYPES[declared.return_annotation](*(_TYPES[p.annotation] for p in declared.parameters.values()))
    jit = partial(numba.njit, signature, error_model="numpy", no_cfunc_wrapper=True, _nrt=False, **options)
    return cast(Function, jit(cache=_can_cache(function))(function))


def _can_cache(function: Callable[..., Any]) -> bool:
    """False where neither the package nor the user's cache folder can be written: each process then compiles."""
    try:
        numba.njit(cache=True)(function)
    except RuntimeError:
        return False
    return True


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


def _operation(definition: Callable[..., Any]) -> Callable[..., int]:
    """An operation that compiled code calls without the definition's first argument."""
    return cast(Callable[..., int], intrinsic(definition))


@_operation
def count_bits(_: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@_operation
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set."""
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.cttz(args[0], cgutils.true_bit)


@_operation
def copy_start(_: Any, target: Any, source: Any, count: Any) -> Any:
    """Copies the first items of one flat array to another. Assigning to a slice would need Numba's allocator."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        to, of = (context.make_array(signature.args[n])(context, builder, args[n]).data for n in (0, 1))
        cgutils.raw_memcpy(builder, to, of, args[2], target.dtype.bitwidth // 8)  # type: ignore[no-untyped-call]
        return args[2]

    return numba.int64(target, source, numba.int64), generate


# The C function behind time.monotonic_ns(). It needs no GIL, and is there on every system that Python runs on.
_CLOCK_RETURNS_TIME = sys.version_info < (3, 13)
_CLOCK = ctypes.pythonapi["_PyTime_GetMonotonicClock" if _CLOCK_RETURNS_TIME else "PyTime_MonotonicRaw"]
CLOCK_ADDRESS = ctypes.cast(_CLOCK, ctypes.c_void_p).value


@_operation
def read_clock(_: Any, address: Any) -> Any:
    """Takes CLOCK_ADDRESS as an argument, since it differs from process to process and must stay out of the cache."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        time = ir.IntType(64)
        if _CLOCK_RETURNS_TIME:
            return builder.call(builder.inttoptr(args[0], ir.FunctionType(time, []).as_pointer()), [])
        now = cgutils.alloca_once(builder, time)  # type: ignore[no-untyped-call]
        builder.call(builder.inttoptr(args[0], ir.FunctionType(ir.IntType(32), [now.type]).as_pointer()), [now])
        return builder.load(now)

    return numba.int64(numba.int64), generate
