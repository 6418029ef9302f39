# mypy: allow-untyped-calls
"""How functions are compiled."""

import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import codegen, compiler, event
from numba.core.registry import cpu_target
from numba.core.typing import templates
from numba.extending import lower_builtin

from service.engine.compiled.jit.code_cache import compile_with_cache
from service.engine.compiled.state import STATE, State

Function = TypeVar("Function", bound=Callable[..., Any])

_TYPES = {State: numba.from_dtype(STATE), int: numba.int64, bool: numba.boolean, None: numba.void}


def _signature(function: Callable[..., Any]) -> Any:
    declared = inspect.signature(function)
    return _TYPES[declared.return_annotation](*(_TYPES[p.annotation] for p in declared.parameters.values()))


def compiled(function: Function) -> Function:
    """Compiles a function that Python calls, with the types of its annotations."""
    options = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "nogil": True}
    return cast(Function, compile_with_cache(function, _signature(function), **options))


class _Ingredient(codegen.JITCodeLibrary):
    """Code that is only ever linked into other code. Numba would optimise and assemble it at every level of calls."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@cache
def _lowered(function: Callable[..., Any]) -> Any:
    flags: Any = compiler.Flags()
    target, signature = cpu_target.target_context, _signature(function)
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt = "numpy", False
    library = _Ingredient(target.codegen(), function.__qualname__)
    return compiler.compile_extra(
        cpu_target.typing_context, target, function, signature.args, signature.return_type, flags, {}, library
    )


def inner(function: Function) -> Function:
    """A function that only compiled code may call. It is compiled, and cached, as a part of its callers.

    It may call itself, and must not raise.
    """
    signature = _signature(function)
    typing = templates.make_concrete_template(function.__name__, function, [signature])
    templates.infer_global(function, numba.types.Function(typing))

    def call(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        if (context.fndesc.modname, context.fndesc.qualname) == (function.__module__, function.__qualname__):
            callee = builder.function
        else:
            context.add_linking_libs([_lowered(function).library])
            callee = context.declare_function(builder.module, _lowered(function).fndesc)
        return context.call_conv.call_function(builder, callee, signature.return_type, signature.args, arguments)[1]

    lower_builtin(function, *signature.args)(call)
    return function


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

    with event.install_listener("numba:run_pass", Listener()):
        yield
