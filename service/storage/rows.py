"""The stored format of a game. Every later release must read it, so its names are spelled out here."""

from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from typing import Any

import orjson

from service.game.game import Action, Clocks, Counted, DrawOffer, Game, Origin, Proposal, Summary
from service.game.setup import Clock, Kind, Player, SeatRating, Setup
from service.storage.tables import games
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import History, Move
from tictactoe.rules.standing import EndDetail, Ending, EndReason, Standing, Status
from tictactoe.rules.strategy import Difficulty, Rule
from tictactoe.rules.swap2 import Choice, Opening

_OF_BOTH = (
    *("id", "creator", "setup", "created_at", "players", "played", "resets", "ending", "proposal"),
    *("rematch_id", "deadline", "deadline_held_until", "seek", "version", "updated_at", "state"),
    *("turn_began_at", "counted", "origin"),
)
GAME = games.c[(*_OF_BOTH, "moves", "played_at")]
"""What `game_from` reads."""
SUMMARY = games.c[("number", *_OF_BOTH)]
"""What `summary_from` reads."""

FIXED_COLUMNS = ("id", "creator", "setup", "created_at", "tag", "tournament_id", "origin")
CHANGING_COLUMNS = tuple(name for name in games.c.keys() if name not in ("number", *FIXED_COLUMNS))  # noqa: SIM118
COLUMNS = (*FIXED_COLUMNS, *CHANGING_COLUMNS)


def whole_row(game: Game) -> dict[str, Any]:
    return changing_row(game) | {
        "creator": game.creator,
        "created_at": game.created_at,
        "tag": game.setup.tag,
        "tournament_id": game.setup.tournament_id,
        "setup": setup_json(game.setup),
        "origin": (origin := game.origin) and _json([origin.played_on, origin.event, origin.setup_moves]),
    }


def setup_json(setup: Setup) -> str:
    return _json(
        {
            "rows": setup.grid.rows,
            "columns": setup.grid.columns,
            "win_length": setup.grid.win_length,
            "variant": setup.grid.variant,
            "seed": setup.seed,
            "think_ms": setup.think_ms,
            "allow_undo": setup.allow_undo,
            "move_seconds": setup.move_seconds,
            "clock": setup.clock and [setup.clock.seconds, setup.clock.increment],
            "join_seconds": setup.join_seconds,
            "allow_hints": setup.allow_hints,
            "tag": setup.tag,
            "is_match": setup.is_match,
            "rated": setup.rated,
            "pool": setup.pool,
            "tournament_id": setup.tournament_id,
            "opening": setup.opening,
        }
    )


def changing_row(game: Game) -> dict[str, Any]:
    ending, proposal, standing, clocks = game.ending, game.proposal, game.standing, game.clocks
    return {
        "id": game.id,
        "players": _players_json(game.players),
        "moves": _json([(move.cell, move.rule) for move in game.history.moves]),
        "played_at": _json(game.played_at),
        "played": game.played,
        "resets": game.resets,
        "ending": ending
        and _json(
            {
                "seat": ending.seat,
                "reason": ending.reason,
                "winner": ending.winner,
                "detail": ending.detail,
                "absent": ending.absent,
            }
        ),
        "proposal": proposal
        and _json(
            {
                "id": proposal.id,
                "action": proposal.action,
                "by": proposal.by,
                "waiting_for": proposal.waiting_for,
                "to": proposal.to,
            }
        ),
        "rematch_id": game.rematch_id,
        "deadline": game.deadline,
        "turn_began_at": game.turn_began_at,
        "counted": _json([(each.result, each.start and [*each.start], each.change) for each in game.counted])
        if game.counted
        else None,
        "deadline_held_until": game.held_until,
        "seek": game.seek,
        "version": game.version,
        "updated_at": game.updated_at,
        "state": _json(
            {
                "counts": game.counts,
                "given": game.given,
                "rating_gap": game.rating_gap,
                "board_version": game.board_version,
                "clocks": clocks and [clocks.left_ms, clocks.started],
                "leavers": game.leavers,
                "draw_offer": game.draw_offer and [game.draw_offer.by, game.draw_offer.accepted],
                "offers_used": game.offers_used,
                "choices": game.choices,
                # These two follow from the moves, which a list does not read.
                "undone": game.undone,
                "standing": [standing.status, standing.end_reason, standing.winner, standing.winning_cells],
            }
        ),
    }


