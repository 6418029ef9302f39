"""A game as the library's record of it, and the reverse."""

from datetime import UTC, datetime

from service.game.game import Game
from service.game.setup import Kind, WantedPlayer
from tictactoe import records
from tictactoe.records import Format, GameRecord, ImportOptions, Player

__all__ = ["Format", "ImportOptions", "read_record", "record_of", "write_record"]


def record_of(game: Game) -> GameRecord:
    return GameRecord(
        game.setup.grid,
        tuple(move.cell for move in game.history.played),
        game.ending,
        tuple(Player(player.mark, player.name) for player in game.players),
        game.setup.opening,
        game.choices,
        datetime.fromtimestamp(game.created_at / 1000, UTC).date(),
    )


def write_record(game: Game, wanted: Format, with_header: bool = False) -> str:
    return records.write_record(record_of(game), wanted, with_header)


def read_record(file: bytes, options: ImportOptions) -> GameRecord:
    record = records.read_record(file, options)
    players = tuple(WantedPlayer(Kind.HUMAN, player.mark, player.name) for player in record.players)
    return record._replace(players=players)  # type: ignore[arg-type]
