"""What an operator does to a session, a game or a tournament from outside the servers, by their use cases."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from service.cli.database import served_database
from service.cli.failure import CommandFailed
from service.engine import Engine
from service.play import ids
from service.play.director import Director
from service.play.erasure import Erasure
from service.play.outbox import Outbox
from service.play.repository import GameRepository
from service.play.sessions import new_link
from service.play.uptime import Uptime
from service.play.worker_pool import WorkerPool
from service.settings import read_settings
from service.storage import games, sessions, tournaments
from service.storage.store import Store
from tictactoe.errors import Refusal, quoted

Result = TypeVar("Result")


def erase_session(session: str, confirm: Callable[[str], None]) -> None:
    confirm(f"Erase {_name_of(session) or 'this nameless session'} for good, and resign its running games?")
    _run(lambda _, erasure: erasure.erase_session(session))


def link_to(session: str) -> str:
    _name_of(session)
    if not (link := _run(lambda store, _: new_link(store, session, None))):
        raise CommandFailed("That session has just been erased.")
    return link[0]


def erase_game(game_id: str, confirm: Callable[[str], None]) -> None:
    if not (ids.could_be_id(game_id) and (game := _run(lambda store, _: games.load(store, game_id)))):
        raise CommandFailed(f"There is no game {quoted(game_id)}: check its id, in which letter case matters.")
    confirm(f"Delete the game of {' and '.join(player.label for player in game.players)} for good?")
    _run(lambda _, erasure: erasure.erase_game(game_id))


def erase_tournament(tournament_id: str, confirm: Callable[[str], None]) -> None:
    if not (
        ids.could_be_id(tournament_id) and (build := _run(lambda store, _: tournaments.read(store, tournament_id)))
    ):
        raise CommandFailed(
            f"There is no tournament {quoted(tournament_id)}: check its id, in which letter case matters."
        )
    confirm(f"Delete the tournament {build().terms.name} and its table for good?")
    _run(lambda _, erasure: erasure.erase_tournament(tournament_id))


def _name_of(session: str) -> str | None:
    names = _run(lambda store, _: sessions.names(store, [session])) if ids.could_be_session_id(session) else {}
    if not names:
        raise CommandFailed(f"There is no session {quoted(session)}: find its id with `tictactoe players list`.")
    return names[session]


def _run(work: Callable[[Store, Erasure], Awaitable[Result]]) -> Result:
    async def run(store: Store) -> Result:
        async with store.opened(migrated=True):
            # The engine is never started, since no bot has to reply.
            with closing(Engine(1)) as engine, closing(WorkerPool()) as worker_pool:
                repository = GameRepository(store, engine, Uptime(store), lambda _: None, outbox)
                return await work(store, Erasure(store, repository, Director(store, repository, worker_pool)))

    with served_database() as database:
        outbox = Outbox(read_settings().webhook_url is not None)
        try:
            return asyncio.run(run(Store(database)))
        except Refusal as refusal:
            raise CommandFailed(str(refusal)) from refusal
