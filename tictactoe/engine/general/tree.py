"""Guesses by Monte Carlo tree search (UCT): games played on at random, ever more of them after the promising moves."""

from collections.abc import Sequence
from contextlib import suppress
from math import log, sqrt
from random import Random

from tictactoe.engine.analysis.reports import Unfinished
from tictactoe.engine.general.effort import Effort
from tictactoe.rules.position import Position

_EXPLORATION = 1.0
_DOUBT = 30
"""So many drawn games are added to a move's own, so that a few lucky ones make no strong guess."""
_LEAST_GAMES_ON_A_LINE = 8


class Node:
    __slots__ = ("cell", "children", "games", "points", "position", "untried")

    def __init__(self, position: Position, cell: int = -1, among: Sequence[int] | None = None) -> None:
        self.position, self.cell = position, cell
        self.untried = [] if position.winner is not None else list(among or position.legal_cells())
        self.children: list[Node] = []
        self.games = self.points = 0
        """Wins less losses, of whoever moved to this node."""

    @property
    def guess(self) -> float:
        return self.points / (self.games + _DOUBT)

    def ranked(self) -> list["Node"]:
        return sorted(self.children, key=lambda child: (-child.games, -child.points))

    def line(self) -> list[int]:
        """From this node's own move, as far as enough games have gone."""
        best = [child for child in self.ranked()[:1] if child.games >= _LEAST_GAMES_ON_A_LINE]
        return [self.cell, *(best[0].line() if best else ())]


def grown(position: Position, cells: Sequence[int], dice: Random, effort: Effort) -> Node:
    """The tree of these cells, when the effort is spent."""
    root = Node(position, among=cells)
    with suppress(Unfinished):
        while True:
            _play_a_game(root, dice, effort)
    return root


def _play_a_game(node: Node, dice: Random, effort: Effort) -> None:
    path = [node]
    while node.children and not node.untried:
        parent, weight = node, _EXPLORATION * sqrt(log(node.games))
        node = max(parent.children, key=lambda child: child.points / child.games + weight / sqrt(child.games))
        path.append(node)
    if not node.untried:
        effort.play(path[-2].position, node.cell)  # a tree that has reached every end must still run out of effort
        winner = node.position.winner
    else:
        cell = dice.choice(node.untried)
        path.append(child := Node(effort.play(node.position, cell), cell))
        winner = _winner_at_random(child.position, dice, effort)
        node.untried.remove(cell)
        if child.position.winner == node.position.turn:  # with a win on the spot, no other move matters
            node.untried, node.children = [], []
        node.children.append(child)
    for node in path:
        node.games += 1
        node.points += 0 if winner is None else -1 if winner == node.position.turn else 1


def _winner_at_random(position: Position, dice: Random, effort: Effort) -> int | None:
    """Nobody plays a move that loses on the spot, while there is another."""
    legal_cells, play, chance = position.variant.legal_cells, effort.play, dice.random
    while position.winner is None and (cells := legal_cells(position)):
        after = play(position, cells.pop(int(chance() * len(cells))))
        while cells and after.winner == after.turn:
            after = play(position, cells.pop(int(chance() * len(cells))))
        position = after
    return position.winner
