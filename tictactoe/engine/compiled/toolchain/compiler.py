# mypy: allow-untyped-calls
"""Compiles the search into one object file. Numba's inner parts are used here, and must stay out of other files.

They let a server run the code without importing Numba: a process with one searcher takes 110 MB, against 170 MB with
`numba.njit(cache=True)`. They also optimise and assemble the code once, and not again at every level of calls.
"""

import gc
import inspect
import os
import pickle
import pkgutil
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import numba
from numba.core import codegen, compiler, typed_passes, untyped_passes
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.core.typing import templates
from numba.extending import lower_builtin

from tictactoe.engine.compiled.state import STATE, State

Function = TypeVar("Function", bound=Callable[..., Any])

_TYPES = {State: numba.from_dtype(STATE), int: numba.int64, float: numba.float64, bool: numba.boolean, None: numba.void}


def _signature(function: Callable[..., Any]) -> Any:
    declared = inspect.signature(function)
    return _TYPES[declared.return_annotation](*(_TYPES[p.annotation] for p in declared.parameters.values()))


class _UnassembledLibrary(codegen.JITCodeLibrary):
    """Code that is only ever linked into other code."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _ShortPipeline(compiler.CompilerBase):
    """Numba's other passes serve closures, contexts, exceptions and array expressions, which the search lacks."""

    def define_pipelines(self) -> list[PassManager]:
        passes = PassManager("search")
        for each in (
            untyped_passes.TranslateByteCode,
            untyped_passes.FixupArgs,
            untyped_passes.IRProcessing,
            untyped_passes.ReconstructSSA,
            typed_passes.NopythonTypeInference,
            typed_passes.PreLowerStripPhis,
            typed_passes.IRLegalization,
            typed_passes.NativeLowering,
            typed_passes.NoPythonBackend,
        ):
            passes.add_pass(each)
        passes.finalize()
        return [passes]


@cache
def _lowered(function: Callable[..., Any], library: Any = None) -> Any:
    flags: Any = compiler.Flags()
    target, signature = cpu_target.target_context, _signature(function)
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt = "numpy", False
    library = library or _UnassembledLibrary(target.codegen(), function.__qualname__)
    pipeline = _ShortPipeline(
        cpu_target.typing_context, target, library, signature.args, signature.return_type, flags, {}
    )
    return pipeline.compile_extra(function)


def compiled(function: Function) -> Function:
    """Lets compiled code call a function, with the types of its annotations. It may call itself, and must not raise."""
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


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    """Compiles the functions that the arguments name. Writes their symbols and the object file to standard output."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.set_threshold(100_000)  # most of what Numba makes stays in use, so frequent collections only take time
    sys.modules["scipy"] = None  # type: ignore[assignment]  # Numba would import it, only to see whether it is there
    library = cpu_target.target_context.codegen().create_library("search")
    library.enable_object_caching()
    symbols = {name: _lowered(pkgutil.resolve_name(name), library).fndesc.mangled_name for name in sys.argv[1:]}
    with global_compiler_lock:
        library.finalize()
    pickle.dump((symbols, library._get_compiled_object()), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # Python would take a second to free what the compiler has made
