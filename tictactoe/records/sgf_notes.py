"""The variations and comments of an SGF game, and the names of the properties that are not kept."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tictactoe.errors import InvalidRecord, Refusal, excerpt
from tictactoe.records.notes import LARGEST_NOTES, MOST_MOVES, Cells, Line
from tictactoe.records.record import VARIATION, GameRecord
from tictactoe.records.sgf_tree import ANY_MOVE, SIDES, Branch, Node, Span, place_of, whole_tree
from tictactoe.rules.position import Position

_ESCAPE = re.compile(r"\\(?:\n|(.))")
_SET_UP = frozenset(["AB", "AW", "AE"])
_READ_ANYWHERE = frozenset([*SIDES, ANY_MOVE, "C"])
_READ_IN_MAIN_LINE = frozenset(
    re.findall(
        "[A-Z]+",
        "FF GM CA SZ RU PB PW RE DT EV AB AW PL WINLENGTH MARKB MARKW SWAPOPENING OVERRULED ENDING SETUPMOVES HEADER",
    )
)


class _Variation(NamedTuple):
    branch: Branch
    cells: Cells
    """The moves before it."""
    position: Position
    flip: bool


def notes_in(span: Span, main: Branch, flips: tuple[bool, bool], game: GameRecord) -> tuple[list[Line], set[str]]:
    """`flips` says whether `W` stands for the first seat: at the start, and after a swap."""
    tree = whole_tree(span) if span.depth > 1 else main
    lines: list[Line] = []
    variations: list[_Variation] = []
    dropped = set() if tree else {VARIATION}
    branches, ply, flip = [tree or main], 0, flips[0]
    while branches:
        branch, *others = branches
        if others:
            cells = game.cells[:ply]
            position = Position.after(game.grid, len(game.players), cells)
            variations += [_Variation(other, cells, position, flip) for other in others]
        for node in branch.sequence:
            ply = max(ply, game.setup_moves) if node.keys() & _SET_UP else ply
            for _, word in _moves(node):
                flip = flips[1] if word == "swap" else flip
                ply += word not in ("swap", "resign")
            lines += _commented(game.cells[:ply], node)
            dropped |= node.keys() - _READ_ANYWHERE - _READ_IN_MAIN_LINE
        branches = branch.children
    lines += _side_lines(variations, dropped)
    return lines, set(map(excerpt, dropped))


def _side_lines(variations: list[_Variation], dropped: set[str]) -> Iterator[Line]:
    """An illegal one goes into `dropped` with all that branches from it, as do those past the limits of notes."""
    ahead, moves, size = variations[::-1], 0, 0
    while ahead:
        branch, before, position, flip = ahead.pop()
        lines, cells = [], before
        try:
            for node in branch.sequence:
                cells, position = _after(node, cells, position, flip)
                lines += _commented(cells, node)
                dropped |= node.keys() - _READ_ANYWHERE
        except Refusal:
            dropped.add(VARIATION)
            continue
        lines.append(Line(cells))
        moves, size = moves + len(cells) - len(before), size + sum(len(line.moves) for line in lines)
        if moves > MOST_MOVES or size > LARGEST_NOTES:
            dropped.add(VARIATION)
            return
        yield from lines
        ahead += [_Variation(child, cells, position, flip) for child in reversed(branch.children)]


def _moves(node: Node) -> Iterator[tuple[str, str]]:
    names = (name for name in node if name in SIDES or name == ANY_MOVE)
    return ((name, value.decode().strip().lower()) for name in names for value in node[name])


def _after(node: Node, cells: Cells, position: Position, flip: bool) -> tuple[Cells, Position]:
    if node.keys() & _SET_UP:
        raise InvalidRecord("A variation sets up stones.")
    for side, word in _moves(node):
        if word == "resign":
            continue
        if side != (SIDES[position.turn ^ flip] if position.player_count == 2 else ANY_MOVE):
            raise InvalidRecord("The colours do not alternate.")
        column, row = place_of(word, side)
        cell = position.grid.cell_at((row, column))
        cells, position = (*cells, cell), position.play(cell)
    return cells, position


def _commented(cells: Cells, node: Node) -> list[Line]:
    return [Line(cells, _ESCAPE.sub(r"\1", value.decode())) for value in node.get("C", ())]
