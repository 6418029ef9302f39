"""How a game stands: who is to move, or how it ended."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from service.game.position import Position
from service.game.setup import Player


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class EndReason(StrEnum):
    LINE = "line"
    DRAW = "draw"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"


class Forfeit(NamedTuple):
    seat: int
    reason: EndReason


class Standing(NamedTuple):
    status: Status
    turn: int | None = None
    end_reason: EndReason | None = None
    winner: int | None = None
    winning_cells: tuple[int, ...] = ()
    forfeited_by: int | None = None


WAITING = Standing(Status.WAITING)


def standing_of(position: Position, forfeit: Forfeit | None = None) -> Standing:
    if forfeit:
        winner = 1 - forfeit.seat if position.player_count == 2 else None
        return Standing(Status.FINISHED, None, forfeit.reason, winner, forfeited_by=forfeit.seat)
    if position.winning_cells:
        return Standing(Status.FINISHED, None, EndReason.LINE, position.winner, position.winning_cells)
    if position.is_over:
        return Standing(Status.FINISHED, None, EndReason.DRAW)
    return Standing(Status.PLAYING, position.turn)


def in_words(standing: Standing, players: Sequence[Player]) -> str:
    if standing.turn is not None:
        return f"{players[standing.turn].label} to move"
    if standing.status is Status.WAITING:
        *others, last = (player.label for player in players if not player.joined)
        return f"Waiting for {', '.join(others)} and {last} to join" if others else f"Waiting for {last} to join"
    win = None if standing.winner is None else f"{players[standing.winner].label} wins"
    if standing.forfeited_by is None:
        return win or "Draw"
    deed = "resigned" if standing.end_reason is EndReason.RESIGNATION else "ran out of time"
    return f"{players[standing.forfeited_by].label} {deed}: {win or 'nobody wins'}"
