"""How a game is drawn, by the same rules as on the page: its look, and each player's colour."""

from collections.abc import Sequence
from enum import Enum, auto

from tictactoe.picture.scene import Scene
from tictactoe.picture.symbols import COLOURS, own_colour
from tictactoe.rules.variants import VARIANTS

_INKS = (*(COLOURS[name] for name in ("RED", "BLUE", "GREEN", "PURPLE")), "#b85c00", "#0b7f86", "#c2317c", "#4d5566")
_FIXED_INKS = {"X": _INKS[0], "O": _INKS[1]}
_FEWEST_LINES = 9


class Look(Enum):
    MARKS = auto()
    STONES = auto()
    PLAIN_DISCS = auto()
    MARKED_DISCS = auto()


def look_of(scene: Scene) -> Look:
    """Marks that somebody chose are never swapped for stones or plain discs."""
    grid, is_plain_pair = scene.position.grid, set(scene.marks) == set(_FIXED_INKS)
    if VARIANTS[grid.variant].marks_drop:
        return Look.PLAIN_DISCS if is_plain_pair else Look.MARKED_DISCS
    is_gomoku = grid.win_length == 5 and min(grid.rows, grid.columns) >= _FEWEST_LINES
    return Look.STONES if is_plain_pair and is_gomoku else Look.MARKS


def inks_of(marks: Sequence[str], look: Look) -> list[str]:
    """A different colour for each seat. But for stones it follows the mark, so it lasts through a rematch."""
    if look is Look.STONES:
        return [COLOURS["BLACK"], COLOURS["WHITE"]]
    if look is Look.PLAIN_DISCS:
        return [COLOURS["RED" if mark == "X" else "YELLOW"] for mark in marks]
    by_mark: dict[str, str] = {}
    for wish_of in (own_colour, _FIXED_INKS.get):
        for mark in sorted(marks):
            if (ink := wish_of(mark)) and ink not in by_mark.values():
                by_mark[mark] = ink
    free = [ink for ink in _INKS if ink not in by_mark.values()]
    by_mark |= zip(sorted(set(marks) - set(by_mark)), free, strict=False)
    return [by_mark[mark] for mark in marks]
