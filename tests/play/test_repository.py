import asyncio
from dataclasses import replace

from service.game import actions
from service.game.game import Game
from service.game.setup import Clock, Kind, Player, Setup
from service.play import clock, ids
from service.play.repository import GameRepository
from service.play.uptime import Uptime
from service.storage import games, sessions
from service.storage.db.urls import database_at
from service.storage.store import Store
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import History, Move
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.strategy import Rule

PLAYERS = (Player("X", Kind.HUMAN, session="me"), Player("O", Kind.BOT, strategy=(Rule.FIRST_EMPTY,)))
REPLY = Move(0, Rule.FIRST_EMPTY)


class SlowEngine:
    def __init__(self, meanwhile):
        self._meanwhile = meanwhile

    async def play(self, *_, **__):
        await self._meanwhile()
        return [REPLY]


def with_repository(url, work, meanwhile=lambda repository: asyncio.sleep(0)):
    """Returns what `work` does, and the moves that were counted as played."""

    async def opened():
        store, counted = Store(database_at(url)), []
        repository = GameRepository(store, SlowEngine(lambda: meanwhile(repository)), Uptime(store), counted.extend)
        async with store.opened():
            await store.write(sessions.add("me", None, 0))
            return await work(repository, store), counted

    return asyncio.run(opened())


def test_a_move_that_came_in_time_does_not_run_out_while_the_bot_thinks(database_url, monkeypatch):
    now, game_id = [clock.now()], ids.new_id()
    monkeypatch.setattr(clock, "now", lambda: now[0])

    async def pass_the_deadline(repository):
        for _ in range(8):  # a leap would be an outage
            now[0] += 250
            assert (await repository.load(game_id)).ending is None

    async def work(repository, store):
        game = (await repository.change(None, Game(game_id, "me", Setup(Grid(), 0, clock=Clock(60)), PLAYERS))).game
        nearly_late = replace(game, deadline=now[0] + 1000)
        await store.write(games.change(game, nearly_late))
        return await repository.change(nearly_late, actions.play(nearly_late, "me", WantedMove(4)))

    stored, _ = with_repository(database_url, work, pass_the_deadline)
    assert (stored.game.history.moves, stored.game.deadline) == ((Move(4), REPLY), now[0] + 60_000)


def test_moves_given_at_creation_are_not_counted_as_played(sqlite_url):
    game = Game("id", "me", Setup(Grid(), 0), PLAYERS, History((Move(4),), 1))
    assert with_repository(sqlite_url, lambda repository, _: repository.change(None, game))[1] == [REPLY]
