"""The stored format of a game. Every later release must read it, so its names are spelled out here."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import orjson

from service.game.game import Action, Game, Proposal
from service.game.grid import Grid
from service.game.history import History, Move
from service.game.setup import Kind, Player, Setup
from service.game.standing import EndReason, Forfeit
from service.game.strategy import Difficulty, Rule

FIXED_COLUMNS = ("id", "creator", "setup", "created_at")
CHANGING_COLUMNS = (
    *("players", "moves", "played", "resets", "forfeit", "proposal"),
    *("rematch_id", "deadline", "version", "updated_at"),
)
COLUMNS = (*FIXED_COLUMNS, *CHANGING_COLUMNS)


def whole_row(game: Game) -> dict[str, Any]:
    setup, grid = game.setup, game.setup.grid
    return changing_row(game) | {
        "creator": game.creator,
        "created_at": game.created_at,
        "setup": _json(
            {
                "rows": grid.rows,
                "columns": grid.columns,
                "win_length": grid.win_length,
                "variant": grid.variant,
                "seed": setup.seed,
                "think_ms": setup.think_ms,
                "allow_undo": setup.allow_undo,
                "move_seconds": setup.move_seconds,
            }
        ),
    }


def changing_row(game: Game) -> dict[str, Any]:
    forfeit, proposal = game.forfeit, game.proposal
    return {
        "id": game.id,
        "players": _players_json(game.players),
        "moves": _json([(move.cell, move.rule) for move in game.history.moves]),
        "played": game.history.cursor,
        "resets": game.resets,
        "forfeit": forfeit and _json({"seat": forfeit.seat, "reason": forfeit.reason}),
        "proposal": proposal
        and _json(
            {"id": proposal.id, "action": proposal.action, "by": proposal.by, "waiting_for": proposal.waiting_for}
        ),
        "rematch_id": game.rematch_id,
        "deadline": game.deadline,
        "version": game.version,
        "updated_at": game.updated_at,
    }


def game_from(row: Sequence[Any]) -> Game:
    """`row` has the values of COLUMNS. Stored moves are trusted, not played again."""
    game_id, creator, setup, created_at, *changing = row
    players, moves, played, resets, forfeit, proposal, rematch_id, deadline, version, updated_at = changing
    return Game(
        game_id,
        creator,
        _setup_from(setup),
        _players_from(players),
        History(tuple([_move(cell, rule) for cell, rule in orjson.loads(moves)]), played),
        resets,
        _forfeit_from(forfeit) if forfeit else None,
        _proposal_from(proposal) if proposal else None,
        rematch_id,
        deadline,
        version,
        created_at,
        updated_at,
    )


def _json(value: object) -> str:
    return orjson.dumps(value).decode()


# A game in play is read and written again and again with the same set-up and players, hence the caches.
@lru_cache(maxsize=1024)
def _players_json(players: tuple[Player, ...]) -> str:
    return _json(
        [
            {
                "mark": player.mark,
                "kind": player.kind,
                "name": player.name,
                "difficulty": player.difficulty,
                "strategy": player.strategy,
                "session": player.session,
                "invite": player.invite,
                "level": player.level,
            }
            for player in players
        ]
    )


@lru_cache(maxsize=1024)
def _players_from(text: str) -> tuple[Player, ...]:
    return tuple(
        Player(
            stored["mark"],
            Kind(stored["kind"]),
            stored["name"],
            stored["difficulty"] and Difficulty(stored["difficulty"]),
            stored["strategy"] and tuple(map(Rule, stored["strategy"])),
            stored["session"],
            stored["invite"],
            stored.get("level"),
        )
        for stored in orjson.loads(text)
    )


@lru_cache(maxsize=1024)
def _setup_from(text: str) -> Setup:
    stored = orjson.loads(text)
    grid = Grid(stored["rows"], stored["columns"], stored["win_length"], stored.get("variant", "freestyle"))
    return Setup(grid, stored["seed"], stored["think_ms"], stored["allow_undo"], stored["move_seconds"])


@cache
def _move(cell: int, rule: str | None) -> Move:
    return Move(cell, Rule(rule) if rule else None)


def _forfeit_from(text: str) -> Forfeit:
    stored = orjson.loads(text)
    return Forfeit(stored["seat"], EndReason(stored["reason"]))


def _proposal_from(text: str) -> Proposal:
    stored = orjson.loads(text)
    return Proposal(stored["id"], Action(stored["action"]), stored["by"], tuple(stored["waiting_for"]))
