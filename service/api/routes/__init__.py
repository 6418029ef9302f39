"""The routes, in the order in which the playground lists them."""

from service.api.routes import (
    competitions,
    engine,
    events,
    games,
    insight,
    operations,
    pictures,
    records,
    sessions,
    together,
)

ROUTERS = [
    module.router
    for module in (games, together, competitions, events, insight, pictures, records, engine, sessions, operations)
]
