"""Games and analyses as answers. This is where it is decided what each reader may see."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from itertools import cycle, repeat
from typing import TypeVar

from service.api.schemas import answers
from service.api.views.permissions import NO_PERMISSIONS, permissions
from service.game.erasure import is_alias
from service.game.game import Game, Millis, Summary
from service.game.replay import Frame
from service.game.timing import is_clock_running
from service.play import clock
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import Move
from tictactoe.rules.position import Position
from tictactoe.rules.standing import Standing, Status, standing_of
from tictactoe.rules.strategy import LEVELS

Facts = TypeVar("Facts", bound=answers.GameFacts)


def game_view(game: Game, reader: str | None) -> answers.Game:
    return _for_reader(_public_view(game), game, reader)


@lru_cache(maxsize=4)
def _public_view(game: Game) -> answers.Game:
    """Cached, since a change is shown to its readers one after another."""
    marks, grid, is_playing = game.marks, game.setup.grid, game.status is Status.PLAYING
    forbidden = game.position.forbidden_cells() if is_playing else {}
    return {
        **_public_facts(game),
        **_board_facts(game.position, marks, is_playing),
        **_choices(game.position, is_playing),
        "forbidden_cells": list(forbidden),
        "forbidden_reasons": list(forbidden.values()),
        "moves": list(map(_move_view, game.history.played, cycle(marks), repeat(_places(grid)))),
    }


def summary_view(game: Summary, reader: str | None) -> answers.GameSummary:
    view: answers.GameSummary = {**_public_facts(game), "move_count": game.played}
    return _for_reader(view, game, reader)


def move_view(move: Move, mark: str, grid: Grid) -> answers.Move:
    return _move_view(move, mark, _places(grid))


def _move_view(move: Move, mark: str, places: Sequence[tuple[int, int, str]]) -> answers.Move:
    row, column, name = places[move.cell]
    return {"mark": mark, "cell": move.cell, "row": row, "column": column, "at": name, "rule": move.rule}


@lru_cache(maxsize=64)
def _places(grid: Grid) -> list[tuple[int, int, str]]:
    return [(*grid.row_and_column(cell), grid.name_of(cell)) for cell in range(grid.cell_count)]


def frame_view(game: Game, frame: Frame) -> answers.Frame:
    return {
        "ply": frame.ply,
        "move": frame.move and move_view(frame.move, game.player_of_move(frame.ply - 1).mark, game.setup.grid),
        "end_detail": frame.standing.end_detail,
        "opening_stage": frame.opening_stage,
        "played_at": _moment_or_none(game.moment_of(frame.ply - 1)),
        **_board_facts(frame.position, game.marks, frame.standing.status is Status.PLAYING),
        **standing_view(frame.standing, game.marks),
    }


def position_view(position: Position, marks: Sequence[str]) -> answers.Position:
    is_playing = not position.is_over
    return {
        **standing_view(standing_of(position), marks),
        **_board_facts(position, marks, is_playing),
        **_choices(position, is_playing),
    }


def _board_facts(position: Position, marks: Sequence[str], is_playing: bool) -> answers.BoardFacts:
    variant = position.variant
    boards = variant.small_boards(position)
    return {
        "board": board_view(position, marks),
        "small_boards": [{"winner": _mark(b.winner, marks), "closed": b.closed} for b in boards] if boards else None,
        "vanishes_next": variant.vanishes_next(position) if is_playing else None,
    }


def _choices(position: Position, is_playing: bool) -> answers.Choices:
    if not is_playing:
        return {"legal_cells": [], "sends_to": None}
    return {"legal_cells": position.legal_cells(), "sends_to": position.variant.sends_to(position)}


def _for_reader(public: Facts, game: Summary, reader: str | None) -> Facts:
    """Adds what only those in the game may see."""
    if reader is None or reader not in game.sessions:
        return public
    view, is_creator = public.copy(), reader == game.creator
    view["needs_you"], view["pool"] = reader in game.awaited_sessions, game.setup.pool
    view["players"] = [
        {
            **shown,
            "yours": player.session == reader,
            "invite": player.invite if is_creator and not player.session and game.status is Status.WAITING else None,
            "session_id": _public_id(player.session or player.challenged),
        }
        for shown, player in zip(public["players"], game.players, strict=True)
    ]
    if is_creator:
        view["created_by_you"], view["seed"], view["tag"] = True, game.setup.seed, game.setup.tag
    allowed: answers.Permissions = view
    allowed.update(permissions(game, reader, clock.now()))
    return view


def _public_facts(game: Summary) -> answers.GameFacts:
    setup, standing, proposal, offer, marks = game.setup, game.standing, game.proposal, game.draw_offer, game.marks
    return {
        "id": game.id,
        "version": game.version,
        "message": game.message,
        **standing_view(standing, marks),
        "to_act": _mark(game.to_act, marks),
        "forfeited_by": _mark(standing.forfeited_by, marks),
        "deadline": _moment_or_none(game.deadline),
        "end_detail": standing.end_detail,
        "absent": [marks[seat] for seat in standing.absent],
        "needs_you": False,
        "rows": setup.grid.rows,
        "columns": setup.grid.columns,
        "win_length": setup.grid.win_length,
        "variant": setup.grid.variant,
        "opening": setup.opening,
        "opening_stage": game.opening_stage,
        "opening_moves": game.opening_moves,
        "swapped": game.is_swapped,
        "think_ms": setup.think_ms,
        "seed": None,
        "allow_undo": setup.allow_undo,
        "allow_hints": setup.allow_hints,
        "move_seconds": setup.move_seconds,
        "clock": setup.clock and {"seconds": setup.clock.seconds, "increment": setup.clock.increment},
        "join_seconds": setup.join_seconds,
        "tag": None,
        "is_match": setup.is_match,
        "rated": setup.rated,
        "pool": None,
        "tournament_id": setup.tournament_id,
        "players": [
            {
                "mark": player.mark,
                "name": player.name,
                "kind": player.kind,
                "difficulty": player.difficulty,
                "strategy": player.strategy,
                "level": player.level,
                "level_name": LEVELS[player.level].name if player.level else None,
                "joined": player.joined,
                "yours": False,
                "invite": None,
                "session_id": None,
                "rating": player.rating
                and {
                    "value": player.rating.value,
                    "provisional": player.rating.provisional,
                    "change": player.rating.change,
                },
                "left": player.session in game.leavers,
                "time_left_ms": game.clocks and (left := game.clocks.left_ms[seat]) and max(left, 0),
            }
            for seat, player in enumerate(game.players)
        ],
        "created_by_you": False,
        "has_organiser": game.has_organiser,
        "clock_running": is_clock_running(game),
        **NO_PERMISSIONS,
        "proposal": proposal
        and {
            "id": proposal.id,
            "action": proposal.action,
            "by": marks[proposal.by],
            "waiting_for": [marks[seat] for seat in proposal.waiting_for],
            "to": proposal.to,
        },
        "draw_offer": offer and {"by": marks[offer.by], "accepted": [marks[seat] for seat in offer.accepted]},
        "rematch_id": game.rematch_id,
        "played_on": game.day.isoformat() if game.origin and game.origin.played_on else None,
        "event": game.origin and game.origin.event,
        "setup_moves": game.setup_moves,
        "created_at": moment_view(game.created_at),
        "updated_at": moment_view(game.updated_at),
    }


def _public_id(session: str | None) -> str | None:
    return None if session is None or is_alias(session) else session


def standing_view(standing: Standing, marks: Sequence[str]) -> answers.Standing:
    return {
        "status": standing.status,
        "turn": _mark(standing.turn, marks),
        "end_reason": standing.end_reason,
        "winner": _mark(standing.winner, marks),
        "winning_cells": standing.winning_cells,
    }


def _mark(seat: int | None, marks: Sequence[str]) -> str | None:
    return None if seat is None else marks[seat]


def board_view(position: Position, marks: Sequence[str]) -> answers.Board:
    by_owner, width = (None, *marks), position.grid.columns
    cells = [by_owner[owner] for owner in position.cells]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def moment_view(moment: Millis) -> str:
    return f"{_second(moment // 1000)}.{moment % 1000:03}Z"


@lru_cache(maxsize=256)
def _second(since_1970: int) -> str:
    return datetime.fromtimestamp(since_1970, UTC).isoformat().removesuffix("+00:00")


def _moment_or_none(moment: Millis | None) -> str | None:
    return None if moment is None else moment_view(moment)
