"""What a game's downloads are called."""

import unicodedata
from collections.abc import Callable
from datetime import date

from tictactoe.records.record import GameRecord

_LONGEST_PLAYERS = 160
"""In bytes. File systems allow a name 255."""


def file_stem(game: GameRecord, day: date, spelled: Callable[[str], str] = str) -> str:
    """Such as `Ada-vs-Bo-2026-03-01`. It has only letters, digits and hyphens, so it is safe in a path or a header."""
    room = _LONGEST_PLAYERS // len(game.players)
    whole = (_words(spelled(_words(player.name or player.mark))) for player in game.players)
    labels = (label.encode()[:room].decode(errors="ignore").rstrip("-") for label in whole)
    return f"{'-vs-'.join(label or 'player' for label in labels)}-{day}"


def _words(text: str) -> str:
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    return "-".join(word for word in kept.split() if any(map(str.isalnum, word)))
