"""What a bot is told to do: a priority list of rules, a difficulty that stands for one, or a level of skill."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tictactoe.errors import InvalidStrategy

MIN_THINK_MS = 10
MAX_THINK_MS = 5000
DEFAULT_THINK_MS = 300
MAX_SEED = 2**53 - 1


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
Level = int
Bot = Strategy | Level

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
    Rule.FIRST_EMPTY: "Takes the lowest legal cell. Always has a move.",
    Rule.RANDOM: "Takes any legal cell, each as likely as the next. Always has a move.",
    Rule.HEURISTIC: "Scores each cell by the open lines through it, its own and the others'. Always has a move.",
    Rule.MINIMAX: "Searches for the quickest win, else a draw, else the slowest loss. Always has a move.",
}

DIFFICULTY_DESCRIPTIONS = {
    Difficulty.EASY: "Plays at random.",
    Difficulty.MEDIUM: "Takes a win and stops yours; otherwise plays at random. A fork beats it.",
    Difficulty.HARD: "Weighs every open line, but does not look ahead. Strong, yet X can beat it on 3×3.",
    Difficulty.EXPERT: "Searches as far as think_ms allows. Cannot be beaten at plain tic-tac-toe.",
}


class LevelWords(NamedTuple):
    name: str
    description: str


LEVELS = {
    1: LevelWords("Newcomer", "Has just learnt the rules: builds its own lines, and often misses yours."),
    2: LevelWords("Beginner", "Usually stops a line that is one move from done, but often fails to see one coming."),
    3: LevelWords("Learner", "Sees most of your threats in time. Diagonals escape it most."),
    4: LevelWords("Casual", "Stops nearly every simple threat and makes its own, but seldom has a plan."),
    5: LevelWords("Steady", "Rarely overlooks a threat, and sometimes works out a short combination."),
    6: LevelWords("Keen", "Overlooks nothing simple, and looks for combinations more often than not."),
    7: LevelWords("Club player", "Looks a few moves ahead, most of the time."),
    8: LevelWords("Strong", "Finds forced wins, and sees yours coming."),
    9: LevelWords("Veteran", "Thinks deeply about nearly every move."),
    10: LevelWords("Expert", "The engine at full strength, for as long as it may think. Perfect on 3×3."),
}
MIN_LEVEL, MAX_LEVEL = min(LEVELS), max(LEVELS)


def checked_strategy(rules: Sequence[Rule], field: str = "strategy") -> Strategy:
    for index, rule in enumerate(rules):
        if rule in rules[:index]:
            raise InvalidStrategy(f"The rule '{rule}' stands twice in the strategy: list each rule once.", field)
    if not rules or rules[-1] not in ALWAYS_MOVE:
        raise InvalidStrategy(
            f"A strategy must end with a rule that always has a move: {', '.join(ALWAYS_MOVE)}.", field
        )
    return tuple(rules)


def checked_bot(
    difficulty: Difficulty | None, rules: Sequence[Rule] | None, level: Level | None, prefix: str = ""
) -> tuple[Difficulty | None, Strategy | None, Level | None]:
    """The difficulty, strategy and level of a bot that was given one of them, or none. `prefix` leads to its fields."""
    if level is not None:
        if difficulty is not None or rules is not None:
            other = "strategy" if difficulty is None else "difficulty"
            raise InvalidStrategy(f"A bot has a level or a {other}, not both: leave one out.", f"{prefix}level")
        return None, None, level
    if rules is None:
        difficulty = difficulty or Difficulty.EXPERT
        return difficulty, STRATEGIES[difficulty], None
    if difficulty is not None:
        raise InvalidStrategy("A bot has a difficulty or a strategy, not both: leave one out.", f"{prefix}strategy")
    return None, checked_strategy(rules, f"{prefix}strategy"), None
