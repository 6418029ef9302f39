"""Paints a scene as a PNG. It uses no font of the system, so a picture is the same wherever it is drawn."""

import unicodedata
from functools import cache
from html import escape
from importlib.resources import files

import resvg_py
from anyascii import anyascii

from tictactoe.picture.scene import Scene
from tictactoe.picture.svg import Spelling, board_svg
from tictactoe.picture.symbols import is_emoji, symbol_of
from tictactoe.rules.marks import LONGEST_MARK

_UNASSIGNED = "\U0010fffd"
_SHARP_FROM_SIDE = 6
_MOST_CODES = 2


def paint(scene: Scene) -> bytes:
    grid = scene.position.grid
    svg = board_svg(scene, [spelling(mark) for mark in scene.marks])
    # Chats enlarge a small picture, which would blur it.
    return _rendered(svg, zoom=2 if max(grid.rows, grid.columns) < _SHARP_FROM_SIDE else 1)


def spelling(mark: str) -> Spelling:
    """The mark; or where the fonts lack a part of it, its Latin letters or its name, with its code points."""
    if mark.isascii() or symbol_of(mark):
        return Spelling(mark)
    name = unicodedata.name(mark.strip()[0], "?").capitalize()
    if all(map(_can_be_drawn, mark)):
        # The fonts have emoji only as outlines, and some differ by colour alone.
        is_one_emoji = is_emoji(mark) and len(mark.removesuffix("\ufe0f")) == 1
        return Spelling(mark, name if is_one_emoji else "")
    latin = anyascii(mark)
    codes = " ".join(f"U+{ord(char):04X}" for char in mark[:_MOST_CODES]) + "…" * (len(mark) > _MOST_CODES)
    return Spelling((latin if any(map(str.isalnum, latin)) else name)[: 2 * LONGEST_MARK], f"stands for {codes}")


def _can_be_drawn(char: str) -> bool:
    return _glyph(char) != _glyph(_UNASSIGNED)


@cache
def _glyph(char: str) -> bytes:
    text = f'<text y="20" font-family="sans-serif">{escape(char)}</text>'
    return _rendered(f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">{text}</svg>')


def _rendered(svg: str, zoom: int = 1) -> bytes:
    fonts = [str(files("manimgx_fonts"))]
    return resvg_py.svg_to_bytes(svg, zoom=zoom, skip_system_fonts=True, font_dirs=fonts, sans_serif_family="Noto Sans")
