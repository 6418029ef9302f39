"""What a bot is told to do: a priority list of rules, or a difficulty that stands for one."""

from collections.abc import Sequence
from enum import StrEnum

from service.game.errors import InvalidStrategy


class Rule(StrEnum):
    WIN = "win"
    BLOCK = "block"
    FORK = "fork"
    CENTER = "center"
    FIRST_EMPTY = "first_empty"
    RANDOM = "random"
    HEURISTIC = "heuristic"
    MINIMAX = "minimax"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


Strategy = tuple[Rule, ...]

ALWAYS_MOVE = (Rule.FIRST_EMPTY, Rule.RANDOM, Rule.HEURISTIC, Rule.MINIMAX)

STRATEGIES: dict[Difficulty, Strategy] = {
    Difficulty.EASY: (Rule.RANDOM,),
    Difficulty.MEDIUM: (Rule.WIN, Rule.BLOCK, Rule.RANDOM),
    Difficulty.HARD: (Rule.WIN, Rule.BLOCK, Rule.HEURISTIC),
    Difficulty.EXPERT: (Rule.WIN, Rule.BLOCK, Rule.MINIMAX),
}

RULE_DESCRIPTIONS = {
    Rule.WIN: "Completes its own line, if one move can.",
    Rule.BLOCK: "Takes a cell where an opponent would complete a line, minding first the one who moves soonest.",
    Rule.FORK: "Takes a cell that leaves it two different winning cells.",
    Rule.CENTER: "Takes the middle cell, or one of the middle cells on an even side.",
    Rule.FIRST_EMPTY: "Takes the lowest empty cell. Always has a move.",
    Rule.RANDOM: "Takes any empty cell, each as likely as the next. Always has a move.",
    Rule.HEURISTIC: "Scores each cell by the open lines through it, its own and the others'. Always has a move.",
    Rule.MINIMAX: "Searches for the quickest win, else a draw, else the slowest loss. Always has a move.",
}

DIFFICULTY_DESCRIPTIONS = {
    Difficulty.EASY: "Plays at random.",
    Difficulty.MEDIUM: "Takes a win and stops yours; otherwise plays at random. A fork beats it.",
    Difficulty.HARD: "Weighs every open line, but does not look ahead. Strong, yet X can beat it on 3×3.",
    Difficulty.EXPERT: "Searches as far as think_ms allows. Cannot be beaten from an empty 3×3 board.",
}


def checked_strategy(rules: Sequence[Rule], field: str = "strategy") -> Strategy:
    for index, rule in enumerate(rules):
        if rule in rules[:index]:
            raise InvalidStrategy(f"The rule '{rule}' stands twice in the strategy: list each rule once.", field)
    if not rules or rules[-1] not in ALWAYS_MOVE:
        raise InvalidStrategy(
            f"A strategy must end with a rule that always has a move: {', '.join(ALWAYS_MOVE)}.", field
        )
    return tuple(rules)


def bot_level(
    difficulty: Difficulty | None, rules: Sequence[Rule] | None, field: str = "strategy"
) -> tuple[Difficulty | None, Strategy]:
    """The difficulty and strategy of a bot that was given one of them, or neither."""
    if rules is None:
        difficulty = difficulty or Difficulty.EXPERT
        return difficulty, STRATEGIES[difficulty]
    if difficulty is not None:
        raise InvalidStrategy("A bot has a difficulty or a strategy, not both: leave one out.", field)
    return None, checked_strategy(rules, field)
