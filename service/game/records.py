"""A game as the library's record of it, and the reverse."""

from datetime import UTC, date, datetime

from service.game.game import Game
from service.game.setup import Kind, WantedPlayer
from tictactoe.records import Format, GameRecord, Player


def day_of(game: Game) -> date:
    return datetime.fromtimestamp(game.created_at / 1000, UTC).date()


def record_of(game: Game, wanted: Format) -> GameRecord:
    return GameRecord(
        game.setup.grid,
        tuple(move.cell for move in game.history.played),
        game.ending,
        tuple(Player(player.mark, player.name) for player in game.players),
        game.setup.opening,
        game.choices,
        day_of(game) if wanted is Format.SGF else None,
    )


def players_in(record: GameRecord) -> list[WantedPlayer]:
    return [WantedPlayer(Kind.HUMAN, player.mark, player.name) for player in record.players]
