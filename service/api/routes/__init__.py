"""The routes, in the order in which the playground lists them."""

from fastapi import APIRouter, Depends, FastAPI

from service.api.http.guards import refuse_bare_key, require_member
from service.api.routes import (
    analysis,
    clubs,
    code_flow,
    competitions,
    engine,
    events,
    games,
    notes,
    operations,
    pictures,
    privacy,
    puzzles,
    records,
    sessions,
    shared_games,
    tournaments,
)

_MODULES = (
    games,
    shared_games,
    competitions,
    tournaments,
    clubs,
    events,
    analysis,
    pictures,
    records,
    notes,
    engine,
    puzzles,
    sessions,
    privacy,
)


def add_routes(app: FastAPI | APIRouter, *, has_operator_key: bool = False, is_closed: bool = False) -> None:
    """A guard that could refuse nothing is left out, since each costs a move a twentieth of its time."""
    guards = [Depends(refuse_bare_key)] * has_operator_key + [Depends(require_member)] * is_closed
    for module in _MODULES:
        app.include_router(module.router, dependencies=guards)
    app.include_router(sessions.door)
    app.include_router(code_flow.router)
    app.include_router(operations.router)
