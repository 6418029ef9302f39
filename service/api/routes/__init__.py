"""The routes, in the order in which the playground lists them."""

from service.api.routes import (
    analysis,
    competitions,
    engine,
    events,
    games,
    operations,
    pictures,
    records,
    sessions,
    shared_games,
)

ROUTERS = [
    module.router
    for module in (games, shared_games, competitions, events, analysis, pictures, records, engine, sessions, operations)
]
