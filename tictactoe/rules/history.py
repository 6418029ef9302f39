"""The move list and a cursor into it: all there is to undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tictactoe.rules.strategy import Rule


class Move(NamedTuple):
    cell: int
    rule: Rule | None = None
    """The rule by which a bot chose it; None for a person's move or an imported one."""


@dataclass(frozen=True, slots=True)
class History:
    moves: tuple[Move, ...] = ()
    cursor: int = 0
    """How many of the moves are on the board. The rest were undone, and can be redone."""

    @property
    def played(self) -> tuple[Move, ...]:
        return self.moves[: self.cursor]

    def extended(self, moves: Iterable[Move]) -> "History":
        """Plays on from the cursor, dropping whatever could have been redone."""
        kept = (*self.played, *moves)
        return History(kept, len(kept))

    def at(self, cursor: int) -> "History":
        return History(self.moves, cursor)

    def has_new_moves_since(self, before: "History") -> bool:
        """Whether moves were played on the way from `before`, and not only undone or redone.

        Playing an undone move again gives an equal list, so this goes by identity: `at` keeps the very same tuple, and
        `extended` never does. `before` must thus be the history that this one was made from, not another copy of it.
        """
        return self.moves is not before.moves
