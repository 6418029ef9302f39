"""Calls a function in a process of its own, for library code that holds Python's lock for as long as it works."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from service.game.errors import Busy

Argument = TypeVar("Argument")
Result = TypeVar("Result")

_LONGEST_SECONDS = 30


def call_in_child(function: Callable[[Argument], Result], argument: Argument) -> Result:
    """Blocks. The child has a session of its own, so Ctrl-C lets it finish while the server shuts down."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((function, argument)),
        capture_output=True,
        timeout=_LONGEST_SECONDS,
        start_new_session=True,
    )
    if done.returncode < 0:
        raise Busy("The work on this request was interrupted, perhaps by a shutdown: try again in a moment.")
    if done.returncode:
        raise RuntimeError(f"A child process failed: {done.stderr.decode(errors='replace')}")
    result: Result = pickle.loads(done.stdout)
    return result


if __name__ == "__main__":
    function, argument = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(pickle.dumps(function(argument)))
