"""Chooses moves, and says what it can prove about a position. docs/engine.md explains how."""

from service.engine.analysis.reports import (
    Analysis,
    CellAnalysis,
    Fault,
    Judgement,
    MoveReview,
    Outcome,
    Review,
    Verdict,
)
from service.engine.engine import Engine, warm_up

__all__ = [
    "Analysis",
    "CellAnalysis",
    "Engine",
    "Fault",
    "Judgement",
    "MoveReview",
    "Outcome",
    "Review",
    "Verdict",
    "warm_up",
]
