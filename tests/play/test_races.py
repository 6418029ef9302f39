"""What becomes of a change when another is stored between its read and its write."""

import asyncio

import pytest

from service.game import errors
from service.game.game import Action
from service.game.setup import Setup, WantedPlayer
from service.play.attempts import Asker, Attempts
from service.play.callers import Credential
from service.play.games import Games, Target
from service.play.repository import GameRepository
from service.play.uptime import Uptime
from service.storage.db.urls import database_at
from service.storage.store import Store
from tictactoe.rules.grid import Grid
from tictactoe.rules.moves import WantedMove


def overtaken_by_a_move(url, change):
    """Makes the change to a game in which one session plays both sides, and has played the centre."""

    async def race():
        store = Store(database_at(url))
        uptime = Uptime(store)
        repository = GameRepository(store, None, uptime, lambda _: None)
        games, store_change = Games(store, Attempts(store, repository, uptime), repository, None), repository.change

        async def second(*arguments):
            repository.change = store_change
            await games.move(target, WantedMove(0))
            return await store_change(*arguments)

        async with store.opened():
            created = await games.create(Asker(Credential()), Setup(Grid(), 0), [WantedPlayer()] * 2, [WantedMove(4)])
            target = Target(Asker(Credential(created.new_token)), created.game.id)
            repository.change = second
            return (await change(games, target)).game

    return asyncio.run(race())


def test_a_change_that_was_meant_for_the_old_board_is_refused(sqlite_url):
    with pytest.raises(errors.Conflict):
        overtaken_by_a_move(sqlite_url, lambda games, target: games.undo_or_redo(target, Action.UNDO))


def test_a_resignation_goes_ahead(sqlite_url):
    game = overtaken_by_a_move(sqlite_url, lambda games, target: games.resign(target, "O"))
    assert (game.played, game.standing.forfeited_by) == (2, 1)
