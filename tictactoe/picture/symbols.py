"""Marks that are plain shapes. They are drawn as paths: the fonts lack some, and have none in its own colour."""

import unicodedata
from typing import NamedTuple

COLOURS = {
    "RED": "#d23f2c",
    "ORANGE": "#f08c1a",
    "YELLOW": "#fbc926",
    "GREEN": "#1d8348",
    "BLUE": "#1f6fc4",
    "PURPLE": "#8e44ad",
    "BROWN": "#80502c",
    "BLACK": "#17161f",
    "WHITE": "#ffffff",
    "PINK": "#f78fb8",
    "LIGHT BLUE": "#7fcdf2",
    "GREY": "#9a9ca3",
}

# Each is centred in a box of 100.
_CIRCLE = "M0-42a42 42 0 0 0 0 84a42 42 0 0 0 0-84z"
_SQUARE = "M-38-38h76v76h-76z"
_HEART = "M0 42C-70-8-32-62 0-22C32-62 70-8 0 42z"
_DIAMOND = "M0-46L46 0L0 46L-46 0z"
_STAR = "M0-44L11-12L46-11L18 9L28 42L0 23L-28 42L-18 9L-46-11L-11-12z"


class Symbol(NamedTuple):
    path: str
    is_solid: bool
    colour: str | None = None
    """Its own, if it is an emoji."""


_SYMBOLS = {
    **{
        emoji: Symbol(path, True, colour)
        for path, emojis in [
            (_CIRCLE, "🔴🟠🟡🟢🔵🟣🟤⚫⚪"),
            (_SQUARE, "🟥🟧🟨🟩🟦🟪🟫⬛⬜"),
            (_HEART, "❤🧡💛💚💙💜🤎🖤🤍"),
        ]
        for emoji, colour in zip(emojis, COLOURS.values(), strict=False)
    },
    **{
        char: Symbol(path, char in solid)
        for path, solid, hollow in [
            (_CIRCLE, "●⬤", "○◯"),
            (_SQUARE, "■", "□"),
            ("M0-40L44 36H-44z", "▲", "△"),
            ("M0 40L44-36H-44z", "▼", "▽"),
            (_DIAMOND, "◆", "◇"),
            (_STAR, "★", "☆"),
            ("M-38 4L-12 32L38-32", "", "✓✔"),
            ("M-32-32L32 32M32-32L-32 32", "", "✕✖✗✘"),
        ]
        for char in solid + hollow
    },
    "🩷": Symbol(_HEART, True, COLOURS["PINK"]),
    "🩵": Symbol(_HEART, True, COLOURS["LIGHT BLUE"]),
    "🩶": Symbol(_HEART, True, COLOURS["GREY"]),
    "⭐": Symbol(_STAR, True, COLOURS["YELLOW"]),
    "🔶": Symbol(_DIAMOND, True, COLOURS["ORANGE"]),
    "🔷": Symbol(_DIAMOND, True, COLOURS["BLUE"]),
}


def symbol_of(mark: str) -> Symbol | None:
    return _SYMBOLS.get(mark.removesuffix("\ufe0f"))


def is_emoji(text: str) -> bool:
    """Whether it begins with one. The older emoji are the wide symbols, and those that ask to be shown as emoji."""
    first = text[0]
    is_wide_symbol = unicodedata.east_asian_width(first) == "W" and unicodedata.category(first) == "So"
    # By its block, since an emoji may be newer than this Python's tables.
    return "\U0001f000" <= first <= "\U0001faff" or is_wide_symbol or "\ufe0f" in text[:2]


def own_colour(mark: str) -> str | None:
    """The colour that an emoji is known by, such as a green apple's."""
    if symbol := symbol_of(mark):
        return symbol.colour
    words = unicodedata.name(mark[0], "").split() if is_emoji(mark) else []
    # In Unicode's names, black and white mostly mean solid and hollow.
    return next((COLOURS[word] for word in words if word in COLOURS and word not in ("BLACK", "WHITE")), None)
