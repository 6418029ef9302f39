"""An organiser's decision on a game."""

from dataclasses import replace
from typing import NamedTuple

from service.game.game import Game
from service.game.words import in_words
from tictactoe.errors import GameOver
from tictactoe.rules.marks import seat_of
from tictactoe.rules.standing import EndDetail, Ending, EndReason, Status, forfeit_of


class Ruling(NamedTuple):
    """A draw, unless it names the mark that forfeits, or makes the game void."""

    forfeit: str | None = None
    void: bool = False
    overrule: bool = False


def rule(game: Game, ruling: Ruling) -> Game:
    ending = Ending(EndReason.DRAW)
    if ruling.forfeit is not None:
        ending = forfeit_of(seat_of(ruling.forfeit, game.marks, "forfeit"), len(game.players))
    if game.status is Status.FINISHED and not ruling.overrule:
        raise GameOver(f"The game is over ({in_words(game.standing, game.players)}): send overrule to change that.")
    detail = EndDetail.VOID if ruling.void else EndDetail.RULING
    return replace(game, ending=ending._replace(detail=detail), proposal=None)
