"""Games as files: SGF, Gomocup's psq, and lists of moves. Text goes in and comes out; nothing here does I/O."""

import json
from collections.abc import Callable
from enum import StrEnum

from service.game.errors import InvalidRecord, InvalidRequest
from service.game.game import Game
from service.game.records import move_list, psq, sgf
from service.game.records.record import GameRecord, ImportOptions

__all__ = ["Format", "GameRecord", "ImportOptions", "read_record", "write_record"]


class Format(StrEnum):
    SGF = "sgf"
    PSQ = "psq"
    TEXT = "text"


_WRITERS: dict[Format, Callable[[Game], str]] = {
    Format.SGF: sgf.write,
    Format.PSQ: psq.write,
    Format.TEXT: move_list.write,
}


def read_record(file: bytes, options: ImportOptions) -> GameRecord:
    """The format is the one whose opening comes first, and a list of moves if there is none."""
    # The json module knows UTF-8, -16 and -32 by their first bytes.
    encoding = sgf.declared_encoding(file) or json.detect_encoding(file)
    try:
        # A stray byte does no harm in a title or a comment. Where it does, the format's reader says so.
        text = file.decode(encoding, "surrogateescape")
    except (UnicodeError, LookupError):
        raise InvalidRecord(f"The file is not text in {encoding}: save it as UTF-8.") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    openings = {found.start(): reader for reader in (sgf, psq) if (found := reader.OPENING.search(text))}
    read: Callable[[str, ImportOptions], GameRecord] = openings[min(openings)].read if openings else move_list.read
    return read(text, options)


def write_record(game: Game, wanted: Format) -> str:
    if wanted is not Format.TEXT and len(game.players) != 2:
        raise InvalidRequest(
            f"The format {wanted} is for two players, and this game has {len(game.players)}: ask for text.", "format"
        )
    return _WRITERS[wanted](game)
