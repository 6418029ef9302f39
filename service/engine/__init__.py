"""Chooses moves, and says what it can prove about a position. docs/engine.md explains how."""

from service.engine.engine import Engine, warm_up
from service.engine.results import Analysis, CellAnalysis, MoveReview, Outcome, Verdict

__all__ = ["Analysis", "CellAnalysis", "Engine", "MoveReview", "Outcome", "Verdict", "warm_up"]
