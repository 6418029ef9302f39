"""Runs the library's engine for many callers at once, on threads of its own."""

from service.engine.engine import Engine, warm_up

__all__ = ["Engine", "warm_up"]
