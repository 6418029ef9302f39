"""A game as the bytes that a reader is sent. A change's answer and its events share them, as do all spectators."""

from functools import lru_cache

import orjson

from service.api.views.games import game_view
from service.game.game import Game
from service.play import clock


def game_json(game: Game, reader: str | None) -> bytes:
    return _json(game, reader if reader in game.sessions else None, clock.now() // 1000)


@lru_cache(maxsize=128)
def _json(game: Game, member: str | None, _second: int) -> bytes:
    """What a reader may do depends on the time too."""
    return bytes(memoryview(orjson.dumps(game_view(game, member))))  # orjson's own has much unused room
