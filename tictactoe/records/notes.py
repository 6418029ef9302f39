"""A player's notes on a game: side lines and comments."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tictactoe.errors import InvalidPosition, InvalidRequest, Refusal
from tictactoe.rules.grid import MAX_CELLS, Grid
from tictactoe.rules.position import Position

MOST_LINES = 10_000
MOST_MOVES = 50_000
"""A move that several lines share counts once."""
LONGEST_COMMENT = 20_000
LARGEST_NOTES = 1024 * 1024
"""In bytes of JSON."""

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")

Cells = tuple[int, ...]


class Line(NamedTuple):
    moves: Cells
    """From the empty board."""
    comment: str | None = None
    """On the position after them."""


@dataclass(slots=True)
class Node:
    """Lines as a tree. Of a node's children, the first is the main one."""

    children: dict[int, "Node"] = field(default_factory=dict)
    comments: dict[str, None] = field(default_factory=dict)

    @classmethod
    def tree_of(cls, lines: Iterable[Line]) -> "Node":
        root = cls()
        for moves, comment in lines:
            node = root
            for cell in moves:
                node = node.children.get(cell) or node.children.setdefault(cell, cls())
            if comment and comment.strip():
                node.comments[comment] = None
        return root

    @property
    def comment(self) -> str | None:
        return "\n\n".join(self.comments) or None

    def walk(self) -> Iterator[tuple[Cells, "Node"]]:
        """Each node before its children."""
        ahead: list[tuple[Cells, Node]] = [((), self)]
        while ahead:
            moves, node = ahead.pop()
            yield moves, node
            ahead += [((*moves, cell), child) for cell, child in reversed(node.children.items())]


def fewest_lines(game: Cells, lines: Iterable[Line]) -> Iterator[Line]:
    """The same notes, as one line for each comment and one for each end of a side line."""
    for moves, node in Node.tree_of([Line(game), *lines]).walk():
        if node.comments or not (node.children or moves == game):
            yield Line(moves, node.comment)


def within_limits(lines: Iterable[Line]) -> tuple[Line, ...]:
    """The first of those that `fewest_lines` gives, as many and as long as a client could send back."""
    kept: list[Line] = []
    size = len('{"lines":[]}')
    for moves, comment in lines:
        line = Line(moves, comment and _CONTROLS.sub(" ", comment[:LONGEST_COMMENT]))
        size += len(json.dumps(line._asdict(), ensure_ascii=False, separators=(",", ":")).encode()) + 1
        if size > LARGEST_NOTES or len(kept) == MOST_LINES:
            break
        kept.append(line)
    return tuple(kept)


def require_legal(grid: Grid, player_count: int, lines: Sequence[Line]) -> None:
    # Sorted, so that each line is played on from where it leaves the one before.
    path, positions, count = Cells(), [Position.empty(grid, player_count)], 0
    for index, (moves, comment) in sorted(enumerate(lines), key=lambda each: each[1].moves):
        if found := _CONTROLS.search(comment or ""):
            message = f"A comment cannot hold control characters: remove U+{ord(found[0]):04X}."
            raise InvalidRequest(message, f"lines[{index}].comment")
        shared = shared_moves(path, moves)
        if (count := count + len(moves) - shared) > MOST_MOVES + MAX_CELLS:  # with room for the game's own
            raise InvalidRequest(f"Notes have at most {MOST_MOVES:,} different moves: delete some lines.", "lines")
        del positions[shared + 1 :]
        for ply in range(shared, len(moves)):
            try:
                positions.append(positions[-1].play(moves[ply]))
            except Refusal as refusal:
                place = f"lines[{index}].moves[{ply}]"
                raise InvalidPosition(f"Move {ply + 1} ({place}) cannot be played. {refusal}", place) from None
        path = moves


def shared_moves(one: Sequence[int], other: Sequence[int]) -> int:
    """How many both begin with."""
    differing = (ply for ply, (own, theirs) in enumerate(zip(one, other, strict=False)) if own != theirs)
    return next(differing, min(len(one), len(other)))
