from collections.abc import Callable

from service.game.game import Game
from service.game.records import record_of
from tictactoe.records import file_name


def file_stem(game: Game, spelled: Callable[[str], str] = str) -> str:
    return file_name.file_stem(record_of(game), spelled)
