"""An organiser's decision on a game."""

from dataclasses import replace
from typing import NamedTuple

from service.game.game import Game
from service.game.seats import seat_for
from service.game.words import in_words
from tictactoe.errors import GameOver, InvalidRequest, quoted
from tictactoe.rules.marks import seat_of
from tictactoe.rules.standing import VOID, EndDetail, Ending, EndReason, Status, ruled_against


class Ruling(NamedTuple):
    """A draw, unless it names the mark or the session that forfeits, or makes the game void."""

    forfeit: str | None = None
    void: bool = False
    overrule: bool = False
    forfeit_session: str | None = None


def rule(game: Game, ruling: Ruling) -> Game:
    ending = VOID if ruling.void else Ending(EndReason.DRAW, detail=EndDetail.RULING)
    if ruling.forfeit is not None:
        ending = ruled_against(seat_of(ruling.forfeit, game.marks, "forfeit"), len(game.players))
    if (session := ruling.forfeit_session) is not None:
        if (seat := seat_for(game, session)) is None:
            raise InvalidRequest(f"The session {quoted(session)} has no seat in this game.", "forfeit_session")
        ending = ruled_against(seat, len(game.players))
    if game.status is Status.FINISHED and not ruling.overrule:
        raise GameOver(f"The game is over ({in_words(game.standing, game.players)}): send overrule to change that.")
    return replace(game, ending=ending, proposal=None)
