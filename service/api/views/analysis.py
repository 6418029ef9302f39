"""The engine's opinions as answers."""

from collections.abc import Sequence
from dataclasses import replace

from service.api.schemas import analysis as schemas
from service.api.views.games import board_view, standing_view
from service.api.views.review_words import explanation, summary
from service.game.game import Game
from service.game.replay import frames
from tictactoe.engine import Analysis, Review
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.engine.variants import is_taught
from tictactoe.rules.position import Position
from tictactoe.rules.standing import Standing


def analysis_view(
    analysis: Analysis | None, standing: Standing, position: Position, marks: Sequence[str]
) -> schemas.Analysis:
    grid = position.grid
    return {
        **standing_view(standing, marks),
        "board": board_view(position, marks),
        "outcome": analysis.outcome if analysis else None,
        "plies": analysis.plies if analysis else None,
        "best": analysis.best if analysis else None,
        "best_at": grid.name_of(analysis.best) if analysis else None,
        "line": analysis.line if analysis else (),
        "line_at": [grid.name_of(cell) for cell in analysis.line] if analysis else [],
        "cells": [
            {
                "cell": found.cell,
                "row": found.cell // grid.columns,
                "column": found.cell % grid.columns,
                "at": grid.name_of(found.cell),
                "outcome": found.outcome,
                "plies": found.plies,
                "score": found.score,
            }
            for found in (analysis.cells if analysis else ())
        ],
        "depth": analysis.depth if analysis else None,
        "nodes": analysis.nodes if analysis else None,
    }


def review_view(game: Game, review: Review, sides: Sequence[str]) -> schemas.Review:
    """Its words call each player by their entry in `sides`."""
    worded = replace(game, players=tuple(p._replace(mark=side) for p, side in zip(game.players, sides, strict=True)))
    grid, cells = game.setup.grid, tuple(move.cell for move in game.history.played)
    positions = [frame.position for frame in frames(game)]
    return {
        "moves": [
            {
                "ply": ply,
                "mark": game.player_of_move(ply - 1).mark,
                "cell": move.cell,
                "at": grid.name_of(move.cell),
                "verdict": found.verdict,
                "best": found.best,
                "best_at": grid.name_of(found.best),
                "score_before": found.score_before,
                "score_after": found.score_after,
                "judgement": found.judgement,
                "certain": found.is_certain,
                "explanation": explanation(worded, review, ply, positions[ply - 1]),
                "refutation": found.refutation,
                "puzzle_id": Puzzle(grid, cells[: ply - 1], found.missed_win_in).id
                if found.missed_win_in and is_taught(grid)
                else None,
            }
            for ply, (move, found) in enumerate(zip(game.history.played, review.moves, strict=True), start=1)
        ],
        "turning_point": review.turning_point,
        "certain": review.is_certain,
        "plain_mistake": review.plain_mistake,
        "summary": summary(worded, review),
    }
