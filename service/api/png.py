"""A board as a PNG. The renderer holds Python's lock for as long as it draws, so it gets a process of its own."""

from functools import lru_cache

from service.play.child_process import ChildProcess
from tictactoe.picture.scene import Scene


@lru_cache(maxsize=32)
def board_png(child: ChildProcess, scene: Scene) -> bytes:
    """Blocks. Cached, since a link in a chat is fetched by many at once."""
    return child.call(_paint, scene)


def _paint(scene: Scene) -> bytes:
    from tictactoe.picture.painter import paint  # so that only the child loads the renderer

    return paint(scene)
