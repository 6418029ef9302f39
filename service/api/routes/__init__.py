"""The routes, in the order in which the playground lists them."""

from fastapi import APIRouter, Depends, FastAPI

from service.api.http.guards import require_understood, require_welcome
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


def add_routes(app: FastAPI | APIRouter) -> None:
    for module in _MODULES:
        app.include_router(module.router, dependencies=[Depends(require_welcome)])
    app.include_router(sessions.door, dependencies=[Depends(require_understood)])
    app.include_router(code_flow.router)
    app.include_router(operations.router)
