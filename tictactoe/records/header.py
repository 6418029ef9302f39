"""The `#` line that says what moves alone cannot, in the API's words:

    # rows=6 columns=7 win_length=4 variant=gravity names=Ada,Bo end_reason=resignation forfeited_by=O winner=X

Names and marks are percent-encoded, so that none can be taken for a part of any format.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote, unquote

from tictactoe.errors import InvalidRecord, InvalidRequest, excerpt, quoted
from tictactoe.records.occasion import occasion_of
from tictactoe.records.opening import words_of
from tictactoe.records.record import GameRecord, ImportOptions, Transcript, cut_names, players_of
from tictactoe.records.results import DRAW
from tictactoe.rules import variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import DEFAULT_MARKS, seat_of
from tictactoe.rules.standing import ABORTED, VOID, EndDetail, Ending, EndReason, no_show_of

Facts = Mapping[str, Sequence[str]]

BOARD = ("rows", "columns", "win_length", "variant")
_KNOWN = {
    *BOARD,
    *("opening", "marks", "names", "played_on", "event", "setup_moves"),
    *("end_reason", "end_detail", "forfeited_by", "winner", "absent"),
}
_LOSSES = (EndReason.RESIGNATION, EndReason.TIMEOUT, EndReason.FORFEIT)
LINE = re.compile(rf"\W*# ?((?:{'|'.join(BOARD)})=.*)", re.IGNORECASE)
_FACT = re.compile(r"\b(\w++)=([^\s;\"]*)")


def facts_of(game: GameRecord) -> dict[str, Sequence[str]]:
    facts: dict[str, Sequence[str]] = {name: [str(getattr(game.grid, name))] for name in BOARD}
    if opening := words_of(game.opening, game.choices):
        facts["opening"] = opening
    if game.marks != tuple(DEFAULT_MARKS[:2]):
        facts["marks"] = game.marks
    if any(player.name for player in game.players):
        facts["names"] = [player.name or "" for player in game.players]
    further = {"played_on": game.played_on, "event": game.event, "setup_moves": game.setup_moves}
    facts |= {name: [str(value)] for name, value in further.items() if value}
    return facts | (facts_of_ending(game.ending, game.marks) if game.ending else {})


def facts_of_ending(ending: Ending, marks: Sequence[str]) -> dict[str, Sequence[str]]:
    seats = {"forfeited_by": [ending.seat], "winner": [ending.winner], "absent": ending.absent}
    facts: dict[str, Sequence[str]] = {
        "end_reason": [ending.reason],
        **{name: [marks[seat] for seat in each if seat is not None] for name, each in seats.items()},
        "end_detail": [ending.detail] if ending.detail else [],
    }
    return {name: values for name, values in facts.items() if values}


def line_of(facts: Facts) -> str:
    return "# " + " ".join(f"{name}={','.join(map(quote, values))}" for name, values in facts.items())


def facts_in(lines: Iterable[tuple[int, str]]) -> Facts:
    """Of the first such line, if there is one."""
    line = next((found[1] for _, line in lines if "=" in line and (found := LINE.match(line))), "")
    return parsed(line)


def parsed(line: str) -> Facts:
    return {name.lower(): list(map(unquote, values.split(","))) for name, values in _FACT.findall(line)}


def grid_of(
    facts: Facts, options: ImportOptions, sides: tuple[int, int] | None = None, variant: str | None = None
) -> Grid:
    """With the sides and the variant that the rest of the file gives."""
    rows, columns, win_length = (_number(facts, name) for name in BOARD[:3])
    if (rows is None) != (columns is None):
        raise InvalidRecord("The # line needs both rows and columns, or neither.")
    if "variant" in facts and not options.overrides_variant:
        try:
            variant = variants.named(facts["variant"][0]).name
        except InvalidRequest as refusal:
            raise InvalidRecord(f"The # line cannot be used. {refusal}") from None
    return options.grid(sides if rows is None or columns is None else (rows, columns), variant, win_length)


def completed(transcript: Transcript, facts: Facts) -> Transcript:
    """With all but the board that the line gives."""
    marks = facts.get("marks", DEFAULT_MARKS[:2])
    names = facts.get("names", [player.name or "" for player in transcript.players])
    transcript = transcript._replace(players=players_of([*names, *[""] * len(marks)][: len(marks)], marks))
    transcript = transcript._replace(
        opening=facts.get("opening", ()),
        occasion=occasion_of(*((name, ",".join(facts.get(name, ()))) for name in ("played_on", "event"))),
        setup_moves=_number(facts, "setup_moves") or 0,
        dropped={*transcript.dropped, *cut_names(names), *map(excerpt, facts.keys() - _KNOWN)},
    )
    if len(marks) > 2 and transcript.result:
        raise InvalidRecord(f"The result is one for two players, but the # line has {len(marks)} marks.")
    if "end_reason" not in facts:
        return transcript
    return transcript._replace(result=ending_in(facts, [p.mark for p in transcript.players]), is_overruled=True)


def _number(facts: Facts, name: str) -> int | None:
    if name not in facts:
        return None
    if not re.fullmatch("[0-9]{1,9}", facts[name][0]):
        raise InvalidRecord(f"In the # line, {name} is {quoted(facts[name][0])}, which is no number.")
    return int(facts[name][0])


def ending_in(facts: Facts, marks: Sequence[str]) -> Ending:
    reason, detail = (facts.get(name, [""])[0].lower() for name in ("end_reason", "end_detail"))
    try:
        losers, winners, absent = (
            tuple(seat_of(mark, marks, name) for mark in facts.get(name, ()))
            for name in ("forfeited_by", "winner", "absent")
        )
    except InvalidRequest as refusal:
        raise InvalidRecord(f"The # line cannot be used. {refusal}") from None
    if reason == EndReason.DRAW:
        return DRAW._replace(detail=EndDetail.AGREEMENT) if detail == EndDetail.AGREEMENT else DRAW
    if reason == EndReason.VOID:
        return ABORTED if detail == EndDetail.ABORTED else VOID
    if reason not in _LOSSES or len(losers) != 1 or losers[0] in winners:
        raise InvalidRecord(f"In the # line, end_reason is draw or void; or {', '.join(_LOSSES)}, with forfeited_by.")
    if detail == EndDetail.NO_SHOW:
        return no_show_of(sorted({*losers, *absent}), len(marks))
    if reason == EndReason.FORFEIT or detail == EndDetail.RULING:
        return Ending(EndReason.FORFEIT, losers[0], next(iter(winners), None), EndDetail.RULING)
    return Ending(EndReason(reason), losers[0], next(iter(winners), None))
