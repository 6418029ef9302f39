"""A game as it stood after each of its moves."""

from collections.abc import Iterator
from typing import NamedTuple

from service.game.game import Game
from tictactoe.errors import InvalidRequest, excerpt
from tictactoe.rules import swap2
from tictactoe.rules.history import Move
from tictactoe.rules.position import Position
from tictactoe.rules.standing import Standing, standing_of


class Frame(NamedTuple):
    ply: int
    move: Move | None
    position: Position
    standing: Standing
    opening_stage: swap2.Stage | None


def frame_at(game: Game, ply: int | None = None) -> Frame:
    """The game after `ply` moves, by default as it stands."""
    played = game.history.cursor
    if ply is None:
        ply = played
    if not 0 <= ply <= played:
        raise InvalidRequest(f"Ply {excerpt(ply)} is not in this game: use 0 to {played}.", "ply")
    return _frame(game, ply, game.position_after(ply))


def frames(game: Game) -> Iterator[Frame]:
    position = game.position_after(0)
    yield _frame(game, 0, position)
    for ply, move in enumerate(game.history.played, start=1):
        position = position.play(move.cell)
        yield _frame(game, ply, position)


def _frame(game: Game, ply: int, position: Position) -> Frame:
    move = game.history.moves[ply - 1] if ply else None
    # Only the last frame knows of what is not a move: a forfeit, a choice, or guests still awaited.
    if ply == game.history.cursor:
        return Frame(ply, move, position, game.standing, game.opening_stage)
    stage = swap2.stage_after(swap2.choices_before(game.choices, ply), ply) if game.setup.opening else None
    return Frame(ply, move, position, standing_of(position), stage)
