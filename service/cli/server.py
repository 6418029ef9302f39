"""`tictactoe serve`: checks all that can stop a start, and only then runs uvicorn."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from functools import partial

import structlog
import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE

from service.api.http.uvicorn_internals import HttpProtocol, Supervisor
from service.api.logs import configure_logs
from service.api.metrics import SHARED_FOLDER_VARIABLE
from service.api.middleware.proxies import TrustProxies
from service.app import create_app
from service.cli.capacity import capacity_of_one_of
from service.cli.database import configured_database
from service.cli.failure import CommandFailed
from service.settings import Settings, read_settings, unknown_variables
from service.storage.db.migrate import migrate
from service.storage.db.sqlite import Sqlite

# Long enough for a search that has waited its full time in the queue.
_SHUTDOWN_SECONDS = 20
_UNREAD_DATA_MS = 60_000
_OBJECTS_PER_COLLECTION = 30_000


def run_server(host: str, port: int, workers: int) -> None:
    with configured_database() as database:
        settings = read_settings()
        in_memory = isinstance(database, Sqlite) and database.path is None
        if workers > 1 and in_memory:
            raise CommandFailed("Workers cannot share a database in memory: name a file, or use one worker.")
        configure_logs(settings.log_level)
        listener = _bind(host, port)
        migrate(database)

    for name in unknown_variables():
        structlog.get_logger().warning("not a setting, so ignored", variable=name)
    settings, most_connections = _fitted(settings, workers)
    config = uvicorn.Config(
        # A database in memory is the worker's own, so the migration above has not reached it.
        partial(_worker_app, settings, most_connections, migrated=not in_memory),
        factory=True,
        workers=workers,
        http=HttpProtocol,
        ws="none",
        lifespan="on",
        root_path=settings.root_path,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=settings.keep_alive_seconds,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=30,
    )
    listener.listen(config.backlog)
    url = _url_of(listener)
    print(
        f"Serving on {url}\n  Page:        {url}/\n  Playground:  {url}/docs\n  Database:    {database.name}",
        flush=True,
    )
    if workers == 1:
        # Uvicorn raises the signal again once it has shut down, which would make a clean stop look like a death.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    else:
        with tempfile.TemporaryDirectory(prefix="tictactoe-metrics-") as folder:
            os.environ[SHARED_FOLDER_VARIABLE] = folder
            supervisor = Supervisor(config, [listener])
            supervisor.run()
        if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
            raise CommandFailed("A worker could not start: the log above says why.")


def _fitted(settings: Settings, workers: int) -> tuple[Settings, int]:
    """The settings for one worker on this machine, and the most connections that it can hold."""
    threads = settings.threads_for_one_of(workers)
    capacity = capacity_of_one_of(workers, threads, mind_memory="max_streams" not in settings.model_fields_set)
    if capacity.streams < settings.max_streams:
        structlog.get_logger().warning("fewer streams fit", max_streams=capacity.streams, because=capacity.bound_by)
    fitted = {"engine_threads": threads, "max_streams": min(settings.max_streams, capacity.streams)}
    return settings.model_copy(update=fitted), capacity.connections


def _worker_app(settings: Settings, most_connections: int, *, migrated: bool) -> ASGIApp:
    configure_logs(settings.log_level)
    HttpProtocol.most_connections = most_connections
    if supervisor := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[supervisor], daemon=True).start()
    app = create_app(settings, migrated=migrated)
    # What exists by now lives for good, and collections that skip it are much shorter.
    gc.collect()
    gc.freeze()
    # By default, the objects of a few requests in flight set off a collection, which finds nothing.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    return TrustProxies(app, os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1"))


def _stop_after(supervisor: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed supervisor would keep the port from the next start."""
    supervisor.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _bind(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as failure:
        reason = str(getattr(failure, "strerror", None) or failure).partition(" (while")[0]
        raise CommandFailed(f"Cannot listen on {host} port {port}: {reason}. Check --host and --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit it: the kernel drops a client that has vanished or stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_DATA_MS)
    return listener


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}"
