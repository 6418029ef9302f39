"""A game as the library's record of it, and the reverse."""

import json
from hashlib import sha256

from service.game.actions import begun
from service.game.game import Game, Origin
from service.game.setup import Kind, Player, Setup
from tictactoe import records
from tictactoe.records import Format, GameRecord
from tictactoe.records.notes import Line
from tictactoe.rules.history import History, Move


def record_of(game: Game, wanted: Format, notes: tuple[Line, ...] = ()) -> GameRecord:
    """A game that was played here has its day in SGF. The day of an import is no day of play."""
    origin = game.origin or Origin(game.day if wanted is Format.SGF else None)
    return GameRecord(
        game.setup.grid,
        tuple(move.cell for move in game.history.played),
        game.ending,
        tuple(records.Player(player.mark, player.name) for player in game.players),
        game.setup.opening,
        game.choices,
        origin.played_on,
        origin.event,
        game.setup_moves,
        notes,
    )


def game_of(record: GameRecord, game_id: str, session: str, seed: int, tag: str | None) -> Game:
    """With the session in every seat."""
    game = Game(
        game_id,
        session,
        Setup(record.grid, seed, tag=tag, opening=record.opening),
        tuple(Player(mark, Kind.HUMAN, name, session=session) for mark, name in record.players),
        History().extended(map(Move, record.cells)),
        ending=record.ending,
        choices=record.choices,
        origin=Origin(record.played_on, record.event, record.setup_moves),
    )
    return begun(game)


def fingerprint_of(record: GameRecord) -> str:
    """Equal for the same board, moves, names, date and result. It is stored, so what goes into it cannot change."""
    grid, standing = record.grid, record.standing
    board = [grid.rows, grid.columns, grid.win_length, grid.variant]
    result = [standing.end_reason, standing.winner, standing.forfeited_by]
    facts = [board, record.cells, [player.name for player in record.players], str(record.played_on), result]
    return sha256(json.dumps(facts).encode()).hexdigest()[:32]
