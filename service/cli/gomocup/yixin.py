"""The answers that only Yixin-Board asks for. A point is two numbers, in the order in which it sends them."""

from collections.abc import Iterable, Sequence

Point = tuple[int, int]

RENJU = 2
"""Its number for the rule. To any other manager, that is a continuous game."""


def forbidden(points: Iterable[Point]) -> str:
    return "FORBID " + "".join(f"{x:02}{y:02}" for x, y in points) + "."


def swap2_answer(stones: int, added: Sequence[Point], takes_black: bool) -> list[str]:
    """To a position of so many stones."""
    if added:
        return [f"MESSAGE SWAP2 MOVE{number} {x} {y}" for number, (x, y) in enumerate(added, start=stones + 1)]
    return [f"MESSAGE SWAP2 SWAP{stones // 2} {'YES' if takes_black else 'NO'}"]
