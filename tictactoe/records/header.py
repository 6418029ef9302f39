"""The `#` line that says what moves alone cannot, in the API's words:

    # rows=6 columns=7 win_length=4 variant=gravity names=Ada,Bo end_reason=resignation forfeited_by=O winner=X

Names and marks are percent-encoded, so that none can be taken for a part of any format.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote, unquote

from tictactoe.errors import InvalidRecord, InvalidRequest, quoted
from tictactoe.records.opening import words_of
from tictactoe.records.record import GameRecord, ImportOptions, Transcript, players_of
from tictactoe.records.results import DRAW
from tictactoe.rules import variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import DEFAULT_MARKS, seat_of
from tictactoe.rules.standing import EndDetail, Ending, EndReason

Facts = Mapping[str, Sequence[str]]

_BOARD = ("rows", "columns", "win_length", "variant")
_LINE = re.compile(rf"\W*# ?((?:{'|'.join(_BOARD)})=.*)", re.IGNORECASE)
_FACT = re.compile(r"\b(\w++)=([^\s;\"]*)")


def facts_of(game: GameRecord) -> dict[str, Sequence[str]]:
    facts: dict[str, Sequence[str]] = {name: [str(getattr(game.grid, name))] for name in _BOARD}
    if opening := words_of(game.opening, game.choices):
        facts["opening"] = opening
    if game.marks != tuple(DEFAULT_MARKS[:2]):
        facts["marks"] = game.marks
    if any(player.name for player in game.players):
        facts["names"] = [player.name or "" for player in game.players]
    if ending := game.ending:
        facts["end_reason"] = [ending.reason]
        seats = {"forfeited_by": ending.seat, "winner": ending.winner}
        facts |= {name: [game.marks[seat]] for name, seat in seats.items() if seat is not None}
        if ending.detail is EndDetail.RULING:
            facts["end_detail"] = [ending.detail]
    return facts


def line_of(facts: Facts) -> str:
    return "# " + " ".join(f"{name}={','.join(map(quote, values))}" for name, values in facts.items())


def facts_in(lines: Iterable[tuple[int, str]]) -> Facts:
    """Of the first such line, if there is one."""
    line = next((found[1] for _, line in lines if "=" in line and (found := _LINE.match(line))), "")
    return {name.lower(): list(map(unquote, values.split(","))) for name, values in _FACT.findall(line)}


def grid_of(
    facts: Facts, options: ImportOptions, sides: tuple[int, int] | None = None, variant: str | None = None
) -> Grid:
    """With the sides and the variant that the rest of the file gives."""
    rows, columns, win_length = (_number(facts, name) for name in _BOARD[:3])
    if (rows is None) != (columns is None):
        raise InvalidRecord("The # line needs both rows and columns, or neither.")
    if "variant" in facts and not options.overrides_variant:
        try:
            variant = variants.named(facts["variant"][0]).name
        except InvalidRequest as refusal:
            raise InvalidRecord(f"The # line cannot be used. {refusal}") from None
    return options.grid(sides if rows is None or columns is None else (rows, columns), variant, win_length)


def completed(transcript: Transcript, facts: Facts) -> Transcript:
    """With the players, the opening and the ending that the line gives."""
    marks = facts.get("marks", DEFAULT_MARKS[:2])
    names = facts.get("names", [player.name or "" for player in transcript.players])
    transcript = transcript._replace(players=players_of([*names, *[""] * len(marks)][: len(marks)], marks))
    transcript = transcript._replace(opening=facts.get("opening", ()))
    if len(marks) > 2 and transcript.result:
        raise InvalidRecord(f"The result is one for two players, but the # line has {len(marks)} marks.")
    if "end_reason" not in facts:
        return transcript
    return transcript._replace(result=_ending(facts, [p.mark for p in transcript.players]), is_overruled=True)


def _number(facts: Facts, name: str) -> int | None:
    if name not in facts:
        return None
    if not re.fullmatch("[0-9]{1,9}", facts[name][0]):
        raise InvalidRecord(f"In the # line, {name} is {quoted(facts[name][0])}, which is no number.")
    return int(facts[name][0])


def _ending(facts: Facts, marks: Sequence[str]) -> Ending:
    reason = facts["end_reason"][0].lower()
    if reason == EndReason.DRAW:
        return DRAW
    try:
        loser, winner = (
            seat_of(facts[key][0], marks, key) if key in facts else None for key in ("forfeited_by", "winner")
        )
    except InvalidRequest as refusal:
        raise InvalidRecord(f"The # line cannot be used. {refusal}") from None
    if reason not in (EndReason.RESIGNATION, EndReason.TIMEOUT) or loser in (None, winner):
        raise InvalidRecord("In the # line, end_reason is draw; or resignation or timeout, with forfeited_by.")
    return Ending(EndReason(reason), loser, winner, EndDetail.RULING if "end_detail" in facts else None)
