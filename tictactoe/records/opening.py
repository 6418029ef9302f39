"""A game's opening in the words of a record: its name, and then its choices, as in `swap2,add_two,swap`."""

from collections.abc import Sequence

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.rules import swap2
from tictactoe.rules.swap2 import Choice, Choices, Opening


def words_of(opening: Opening | None, choices: Choices) -> list[str]:
    return [opening, *choices] if opening else []


def opening_in(words: Sequence[str], stones: int) -> tuple[Opening, Choices]:
    name, *rest = (word.strip().lower() for word in words)
    if name == Opening.SWAP2 and set(rest) <= set(Choice):
        choices = tuple(map(Choice, rest))
        if swap2.can_happen(choices, stones):
            return Opening.SWAP2, choices
    raise InvalidRecord(f"The opening is {quoted(','.join(words))}, which no game of swap2 with {stones} stones has.")
