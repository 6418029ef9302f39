"""How a game stands, as a sentence about its players."""

from collections.abc import Iterable, Sequence

from service.game.setup import Player
from tictactoe.rules.standing import EndDetail, EndReason, Standing, Status

_NO_WINNER = {
    None: "Draw",
    EndDetail.RULING: "Draw by ruling",
    EndDetail.AGREEMENT: "Draw by agreement",
    EndDetail.ABORTED: "Aborted: the game does not count",
    EndDetail.VOID: "Void by ruling: the game does not count",
}


def in_words(standing: Standing, players: Sequence[Player]) -> str:
    if standing.turn is not None:
        return f"{players[standing.turn].label} to move"
    if standing.status is Status.WAITING:
        return f"Waiting for {_listed(player for player in players if not player.joined)} to join"
    win = None if standing.winner is None else f"{players[standing.winner].label} wins"
    if standing.forfeited_by is None:
        return win or _NO_WINNER[standing.end_detail]
    losers = _listed(players[seat] for seat in standing.absent or [standing.forfeited_by])
    return f"{losers} {_deed(standing)}: {win or 'nobody wins'}"


def _deed(standing: Standing) -> str:
    if standing.end_detail is EndDetail.NO_SHOW:
        return "did not show up"
    if standing.end_reason is EndReason.FORFEIT:
        return "forfeited by ruling"
    return "resigned" if standing.end_reason is EndReason.RESIGNATION else "ran out of time"


def _listed(players: Iterable[Player]) -> str:
    *others, last = (player.label for player in players)
    return f"{', '.join(others)} and {last}" if others else last
