"""SGF's `RE`. With `flip`, White is the first seat."""

import re

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records.results import DRAW, forfeit
from tictactoe.records.sgf_tree import SIDES
from tictactoe.rules.standing import VOID, Ending, EndReason, Standing

_LOSSES = {"R": EndReason.RESIGNATION, "T": EndReason.TIMEOUT}
_LETTERS = {EndReason.FORFEIT: "F"} | {reason: letter for letter, reason in _LOSSES.items()}
_DRAW = "0|D|DRAW|JIGO|和棋|和局|平局|和"
_WIN = re.compile(
    r"(?:(?P<black>B(?:LACK)?|黑)|W(?:HITE)?|白) *(?:\+ *(?P<how>.*)|(?<=[黑白])(?:中[盘盤])?[胜勝]|(?<=[BW]))"
)
_HOW = re.compile(r"(R)(?:ES\w*)?\b|(T)(?:IME\w*)?\b")


def result_in(text: str, flip: bool) -> tuple[Ending | None, str | None]:
    """The result; or none, and why it is in doubt."""
    result = text.upper()
    if result in ("", "?"):
        return None, None
    if result == "VOID":
        return VOID, None
    if re.fullmatch(_DRAW, result):
        return DRAW, None
    if not (found := _WIN.fullmatch(result)):
        raise InvalidRecord(f"RE is {quoted(text)}, which is no result such as B+, W+R, 0 or ?.")
    how = found["how"] or ""
    if re.match(r"(?:D|DRAW\w*|JIGO|TIE|VOID|和.?)\b|[BW] *\+", how):
        return None, f"RE is {quoted(text)}, which is two results, and the board shows neither: keep one."
    loser = int(bool(found["black"]) != flip)
    if reason := _HOW.match(how):
        return Ending(_LOSSES[reason[1] or reason[2]], loser, 1 - loser), None
    return forfeit(loser), None


def result_text(standing: Standing, flip: bool) -> str:
    if standing.winner is None:
        return "0" if standing.end_reason is EndReason.DRAW else "Void"
    return f"{SIDES[standing.winner ^ flip]}+{_LETTERS.get(standing.end_reason or EndReason.LINE, '')}"
