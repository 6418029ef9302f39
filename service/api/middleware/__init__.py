"""Pure ASGI middleware, which costs microseconds where Starlette's BaseHTTPMiddleware costs hundreds."""
