"""The routes, in the order in which the playground lists them."""

from service.api.routes import engine, events, games, insight, operations, pictures, sessions, together

ROUTERS = [module.router for module in (games, together, events, insight, pictures, engine, sessions, operations)]
