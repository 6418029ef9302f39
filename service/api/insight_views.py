"""The engine's opinions as answers."""

from collections.abc import Sequence

from service.api.schemas import insight
from service.api.views import standing_view
from service.engine import Analysis, MoveReview
from service.game.game import Game
from service.game.grid import Grid
from service.game.standing import Standing


def analysis_view(analysis: Analysis | None, standing: Standing, grid: Grid, marks: Sequence[str]) -> insight.Analysis:
    return {
        **standing_view(standing, marks),
        "outcome": analysis.outcome if analysis else None,
        "plies": analysis.plies if analysis else None,
        "best": analysis.best if analysis else None,
        "line": analysis.line if analysis else (),
        "cells": [
            {
                "cell": found.cell,
                "row": found.cell // grid.columns,
                "column": found.cell % grid.columns,
                "outcome": found.outcome,
                "plies": found.plies,
                "score": found.score,
            }
            for found in (analysis.cells if analysis else ())
        ],
        "depth": analysis.depth if analysis else None,
        "nodes": analysis.nodes if analysis else None,
    }


def review_view(game: Game, reviews: Sequence[MoveReview]) -> insight.Review:
    return {
        "moves": [
            {
                "ply": index + 1,
                "mark": game.player_of_move(index).mark,
                "cell": move.cell,
                "verdict": review.verdict,
                "best": review.best,
            }
            for index, (move, review) in enumerate(zip(game.history.played, reviews, strict=True))
        ]
    }
