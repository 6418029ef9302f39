"""Chooses moves, and says what it can prove about a position. docs/engine.md explains how."""

from tictactoe.engine.analysis.reports import (
    Analysis,
    CellAnalysis,
    Fault,
    Judgement,
    MoveReview,
    Outcome,
    Review,
    Verdict,
)

__all__ = [
    "Analysis",
    "CellAnalysis",
    "Fault",
    "Judgement",
    "MoveReview",
    "Outcome",
    "Review",
    "Verdict",
]
