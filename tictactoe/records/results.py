"""Results as the scores of the first player and the second: 1-0, 0-1 or 1/2-1/2."""

import re

from tictactoe.rules.standing import EndDetail, Ending, EndReason, ruled_against

DRAW = Ending(EndReason.DRAW, detail=EndDetail.RULING)

_HALF = r"(?:1[/⁄]2|½|0[.,]5)"
SCORE = rf"(?:1 ?[-–:] ?0|0 ?[-–:] ?1|{_HALF} ?[-–:] ?{_HALF}|\*)"
"""The pattern of a result. `*` stands for none."""


def forfeit(loser: int) -> Ending:
    return ruled_against(loser, 2)


def result_of(score: str) -> Ending | None:
    """For text that fits `SCORE`."""
    if score == "*":
        return None
    return DRAW if re.match(_HALF, score) else forfeit(int(score[0]))


def score_of(result: Ending | None) -> str | None:
    if result is None or result.reason is EndReason.VOID:
        return None
    return "1/2-1/2" if result.winner is None else "0-1" if result.winner else "1-0"
