"""Paints a scene as a PNG. It uses no font of the system, so a picture is the same wherever it is drawn."""

import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

import freetype
from anyascii import anyascii
from resvg import render, usvg

from tictactoe.picture.labels import SKIN_TONES, letters_of
from tictactoe.picture.scene import Scene
from tictactoe.picture.svg import Spelling, board_svg
from tictactoe.picture.symbols import is_emoji, symbol_of
from tictactoe.rules.marks import LONGEST_MARK

_FONT_FILES = sorted(Path(str(files("manimgx_fonts"))).glob("*.ttf"))
_SKINS = dict(zip(SKIN_TONES, ("light", "medium-light", "medium", "medium-dark", "dark"), strict=True))
_SHARP_FROM_SIDE = 6
_MOST_CODES = 2
_MOST_NAMES = 3


def paint(scene: Scene) -> bytes:
    grid = scene.position.grid
    svg = board_svg(scene, [spelling(mark) for mark in scene.marks])
    # Chats enlarge a small picture, which would blur it.
    zoom = 2 if max(grid.rows, grid.columns) < _SHARP_FROM_SIDE else 1
    tree = usvg.Tree.from_str(svg, _options())
    width, height = tree.int_size()
    return render(tree, (zoom, 0, 0, 0, zoom, 0), bg_size=(zoom * width, zoom * height))


def spelling(mark: str) -> Spelling:
    """The mark; or where the fonts lack a part of it, its Latin letters or its name, with its code points."""
    if mark.isascii() or symbol_of(mark):
        return Spelling(mark)
    if _can_be_drawn(mark):
        # The fonts have emoji only as outlines, and some differ by colour alone.
        return Spelling(mark, _emoji_in_words(mark) if is_emoji(mark) else "")
    latin, name = anyascii(mark), unicodedata.name(mark.strip()[0], "?").capitalize()
    codes = " ".join(f"U+{ord(char):04X}" for char in mark[:_MOST_CODES]) + "…" * (len(mark) > _MOST_CODES)
    return Spelling((latin if any(map(str.isalnum, latin)) else name)[: 2 * LONGEST_MARK], f"stands for {codes}")


def _emoji_in_words(mark: str) -> str:
    if (latin := anyascii(mark)).isalnum():  # a flag's letters, or a key's digit
        return latin
    names = (
        f"{_SKINS[char]} skin"
        if char in _SKINS
        else unicodedata.name(char, anyascii(char).strip(":").replace("_", " "))
        for char in mark
        if not _is_unseen(char)
    )
    return ", ".join([*dict.fromkeys(names)][:_MOST_NAMES]).capitalize()


def _is_unseen(char: str) -> bool:
    return unicodedata.category(char) in ("Cf", "Zs") or char in "\ufe0e\ufe0f"


def _can_be_drawn(mark: str) -> bool:
    """The renderer can mix fonts, but not where it has to join several characters into one sign."""
    has = [[face.get_char_index(ord(char)) for face in _faces()] for char in mark if not _is_unseen(char)]
    is_in_one_font = any(map(all, zip(*has, strict=True)))
    return is_in_one_font or (len(letters_of(mark)) == len(mark) and all(map(any, has)))


@cache
def _faces() -> list[freetype.Face]:
    return [freetype.Face(str(file)) for file in _FONT_FILES]


@cache
def _options() -> usvg.Options:
    options = usvg.Options.default()
    for file in _FONT_FILES:
        options.load_font_file(str(file))
    return options
