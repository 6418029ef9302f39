"""Loads compiled functions into this process. Numba runs only in a child process, and its memory goes with that."""

import ctypes
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from llvmlite import binding as llvm

from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.toolchain.code_cache import CodeCache, numba_options

_log = logging.getLogger(__name__)

_COMPILER = "from tictactoe.engine.compiled.toolchain.compiler import main; main()"
# Numba's convention: where the result goes, where an exception would go, and then the function's own arguments.
_PROTOTYPE = ctypes.CFUNCTYPE(
    ctypes.c_int32, ctypes.POINTER(ctypes.c_int64), *[ctypes.c_void_p] * 2, *[ctypes.c_int64] * 3
)


class MachineCode:
    def __init__(self) -> None:
        self._functions: dict[str, Any] = {}
        self._lock = threading.Lock()
        self._is_loaded = False

    def function(self, name: str) -> Callable[..., int]:
        """Declares "module:function", which takes the state and up to three numbers. Call it only after `load`."""
        self._functions[name] = None

        def call(state: State, first: int = 0, second: int = 0, third: int = 0) -> int:
            result = ctypes.c_int64()
            self._functions[name](result, None, int(state.address), first, second, third)
            return result.value

        return call

    def load(self, abandoned: threading.Event, announce: Callable[[str], None] = _log.info) -> None:
        """Compiles first if the cache lacks the code, and announces that. Setting the event ends it with an error."""
        with self._lock:
            if self._is_loaded:
                return
            cache = CodeCache()
            if (code := cache.read()) is None:
                announce("Compiling the engine, which takes about 20 seconds. Later starts load it from a cache.")
                with cache.locked(abandoned):
                    if (code := cache.read()) is None:
                        cache.write(code := _compile(list(self._functions), abandoned))
            symbols, object_file = pickle.loads(code)
            llvm.initialize_native_target()
            llvm.initialize_native_asmprinter()
            machine = llvm.Target.from_default_triple().create_target_machine(jit=True)
            linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
            linker.add_object_file(llvm.ObjectFileRef.from_data(object_file))
            linker.finalize_object()
            self._functions = {name: _PROTOTYPE(linker.get_function_address(symbols[name])) for name in symbols}
            linker.detach()  # so that the code is never freed
            self._is_loaded = True


def _compile(names: list[str], abandoned: threading.Event) -> bytes:
    if abandoned.is_set():
        raise InterruptedError("The compile was abandoned.")
    started, pipe = time.monotonic(), subprocess.PIPE
    command = [sys.executable, "-Pc", _COMPILER, *names]
    variables = numba_options() | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    # In a session of its own, Ctrl-C does not reach it. It ends when its input closes, even if this process is killed.
    child = subprocess.Popen(
        command, env=os.environ | variables, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    )
    lifeline, child.stdin = cast(IO[bytes], child.stdin), None  # or `communicate` would close it
    with child, lifeline:
        while not abandoned.is_set():
            with suppress(subprocess.TimeoutExpired):
                code, complaint = child.communicate(timeout=0.1)
                if child.returncode:
                    raise RuntimeError(
                        f"The compiler exited with {child.returncode}.\n{complaint.decode(errors='replace')}"
                    )
                _log.info("Compiled the engine in %.0f seconds.", time.monotonic() - started)
                return code
        child.kill()
    raise InterruptedError("The compile was abandoned.")
