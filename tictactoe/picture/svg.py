"""A board as an SVG picture. It has no script and no style sheet, so that chats and READMEs show it as it is."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from tictactoe.picture.labels import ems, labels_of
from tictactoe.picture.looks import Look, inks_of, look_of
from tictactoe.picture.scene import Scene
from tictactoe.picture.symbols import COLOURS, is_emoji, own_colour, symbol_of
from tictactoe.rules.grid import DIRECTIONS
from tictactoe.rules.position import EMPTY
from tictactoe.rules.variants.variant import SmallBoard

_CELL = 100
_MARGIN = 14
_PAPER, _WOOD, _RACK, _TILE, _PENCIL = "#e9e2d4", "#e9c98e", "#24489c", "#fffdf8", "#514a3c"
_LAST_TILE, _WINNING_TILE, _LAST_EDGE, _STRIKE = "#fff3cf", "#ffe49a", "#b98900", "#241c0a"
_STONE_SIGN, _HIGHLIGHT = "#e8452c", "#ffc53d"
_LIGHT_INKS = [COLOURS[name] for name in ("ORANGE", "YELLOW", "WHITE", "PINK", "LIGHT BLUE", "GREY")]

# In pixels of the picture at its own size.
_USUAL_SIDE_PX = 680
_SMALLEST_CELL_PX, _LARGEST_CELL_PX = 44, 90
_SMALLEST_TYPE_PX, _EDGE_TYPE_PX = 14, 17
_ROOM_FOR_A_NUMBER_PX = 70


class Spelling(NamedTuple):
    text: str
    """The mark, or what stands in for one that cannot be drawn."""
    note: str = ""
    """What the legend adds, where the text alone would not say which mark was played."""


def board_svg(scene: Scene, spellings: Sequence[Spelling] | None = None) -> str:
    return _Drawing(scene, spellings or [Spelling(mark) for mark in scene.marks]).svg()


class _Drawing:
    def __init__(self, scene: Scene, spellings: Sequence[Spelling]) -> None:
        self._scene, self._spellings = scene, spellings
        self._look = look_of(scene)
        self._grid = grid = scene.position.grid
        cell_px = min(max(_USUAL_SIDE_PX / max(grid.rows, grid.columns), _SMALLEST_CELL_PX), _LARGEST_CELL_PX)
        self._scale = cell_px / _CELL
        self._type = round(max(_EDGE_TYPE_PX / self._scale, _CELL / 4))
        self._left = _MARGIN + (round(1.5 * self._type) if scene.coordinates else 0)
        self._is_rack = self._look in (Look.PLAIN_DISCS, Look.MARKED_DISCS)
        self._is_plain = self._look in (Look.PLAIN_DISCS, Look.STONES)
        self._numbers_replace_marks = scene.numbers and (self._is_rack or cell_px < _ROOM_FOR_A_NUMBER_PX)
        self._room = 68 if self._is_rack else 80
        self._labels = labels_of([text for text, _ in spellings], self._room * self._scale / _SMALLEST_TYPE_PX)
        self._inks = inks_of(scene.marks, self._look)
        position = scene.position
        self._small_boards = position.variant.small_boards(position) or ()
        self._fading = position.variant.vanishes_next(position)
        is_confined = self._small_boards and not position.is_over
        self._shut = set(position.empty_cells()).difference(position.legal_cells()) if is_confined else set()
        self._framed = [_needs_frame(spelling, spellings) for spelling in spellings]

    def svg(self) -> str:
        scene, grid = self._scene, self._grid
        width = self._left + grid.columns * _CELL + _MARGIN
        bottom = _MARGIN + grid.rows * _CELL + (round(1.4 * self._type) if scene.coordinates else 0)
        legend, height = self._legend(width, bottom)
        is_wood = self._look is Look.STONES
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
                f'width="{width * self._scale:.0f}" height="{height * self._scale:.0f}">',
                f"<title>{escape(scene.title)}</title>",
                f'<rect width="{width}" height="{height}" rx="24" fill="{_WOOD if is_wood else _PAPER}"/>',
                *([self._rack()] if self._is_rack else ()),
                *([self._lines()] if is_wood else map(self._tile, range(grid.cell_count))),
                *map(self._forbidden_sign, scene.forbidden),
                *self._strikes(),
                '<g font-family="system-ui, Noto Sans, sans-serif" font-weight="700" text-anchor="middle">',
                *(self._faded_mark(cell) for cell, owner in enumerate(scene.position.cells) if owner != EMPTY),
                *map(self._small_board, self._small_boards),
                *(self._coordinates() if scene.coordinates else ()),
                *legend,
                "</g>",
                "</svg>\n",
            ]
        )

    def _centre(self, cell: int) -> tuple[int, int]:
        row, column = self._grid.row_and_column(cell)
        return self._left + column * _CELL + _CELL // 2, _MARGIN + row * _CELL + _CELL // 2

    def _rack(self) -> str:
        size = f'width="{self._grid.columns * _CELL + 12}" height="{self._grid.rows * _CELL + 12}"'
        return f'<rect x="{self._left - 6}" y="{_MARGIN - 6}" {size} rx="18" fill="{_RACK}"/>'

    def _lines(self) -> str:
        (left, top), (right, bottom) = self._centre(0), self._centre(self._grid.cell_count - 1)
        across = "".join(f"M{left} {y}H{right}" for y in range(top, bottom + 1, _CELL))
        down = "".join(f"M{x} {top}V{bottom}" for x in range(left, right + 1, _CELL))
        return f'<path d="{across}{down}" stroke="{_PENCIL}" stroke-width="3" stroke-linecap="square"/>'

    def _tile(self, cell: int) -> str:
        x, y = self._centre(cell)
        is_last = cell in self._scene.played[-1:]
        fill = _WINNING_TILE if cell in self._scene.position.winning_cells else _LAST_TILE if is_last else _TILE
        edge = f' class="last-move" stroke="{_LAST_EDGE}" stroke-width="6"' if is_last else ""
        edge += ' fill-opacity=".3"' if cell in self._shut else ""
        corner = 46 if self._is_rack else 12
        return f'<rect x="{x - 46}" y="{y - 46}" width="92" height="92" rx="{corner}" fill="{fill}"{edge}/>'

    def _forbidden_sign(self, cell: int) -> str:
        """A struck circle, since a cross would pass for an X."""
        x, y = self._centre(cell)
        return (
            f'<path class="forbidden" d="M{x - 14} {y + 14}a19.8 19.8 0 0 1 28-28a19.8 19.8 0 0 1-28 28l28-28" '
            f'fill="{_TILE}" stroke="{COLOURS["RED"]}" stroke-width="6"/>'
        )

    def _small_board(self, board: SmallBoard) -> str:
        """One that is won is veiled, so that its winner's large mark stands out."""
        x, y = self._centre(board.cells[len(board.cells) // 2])
        square = f'x="{x - 150}" y="{y - 150}" width="300" height="300" stroke="{_PENCIL}" stroke-width="8"'
        if board.winner is None:
            return f'<rect class="small-board" {square} fill="none"/>'
        veil = _WINNING_TILE if board.cells[0] in self._scene.position.winning_cells else _TILE
        label, ink = self._labels[board.winner], self._inks[board.winner]
        mark = _label(x, y, min(240, 240 / ems(label)), ink, label)
        return f'<rect class="small-board won" {square} fill="{veil}" fill-opacity=".72"/>{mark}'

    def _faded_mark(self, cell: int) -> str:
        mark = self._mark(cell)
        return f'<g class="vanishes-next" opacity=".3">{mark}</g>' if cell == self._fading else mark

    def _mark(self, cell: int) -> str:
        x, y = self._centre(cell)
        seat = self._scene.position.cells[cell] - 1
        label, ink = self._labels[seat], self._inks[seat]
        number = str(len(self._scene.played) - self._scene.played[::-1].index(cell))  # a cell may be played again
        if self._is_plain or self._numbers_replace_marks:
            piece = _disc(x, y, 46 if self._look is Look.STONES else 42, ink)
            if self._look is Look.STONES and cell == self._scene.played[-1]:
                radius, fill = (43, "none") if self._scene.numbers else (10, _STONE_SIGN)
                paint = f'fill="{fill}" stroke="{_STONE_SIGN}" stroke-width="7"'
                piece += f'<circle class="last-move" cx="{x}" cy="{y}" r="{radius}" {paint}/>'
            figure = _text(x, y, 46 if len(number) < 3 else 38, _ink_on(ink), number, "number")
            return piece + figure if self._scene.numbers else piece
        frame = _frame(x, y, 82, ink, is_round=self._is_rack) if self._framed[seat] else ""
        if self._is_rack and not is_emoji(label):
            return _disc(x, y, 41, ink) + _label(x, y, min(48, self._room / ems(label)), _ink_on(ink), label)
        size = min(66, self._room / ems(label)) * (0.8 if frame else 1)
        if self._scene.numbers:
            corner = x - 36 + 7 * len(number)
            figure = _text(corner, y - 28, 21, _PENCIL, number, "number")
            return frame + _label(x, y + 7, min(size, 54), ink, label) + figure
        return frame + _label(x, y, size, ink, label)

    def _coordinates(self) -> Iterator[str]:
        grid = self._grid
        for cell in range(grid.cell_count - grid.columns, grid.cell_count):
            x, y = self._centre(cell)
            yield _text(x, y + 50 + 0.75 * self._type, self._type, _PENCIL, grid.name_of(cell)[0], "coordinate")
        for cell in range(0, grid.cell_count, grid.columns):
            y = self._centre(cell)[1]
            yield _text(self._left / 2 + 2, y, self._type, _PENCIL, grid.name_of(cell)[1:], "coordinate")

    def _legend(self, width: int, top: int) -> tuple[list[str], int]:
        """The marks in full, if the cells do not show them so; and the picture's height."""
        is_whole = list(self._spellings) == [Spelling(label) for label in self._labels]
        if self._is_plain or (is_whole and not self._numbers_replace_marks and not any(self._framed)):
            return [], top + _MARGIN
        size, start, line = self._type, _MARGIN + 4, round(2.1 * self._type)
        entries, x, y = [], float(start), top + line // 2 + _MARGIN // 2
        seats = zip(self._spellings, self._labels, self._inks, self._framed, strict=True)
        for (spelling, note), label, ink, is_framed in seats:
            if symbol_of(spelling) and not (self._numbers_replace_marks or is_framed):
                continue
            indent = 1.5 * size if self._numbers_replace_marks or is_framed or not is_emoji(spelling) else 0
            name = spelling if self._numbers_replace_marks or label == spelling else f"{label}: {spelling}"
            words = note if is_framed and note else f"{name} {note}".strip()
            type_size = min(size, (width - 2 * start - indent) / ems(words))
            length = indent + ems(words) * type_size
            if x > start and x + length > width - start:
                x, y = start, y + line
            if indent:
                entries.append(_disc(x + 0.55 * size, y, 0.55 * size, ink))
            if symbol_of(spelling):
                entries.append(_label(x + 2 * size, y, size, ink, spelling))
            else:
                entries.append(_text(x + indent, y, type_size, _STRIKE, words))
            x += length + size
        return ['<g class="legend" text-anchor="start">', *entries, "</g>"], y + line // 2 + _MARGIN // 2

    def _strikes(self) -> Iterator[str]:
        """A band under each winning line, where it hides no text. The lines all pass through the last move."""
        grid = self._grid
        # Stones touch, so theirs has to show round them.
        ink, width = (COLOURS["GREEN"], 112) if self._look is Look.STONES else (_HIGHLIGHT, 40)
        winning = {grid.row_and_column(cell) for cell in self._scene.position.winning_cells}
        if not winning or self._small_boards:
            return
        row, column = grid.row_and_column(self._scene.played[-1])
        for down, right in DIRECTIONS:
            first = last = 0
            while (row + (first - 1) * down, column + (first - 1) * right) in winning:
                first -= 1
            while (row + (last + 1) * down, column + (last + 1) * right) in winning:
                last += 1
            if last - first + 1 >= grid.win_length:
                ends = (grid.cell_at((row + step * down, column + step * right)) for step in (first, last))
                (x1, y1), (x2, y2) = map(self._centre, ends)
                yield (
                    f'<line class="winning-line" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke-linecap="round" '
                    f'stroke="{ink}" stroke-width="{width}"/>'
                )


def _needs_frame(spelling: Spelling, spellings: Sequence[Spelling]) -> bool:
    """Whether it is an emoji that only its player's colour is sure to tell apart: an outline, or another's twin."""
    symbol = symbol_of(spelling.text)
    if symbol and symbol.colour:
        return [symbol_of(other.text) for other in spellings].count(symbol) > 1
    return is_emoji(spelling.text) and bool(spelling.note)


def _frame(x: float, y: float, side: float, ink: str, *, is_round: bool) -> str:
    place = (
        f'x="{x - side / 2:.0f}" y="{y - side / 2:.0f}" width="{side}" height="{side}" rx="{side if is_round else 9}"'
    )
    return f'<rect class="frame" {place} fill="{ink}" fill-opacity=".2" stroke="{ink}" stroke-width="6"/>'


def _ink_on(ground: str) -> str:
    return _STRIKE if ground in _LIGHT_INKS else _TILE


def _label(x: float, y: float, size: float, ink: str, label: str) -> str:
    """An emoji never takes the player's colour, which would make it another emoji."""
    symbol = symbol_of(label)
    if symbol is None:
        return _text(x, y, size, own_colour(label) or (_STRIKE if is_emoji(label) else ink), label)
    fill = (symbol.colour or ink) if symbol.is_solid else "none"
    edge = f'stroke="{_PENCIL}" stroke-width="2"' if symbol.colour else f'stroke="{ink}" stroke-width="11"'
    place = f'transform="translate({x:.0f} {y:.0f}) scale({size / (75 if symbol.colour else 95):.2f})"'
    paint = f'fill="{fill}" {edge} stroke-linejoin="round" stroke-linecap="round"'
    return f'<path class="symbol" d="{symbol.path}" {place} {paint}><title>{escape(label)}</title></path>'


def _disc(x: float, y: float, radius: float, ink: str) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="{ink}"/>'


def _text(x: float, middle: float, size: float, ink: str, text: str, kind: str = "") -> str:
    place = f'x="{x:.0f}" y="{middle + size * 0.36:.0f}"' + (kind and f' class="{kind}"')
    return f'<text {place} font-size="{size:.1f}" fill="{ink}">{escape(text)}</text>'
