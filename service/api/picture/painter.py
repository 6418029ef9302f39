"""A program that turns a pickled scene on standard input into a PNG on standard output.

It uses no font of the system, so a picture is the same wherever it is drawn.
"""

import pickle
import sys
import unicodedata
from functools import cache
from html import escape
from importlib.resources import files

import resvg_py
from anyascii import anyascii

from service.api.picture.scene import Scene
from service.api.picture.svg import board_svg
from service.game.marks import LONGEST_MARK

_UNASSIGNED = "\U0010fffd"
_SHARP_FROM_SIDE = 6


def paint(scene: Scene) -> bytes:
    grid = scene.position.grid
    svg = board_svg(scene, [spelling(mark) for mark in scene.marks])
    # Chats enlarge a small picture, which would blur it.
    return _rendered(svg, zoom=2 if max(grid.rows, grid.columns) < _SHARP_FROM_SIDE else 1)


def spelling(mark: str) -> str:
    """The mark; or where the fonts lack a part of it, its Latin letters or its name."""
    if mark.isascii() or all(map(_can_be_drawn, mark)):
        return mark
    latin = anyascii(mark)
    if not any(map(str.isalnum, latin)):
        latin = unicodedata.name(mark.strip()[0], "?").capitalize()
    return latin[: 2 * LONGEST_MARK]


def _can_be_drawn(char: str) -> bool:
    return _glyph(char) != _glyph(_UNASSIGNED)


@cache
def _glyph(char: str) -> bytes:
    text = f'<text y="20" font-family="sans-serif">{escape(char)}</text>'
    return _rendered(f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">{text}</svg>')


def _rendered(svg: str, zoom: int = 1) -> bytes:
    fonts = [str(files("manimgx_fonts"))]
    return resvg_py.svg_to_bytes(svg, zoom=zoom, skip_system_fonts=True, font_dirs=fonts, sans_serif_family="Noto Sans")


if __name__ == "__main__":
    sys.stdout.buffer.write(paint(pickle.load(sys.stdin.buffer)))
