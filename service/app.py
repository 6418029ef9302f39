"""Builds every part of the service, and hands each what it needs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware import Middleware

from service.api.document import describe
from service.api.http.fair_limit import costly_request_limit, stream_limit
from service.api.http.handlers import HANDLERS
from service.api.http.hang_up import STOP_SERVING
from service.api.metrics import Metrics
from service.api.middleware.cors import Cors
from service.api.middleware.failures import CatchFailures
from service.api.middleware.identify import Identify
from service.api.middleware.observe import Observe
from service.api.middleware.rate_limit import RateLimit
from service.api.routes import add_routes
from service.api.routes.webhooks import describe_webhooks
from service.api.services import Services
from service.engine import Engine
from service.play import clock
from service.play.advice import Advice
from service.play.attempts import Attempts
from service.play.background_tasks import BackgroundTask, BackgroundTasks, every
from service.play.blocks import Blocks
from service.play.clubs import Clubs
from service.play.director import Director
from service.play.due_work import (
    advance_tournaments,
    end_overdue_games,
    end_stalls,
    finish_erasures,
    play_bots,
    rename_seats,
)
from service.play.erasure import Erasure
from service.play.games import Games
from service.play.imports import Imports
from service.play.lists import Lists
from service.play.matches import Matches
from service.play.outbox import Outbox
from service.play.puzzles import Puzzles
from service.play.renaming import Renaming
from service.play.repository import GameRepository
from service.play.sessions import Sessions
from service.play.sign_in import Access, SignIn
from service.play.study import Study
from service.play.tournaments import Tournaments
from service.play.uptime import BEAT_SECONDS, Uptime
from service.play.watching import TOKEN_CHECK_SECONDS, Watching
from service.play.worker_pool import WorkerPool
from service.settings import Settings, read_settings
from service.storage.db.urls import database_at
from service.storage.expiry import SWEEP_SECONDS, remove_expired
from service.storage.ratings import age_idle
from service.storage.refresh import keep_refreshing
from service.storage.store import Store
from service.web.routes import add_pages


def create_app(settings: Settings | None = None, *, warm_engine: bool = True, migrated: bool = False) -> FastAPI:
    """Without `warm_engine`, the search is compiled only when a request first needs it.

    With `migrated`, the app starts even while its database is away.
    """
    settings = settings or read_settings()
    store = Store(database_at(settings.database_url))
    engine = Engine(settings.threads_for_one_of(workers=1))
    metrics = Metrics(engine)
    worker_pool = WorkerPool()
    uptime = Uptime(store)
    repository = GameRepository(store, engine, uptime, metrics.count_moves, Outbox(settings.webhook_url is not None))
    attempts = Attempts(store, repository, uptime)
    director = Director(store, repository, worker_pool)
    erasure = Erasure(store, repository, director)
    renaming = Renaming(store, director, worker_pool)
    watching = Watching(store, attempts, worker_pool)
    access = _access_of(settings)
    background_tasks = BackgroundTasks(
        heartbeat=every(BEAT_SECONDS, uptime.keep),
        deadlines=partial(end_overdue_games, store, repository),
        stalls=partial(end_stalls, uptime),
        tournaments=partial(advance_tournaments, store, director),
        bots=partial(play_bots, director),
        ratings=every(SWEEP_SECONDS, lambda: age_idle(store, clock.now())),
        erasure=partial(finish_erasures, store, erasure),
        renaming=partial(rename_seats, store, renaming),
        expiry=every(SWEEP_SECONDS, lambda: remove_expired(store, clock.now())),
        notices=store.follow_others,
        events=partial(keep_refreshing, store),
        revocations=every(TOKEN_CHECK_SECONDS, watching.drop_revoked),
        metrics=metrics.keep_sampling,
        **_webhook_tasks(settings, store),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with store.opened(migrated=migrated):
            if warm_engine:
                engine.start()
            try:
                async with background_tasks.running():
                    yield {STOP_SERVING: uptime.stop_serving}
            finally:
                await asyncio.gather(asyncio.to_thread(engine.close), asyncio.to_thread(worker_pool.close))
                if access.issuer:
                    await access.issuer.close()

    # Outermost first: a refusal or a failure gets the CORS headers too, and everything is observed.
    middleware = [
        Middleware(Observe, metrics),
        Middleware(Cors),
        Middleware(CatchFailures),
        Middleware(Identify, store),
    ]
    if limit := settings.request_limit:
        middleware.append(Middleware(RateLimit, limit))

    app = FastAPI(
        title="tictactoe-service",
        version=version("tictactoe-service"),
        middleware=middleware,
        exception_handlers=HANDLERS,
        lifespan=lifespan,
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
        # Looking for an OpenTelemetry provider on each request costs more than the project's own log and metrics.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    add_routes(app, has_operator_key=settings.operator_key is not None, is_closed=access.is_closed)
    add_pages(app)
    describe_webhooks(app.webhooks)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    app.state.cookie_name, app.state.engine_key = settings.cookie_name, settings.engine_key
    app.state.operator_key = settings.operator_key
    app.state.services = Services(
        games=Games(store, attempts, repository, worker_pool),
        matches=Matches(store, attempts, repository),
        lists=Lists(store, worker_pool),
        imports=Imports(store, attempts, worker_pool),
        study=Study(store, attempts, worker_pool),
        watching=watching,
        sessions=Sessions(store, renaming),
        sign_in=SignIn(store, access, renaming),
        blocks=Blocks(store, repository),
        clubs=Clubs(store, repository, director),
        erasure=erasure,
        tournaments=Tournaments(store, director),
        advice=Advice(engine),
        puzzles=Puzzles(engine),
        store=store,
        engine=engine,
        metrics=metrics,
        background_tasks=background_tasks,
        streams=stream_limit(settings.max_streams, metrics.open_streams.inc),
        costly_requests=costly_request_limit(),
        worker_pool=worker_pool,
    )
    return app


def _access_of(settings: Settings) -> Access:
    access = Access(settings.access == "members", settings.join_code)
    if not (settings.oidc_issuer and settings.oidc_client_id):
        return access
    from service.play.issuer import Issuer  # only here, since its libraries take time and memory

    issuer = Issuer(settings.oidc_issuer, settings.oidc_client_id, settings.oidc_client_secret, settings.required_claim)
    return access._replace(issuer=issuer)


def _webhook_tasks(settings: Settings, store: Store) -> dict[str, BackgroundTask]:
    if not (settings.webhook_url and settings.webhook_secret):
        return {}
    from service.api.webhooks import Courier  # only here, since its libraries take time and memory

    return {"webhooks": Courier(store, str(settings.webhook_url), settings.webhook_secret).keep_delivering}
