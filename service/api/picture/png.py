"""A board as a PNG. The renderer holds Python's lock for as long as it draws, so it gets a process of its own."""

import pickle
import subprocess
import sys
from functools import lru_cache

from service.api.picture.scene import Scene

_LONGEST_SECONDS = 30


@lru_cache(maxsize=32)
def board_png(scene: Scene) -> bytes:
    """Blocks. Cached, since a link in a chat is fetched by many at once."""
    painter = [sys.executable, "-P", "-m", "service.api.picture.painter"]
    done = subprocess.run(painter, input=pickle.dumps(scene), capture_output=True, timeout=_LONGEST_SECONDS)
    if done.returncode:
        raise RuntimeError(f"The painter failed: {done.stderr.decode(errors='replace')}")
    return done.stdout
