"""Swap2, the opening rule that makes gomoku fair: one player places the first stones, and the other chooses a colour.

Its stones are ordinary moves. All that a game keeps besides is the choices, from which its stage follows.
"""

from collections.abc import Sequence
from enum import StrEnum

from tictactoe.errors import InvalidRequest
from tictactoe.rules.grid import Grid

SMALLEST_SIDE = 13
_WIN_LENGTH = 5
_VARIANTS = ("freestyle", "exact")


class Opening(StrEnum):
    SWAP2 = "swap2"


class Choice(StrEnum):
    STAY = "stay"
    SWAP = "swap"
    ADD_TWO = "add_two"


Choices = tuple[Choice, ...]


class Stage(StrEnum):
    PLACE_THREE = "place_three"
    CHOOSE_OR_ADD = "choose_or_add"
    ADD_TWO = "add_two"
    CHOOSE = "choose"

    @property
    def seat(self) -> int:
        """Who acts. Seats are exchanged only by the choice that ends the opening."""
        return 0 if self in (Stage.PLACE_THREE, Stage.CHOOSE) else 1

    @property
    def is_choice(self) -> bool:
        return self in (Stage.CHOOSE_OR_ADD, Stage.CHOOSE)


def stone_count(choices: Choices) -> int:
    """How many the opening has, as far as that is chosen."""
    return 5 if Choice.ADD_TWO in choices else 3


def stage_after(choices: Choices, stones: int) -> Stage | None:
    """None once a colour is chosen."""
    if not choices:
        return Stage.PLACE_THREE if stones < stone_count(choices) else Stage.CHOOSE_OR_ADD
    if choices[-1] is Choice.ADD_TWO:
        return Stage.ADD_TWO if stones < stone_count(choices) else Stage.CHOOSE
    return None


def choices_before(choices: Choices, stones: int) -> Choices:
    """Those that had been made when the board came to have so many stones."""
    return choices if stones > stone_count(choices) else choices[:1] if stones > stone_count(()) else ()


def can_happen(choices: Choices, stones: int) -> bool:
    """Whether a game with these choices can have so many stones."""
    if not choices:
        return stones <= stone_count(choices)
    if choices == (Choice.ADD_TWO,):
        return stone_count(()) <= stones <= stone_count(choices)
    is_whole = choices[:-1] in ((), (Choice.ADD_TWO,)) and choices[-1] is not Choice.ADD_TWO
    return is_whole and stones >= stone_count(choices)


def task_in_words(stage: Stage, marks: Sequence[str]) -> str:
    first, second = marks
    return {
        Stage.PLACE_THREE: f"place three stones: {first}, {second}, {first}",
        Stage.CHOOSE_OR_ADD: f"choose {first} or {second}, or to add two stones",
        Stage.ADD_TWO: f"add two stones: {second}, {first}",
        Stage.CHOOSE: f"choose {first} or {second}",
    }[stage]


def suits(grid: Grid) -> bool:
    is_large = min(grid.rows, grid.columns) >= SMALLEST_SIDE
    return is_large and grid.win_length == _WIN_LENGTH and grid.variant in _VARIANTS


def checked_opening(opening: Opening | None, grid: Grid) -> Opening | None:
    if opening and not suits(grid):
        raise InvalidRequest(
            f"Swap2 is for five in a row, {' or '.join(_VARIANTS)}, with at least {SMALLEST_SIDE} cells a side. "
            f"This is {grid.win_length} in a row, {grid.variant}, on {grid.rows}×{grid.columns}.",
            "opening",
        )
    return opening
