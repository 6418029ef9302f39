"""How a game stands: who is to move, or how it ended."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tictactoe.rules.position import Position


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class EndReason(StrEnum):
    LINE = "line"
    DRAW = "draw"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    FORFEIT = "forfeit"
    VOID = "void"
    MAJORITY = "majority"


class EndDetail(StrEnum):
    NO_SHOW = "no_show"
    RULING = "ruling"
    AGREEMENT = "agreement"
    ABORTED = "aborted"
    VOID = "void"


class Ending(NamedTuple):
    """An end that the board does not show."""

    reason: EndReason
    seat: int | None = None
    """Who forfeited; None for a draw, and for a void game."""
    winner: int | None = None
    detail: EndDetail | None = None
    absent: tuple[int, ...] = ()

    @property
    def standing(self) -> "Standing":
        return Standing(Status.FINISHED, None, self.reason, self.winner, (), self.seat, self.detail, self.absent)


class Standing(NamedTuple):
    status: Status
    turn: int | None = None
    end_reason: EndReason | None = None
    winner: int | None = None
    winning_cells: tuple[int, ...] = ()
    forfeited_by: int | None = None
    end_detail: EndDetail | None = None
    absent: tuple[int, ...] = ()


WAITING = Standing(Status.WAITING)
VOID = Ending(EndReason.VOID, detail=EndDetail.VOID)
ABORTED = Ending(EndReason.VOID, detail=EndDetail.ABORTED)


def forfeit_of(seat: int, player_count: int) -> Ending:
    return Ending(EndReason.RESIGNATION, seat, opponent_of(seat, player_count))


def ruled_against(seat: int, player_count: int) -> Ending:
    return Ending(EndReason.FORFEIT, seat, opponent_of(seat, player_count), EndDetail.RULING)


def no_show_of(absent: Sequence[int], player_count: int) -> Ending:
    winner = opponent_of(absent[0], player_count) if len(absent) == 1 else None
    return Ending(EndReason.TIMEOUT, absent[0], winner, EndDetail.NO_SHOW, tuple(absent))


def opponent_of(seat: int, player_count: int) -> int | None:
    """Who gains by this seat's forfeit: of more than two players, nobody."""
    return 1 - seat if player_count == 2 else None


def standing_of(position: Position, ending: Ending | None = None) -> Standing:
    if ending:
        return ending.standing
    if position.winner is not None:
        reason = EndReason.LINE if position.winning_cells else EndReason.MAJORITY
        return Standing(Status.FINISHED, None, reason, position.winner, position.winning_cells)
    if position.is_over:
        return Standing(Status.FINISHED, None, EndReason.DRAW)
    return Standing(Status.PLAYING, position.turn)