def game_from(row: Sequence[Any]) -> Game:
    """Stored moves are trusted, not played again."""
    fields, _ = _fields(row)
    moves, played_at = row[-2:]
    fields["history"] = History(tuple([_move(cell, rule) for cell, rule in orjson.loads(moves)]), fields.pop("played"))
    fields["played_at"] = tuple(orjson.loads(played_at))
    return Game(**fields)


def summary_from(row: Sequence[Any]) -> Summary:
    fields, state = _fields(row[1:])
    status, end_reason, winner, winning_cells = state["standing"]
    if ending := fields["ending"]:
        standing = ending.standing
    else:
        turn = fields["played"] % len(fields["players"]) if status == Status.PLAYING else None
        standing = Standing(Status(status), turn, end_reason and EndReason(end_reason), winner, tuple(winning_cells))
    return Summary(**fields, standing=standing, undone=state["undone"])


def _fields(values: Sequence[Any]) -> tuple[dict[str, Any], Any]:
    fields = dict(zip(_OF_BOTH, values, strict=False))
    fields["held_until"] = fields.pop("deadline_held_until")
    fields["setup"] = setup_from(fields["setup"])
    fields["players"] = players_from(fields["players"])
    if fields["ending"]:
        fields["ending"] = _ending_from(fields["ending"])
    if fields["proposal"]:
        fields["proposal"] = _proposal_from(fields["proposal"])
    fields["counted"] = _counted_from(fields["counted"]) if fields["counted"] else ()
    fields["origin"] = fields["origin"] and _origin_from(fields["origin"])
    state = orjson.loads(fields.pop("state"))
    for name in ("counts", "board_version", "given", "rating_gap"):
        fields[name] = state[name]
    fields["clocks"] = state["clocks"] and Clocks(*map(tuple, state["clocks"]))
    fields["leavers"], fields["offers_used"] = tuple(state["leavers"]), tuple(state["offers_used"])
    fields["draw_offer"] = (offer := state["draw_offer"]) and DrawOffer(offer[0], tuple(offer[1]))
    fields["choices"] = tuple(map(Choice, state["choices"]))
    return fields, state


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
                "challenged": player.challenged,
                "has_own_name": player.has_own_name,
                "name_follows": player.name_follows,
                "rating": player.rating and [player.rating.value, player.rating.provisional, player.rating.change],
            }
            for player in players
        ]
    )


@lru_cache(maxsize=1024)
def players_from(text: str) -> tuple[Player, ...]:
    return tuple(
        Player(
            stored["mark"],
            Kind(stored["kind"]),
            stored["name"],
            stored["difficulty"] and Difficulty(stored["difficulty"]),
            stored["strategy"] and tuple(map(Rule, stored["strategy"])),
            stored["session"],
            stored["invite"],
            stored["level"],
            stored["challenged"],
            stored["has_own_name"],
            SeatRating(*stored["rating"]) if stored["rating"] else None,
            stored["name_follows"],
        )
        for stored in orjson.loads(text)
    )


@lru_cache(maxsize=1024)
def setup_from(text: str) -> Setup:
    stored = orjson.loads(text)
    grid = Grid(stored["rows"], stored["columns"], stored["win_length"], stored["variant"])
    return Setup(
        grid,
        stored["seed"],
        stored["think_ms"],
        stored["allow_undo"],
        stored["move_seconds"],
        Clock(*stored["clock"]) if stored["clock"] else None,
        stored["join_seconds"],
        stored["allow_hints"],
        stored["tag"],
        stored["is_match"],
        stored["rated"],
        stored["pool"],
        stored["tournament_id"],
        Opening(stored["opening"]) if stored["opening"] else None,
    )


@cache
def _move(cell: int, rule: str | None) -> Move:
    return Move(cell, Rule(rule) if rule else None)


def _ending_from(text: str) -> Ending:
    stored = orjson.loads(text)
    detail = stored["detail"] and EndDetail(stored["detail"])
    return Ending(EndReason(stored["reason"]), stored["seat"], stored["winner"], detail, tuple(stored["absent"]))


def _origin_from(text: str) -> Origin:
    played_on, event, setup_moves = orjson.loads(text)
    return Origin(played_on and date.fromisoformat(played_on), event, setup_moves)


def _proposal_from(text: str) -> Proposal:
    stored = orjson.loads(text)
    return Proposal(stored["id"], Action(stored["action"]), stored["by"], tuple(stored["waiting_for"]), stored["to"])


def _counted_from(text: str) -> tuple[Counted, ...]:
    return tuple(Counted(result, start and tuple(start), change) for result, start, change in orjson.loads(text))
