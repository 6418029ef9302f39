"""A board as an SVG picture. It has no script and no style sheet, so that chats and READMEs show it as it is."""

import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise

from service.game.game import Game
from service.game.grid import DIRECTIONS, Grid
from service.game.position import EMPTY
from service.game.replay import Frame
from service.game.standing import in_words

_CELL = 100
_GAP = 4
_MARGIN = 14
_PAPER, _TILE, _LAST_TILE, _WINNING_TILE, _LAST_EDGE = "#e9e2d4", "#fffdf8", "#fff3cf", "#ffe49a", "#b98900"
_INKS = ("#d23f2c", "#1f6fc4", "#1d8348", "#8e44ad", "#b85c00", "#0b7f86", "#c2317c", "#4d5566")
_FIXED_INKS = {"X": _INKS[0], "O": _INKS[1]}
# A mark in smaller type than this gets a plate of its colour, which can be told apart where the letters cannot.
_SMALL_PRINT = 28
_AS_EMOJI = "\ufe0f"
_SKIN_TONES = "🏻🏼🏽🏾🏿"


def board_svg(game: Game, frame: Frame) -> str:
    grid = game.setup.grid
    width, height = (side * _CELL + 2 * _MARGIN for side in (grid.columns, grid.rows))
    scale = min(0.9, 680 / max(width, height))
    inks = _inks(game.marks)
    seats = {cell: owner - 1 for cell, owner in enumerate(frame.position.cells) if owner != EMPTY}
    title = escape(f"{grid.rows}×{grid.columns} board. {in_words(frame.standing, game.players)}")
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
            f'width="{width * scale:.0f}" height="{height * scale:.0f}">',
            f"<title>{title}</title>",
            f'<rect width="{width}" height="{height}" rx="24" fill="{_PAPER}"/>',
            *(_tile(frame, cell) for cell in range(grid.cell_count)),
            *_strikes(frame, inks),
            '<g font-family="system-ui, sans-serif" font-weight="700" text-anchor="middle">',
            *(_mark(grid, cell, game.marks[seat], inks[seat]) for cell, seat in seats.items()),
            "</g></svg>\n",
        ]
    )


def _centre(grid: Grid, cell: int) -> tuple[int, int]:
    row, column = grid.row_and_column(cell)
    return _MARGIN + column * _CELL + _CELL // 2, _MARGIN + row * _CELL + _CELL // 2


def _tile(frame: Frame, cell: int) -> str:
    x, y = _centre(frame.position.grid, cell)
    side = _CELL - 2 * _GAP
    is_last = frame.move is not None and frame.move.cell == cell
    fill = _WINNING_TILE if cell in frame.standing.winning_cells else _LAST_TILE if is_last else _TILE
    edge = f' class="last-move" stroke="{_LAST_EDGE}" stroke-width="5"' if is_last else ""
    return f'<rect x="{x - side // 2}" y="{y - side // 2}" width="{side}" height="{side}" rx="12" fill="{fill}"{edge}/>'


def _strikes(frame: Frame, inks: Sequence[str]) -> Iterator[str]:
    """A stroke through each winning line. They all pass through the last move."""
    if frame.move is None or frame.standing.winner is None:
        return
    grid = frame.position.grid
    winning = {grid.row_and_column(cell) for cell in frame.standing.winning_cells}
    row, column = grid.row_and_column(frame.move.cell)
    for down, right in DIRECTIONS:
        first = last = 0
        while (row + (first - 1) * down, column + (first - 1) * right) in winning:
            first -= 1
        while (row + (last + 1) * down, column + (last + 1) * right) in winning:
            last += 1
        if last - first + 1 >= grid.win_length:
            ends = (grid.cell_at((row + step * down, column + step * right)) for step in (first, last))
            (x1, y1), (x2, y2) = (_centre(grid, cell) for cell in ends)
            yield (
                f'<line class="winning-line" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke-linecap="round" '
                f'stroke="{inks[frame.standing.winner]}" stroke-opacity=".3" stroke-width="22"/>'
            )


def _inks(marks: Sequence[str]) -> list[str]:
    """Each seat's colour. As on the page, it follows the mark and not the turn order, so it lasts through a rematch."""
    free = (ink for ink in _INKS if ink not in [_FIXED_INKS.get(mark) for mark in marks])
    by_mark = {mark: _FIXED_INKS.get(mark) or next(free) for mark in sorted(marks)}
    return [by_mark[mark] for mark in marks]


def _mark(grid: Grid, cell: int, mark: str, ink: str) -> str:
    x, y = _centre(grid, cell)
    size = min(66, 74 / _ems(mark))
    plate = ""
    if size < _SMALL_PRINT:
        plate = f'<rect x="{x - 40}" y="{y - 40}" width="80" height="80" rx="10" fill="{ink}"/>'
        ink = _TILE
    return f'{plate}<text x="{x}" y="{y + size * 0.36:.0f}" font-size="{size:.1f}" fill="{ink}">{escape(mark)}</text>'


def _ems(text: str) -> float:
    """A generous guess at the width, since the reader's font is not known."""
    # What follows a zero-width joiner merges into the emoji before it.
    return max(1, sum(_width(char) for before, char in pairwise(" " + text) if before != "\u200d"))


def _width(char: str) -> float:
    if char == _AS_EMOJI:
        return 0.5
    if unicodedata.category(char) in ("Mn", "Me", "Cf") or char in _SKIN_TONES:
        return 0
    if "🇦" <= char <= "🇿":  # half of a flag
        return 0.63
    if char.isascii():
        return 1.1 if char in "MWmw@%" else 0.7 if char.islower() or char == " " else 0.85
    return 1.25
