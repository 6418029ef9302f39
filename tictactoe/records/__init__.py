"""Games as files, with a module for each format. Text goes in and comes out; nothing here does I/O."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Any, Protocol

from tictactoe.errors import InvalidRecord, InvalidRequest, excerpt
from tictactoe.records import move_list, playok, psq, rif, sav, sgf, sgf_writer
from tictactoe.records.decoding import text_of
from tictactoe.records.record import MOST_GAMES, GameRecord, ImportOptions, Player, Transcript, played_out
from tictactoe.records.results import score_of

__all__ = ["Format", "GameRecord", "ImportOptions", "Player", "read_record", "read_records", "write_record"]

_MOST_LISTED = 200


class Format(StrEnum):
    SGF = "sgf"
    PSQ = "psq"
    TEXT = "text"


class _Reader(Protocol):
    """What a format's module has. Finding the games is cheap, so that only those that are wanted need be read."""

    def games_in(self, text: str) -> Sequence[Any]: ...

    def read(self, game: Any, options: ImportOptions, /) -> Transcript: ...


_WRITERS: dict[Format, Callable[[GameRecord], str]] = {
    Format.SGF: sgf_writer.write,
    Format.PSQ: psq.write,
    Format.TEXT: move_list.write,
}


def read_record(file: bytes, options: ImportOptions) -> GameRecord:
    reader, games = _games_in(file, options)
    number = options.game or 1
    if number <= len(games) and (options.game or len(games) == 1):
        return played_out(reader.read(games[number - 1], options), options)
    count = "1 game" if len(games) == 1 else f"{len(games)} games"
    advice = f", so there is no game {excerpt(number)}" if options.game else f": choose a game from 1 to {len(games)}"
    listed = enumerate(games[:_MOST_LISTED], start=1)
    summaries = [{"number": number, **_summary(reader, game, options)} for number, game in listed]
    raise InvalidRecord(f"The file has {count}{advice}.", "game", games=summaries, game_count=len(games))


def read_records(file: bytes, options: ImportOptions) -> Iterator[GameRecord | InvalidRecord]:
    """Each game, or why it cannot be read. They are found at once, and read as they are asked for."""
    reader, games = _games_in(file, options)

    def read(game: object) -> GameRecord | InvalidRecord:
        try:
            return played_out(reader.read(game, options), options)
        except InvalidRecord as refusal:
            return refusal

    return map(read, games)


def write_record(game: GameRecord, wanted: Format, with_header: bool = False) -> str:
    """Only text can do without its header."""
    if wanted is not Format.TEXT and len(game.players) != 2:
        raise InvalidRequest(
            f"The format {wanted} is for two players, and this game has {len(game.players)}: ask for text.", "format"
        )
    return move_list.write_with_header(game) if with_header and wanted is Format.TEXT else _WRITERS[wanted](game)


def _games_in(file: bytes, options: ImportOptions) -> tuple[_Reader, Sequence[Any]]:
    text = text_of(file, options.encoding)
    reader = _reader_of(text)
    games = reader.games_in(text)
    if len(games) > MOST_GAMES:
        raise InvalidRecord(
            f"The file has over {MOST_GAMES:,} games: send fewer.", reason="too_many_games", expected=MOST_GAMES
        )
    return reader, games


def _reader_of(text: str) -> _Reader:
    # These can quote each other in names and comments, so the first to open counts.
    openings: dict[int, _Reader] = {
        found.start(): reader for reader in (sgf, psq, rif) if (found := reader.OPENING.search(text))
    }
    if openings:
        return openings[min(openings)]
    if playok.OPENING.search(text):
        return playok
    return sav if sav.OPENING.search(text) else move_list


def _summary(reader: _Reader, game: object, options: ImportOptions) -> dict[str, object]:
    """A game that cannot be read keeps its place in the list, and says why when it is chosen."""
    try:
        transcript = reader.read(game, options)
    except InvalidRecord:
        return {"players": [None, None], "result": None, "moves": 0}
    names = [player.name for player in transcript.players]
    return {"players": names, "result": score_of(transcript.result), "moves": len(transcript.entries)}
