"""What the operator's webhook is told. An event is one more step of its change's write, so no crash can lose it."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import NamedTuple

import orjson

from service.competition.tournament import Stage, Tournament
from service.game.erasure import is_made_up
from service.game.game import Game, Millis
from service.play import ids
from service.storage import webhooks
from service.storage.webhooks import Event
from service.storage.write import NOTHING, Write
from tictactoe.rules.standing import Status


class Outbox(NamedTuple):
    has_webhook: bool

    def of_game(self, before: Game | None, game: Game) -> Write:
        """An overruled game is finished once more."""
        if not (self.has_webhook and len(game.sessions) > 1 and _has_somebody(game)):
            return NOTHING
        write, facts = NOTHING, {"game_id": game.id, "version": game.version}
        needed = game.awaited_sessions - before.awaited_sessions if before else game.awaited_sessions
        for session in filterfalse(is_made_up, needed):
            write += _event("game.needs_you", facts | {"session_id": session}, game.updated_at)
        if game.status is Status.FINISHED and not (before and before.standing == game.standing):
            ending = {
                "end_reason": game.standing.end_reason,
                "winner": None if game.standing.winner is None else game.marks[game.standing.winner],
                "players": [
                    {"mark": each.mark, "session_id": each.session or each.challenged} for each in game.players
                ],
            }
            write += _event("game.finished", facts | ending, game.updated_at)
        return write

    def of_tournament(self, before: Tournament | None, after: Tournament, now: Millis) -> Write:
        write, data = NOTHING, {"tournament_id": after.id, "round": after.round}
        if self.has_webhook and before:
            if after.round > before.round:
                write += _event("tournament.round_started", data, now)
            if after.stage is Stage.FINISHED and before.stage is not Stage.FINISHED:
                write += _event("tournament.finished", data, now)
        return write


NO_OUTBOX = Outbox(has_webhook=False)


def _has_somebody(game: Game) -> bool:
    """Who plays it, and is neither a bot nor erased."""
    return any((session := each.session or each.challenged) and not is_made_up(session) for each in game.players)


def _event(kind: str, data: Mapping[str, object], now: Millis) -> Write:
    return webhooks.add(Event(f"msg_{ids.new_id()}", kind, orjson.dumps(data).decode(), now, now))
