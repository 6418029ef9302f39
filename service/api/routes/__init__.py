"""The routes, in the order in which the playground lists them."""

from service.api.routes import (
    analysis,
    competitions,
    engine,
    events,
    games,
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
    events,
    analysis,
    pictures,
    records,
    engine,
    puzzles,
    sessions,
    privacy,
    operations,
)

ROUTERS = [module.router for module in _MODULES]
