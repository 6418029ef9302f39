import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from harness.client import PATIENCE_SECONDS
from harness.databases import query
from service.play.background_tasks import BackgroundTasks
from service.storage import games, sessions
from service.storage.db.notices import Notice
from service.storage.db.urls import database_at
from service.storage.refresh import keep_refreshing
from service.storage.store import Store
from service.storage.topics import GAMES_REMEMBERED, Topics, Watcher
from service.storage.write import News, Write
from tests.storage.test_store import new_game


def test_a_watcher_gets_each_game_s_newest_version_once():
    watcher, game = Watcher(0), new_game("a")
    for version in (1, 3, 2):
        watcher.offer("a", replace(game, version=version))
    assert watcher.take().game.version == 3
    watcher.offer("a", replace(game, version=3))
    assert watcher.take() is None
    watcher.offer("a", None)
    watcher.offer("a", replace(game, version=4))
    assert (watcher.take(), watcher.take()) == (("a", None), None)


def test_a_watcher_that_has_stopped_reading_is_closed_before_it_holds_much():
    watcher, game = Watcher(0), new_game("a")
    for number in range(GAMES_REMEMBERED + 1):
        assert not watcher.is_closed
        watcher.offer(str(number), game)
    assert (watcher.is_closed, watcher.take(), len(watcher.versions)) == (True, None, GAMES_REMEMBERED)


def test_a_topic_reaches_only_its_watchers_and_goes_with_the_last():
    topics = Topics()
    with topics.watch("a", 0) as of_game, topics.watch("me", 0) as mine, topics.watch("you", 0) as yours:
        topics.publish(Notice("a", ["me"]), new_game("a"))
        assert [bool(watcher.take()) for watcher in (of_game, mine, yours)] == [True, True, False]
    assert not topics.is_watched


@asynccontextmanager
async def two_stores(url):
    here, there = Store(database_at(url)), Store(database_at(url))
    async with asyncio.timeout(PATIENCE_SECONDS), here.opened(), there.opened():
        await there.write(sessions.add("me", None, 0) + games.add(new_game("old")) + games.add(new_game("doomed")))
        yield here, there


def test_notices_that_were_missed_are_made_up_for(database_url):
    async def main():
        async with two_stores(database_url) as (here, there):
            await here.catch_up()
            with here.topics.watch("me", 10**6, is_session=True) as watcher, here.topics.watch("old", 0) as of_game:
                watcher.offer("doomed", new_game("doomed"))
                watcher.take()
                await there.write(games.add(replace(new_game("new"), updated_at=10**6)))
                await there.write(games.remove(new_game("doomed")))
                await there.write(games.add(new_game("older")))
                # On SQLite they have been trimmed; PostgreSQL's were sent before anybody listened.
                query(database_url, "UPDATE notices SET news = '', number = number + 100")
                async with BackgroundTasks(notices=here.follow_others, events=lambda: keep_refreshing(here)).running():
                    return dict([await watcher.next(60), await watcher.next(60)]), (await of_game.next(60)).game_id

    assert asyncio.run(main()) == ({"doomed": None, "new": replace(new_game("new"), updated_at=10**6)}, "old")


def test_the_largest_batch_of_notices_fits(database_url):
    async def main():
        async with two_stores(database_url) as (_, there):
            notice = Notice("g" * 22, ["s" * 32] * 9)
            return await there.write(Write(news=[News(notice)] * 512))

    assert asyncio.run(main())


def test_only_the_last_notices_are_kept(sqlite_url, monkeypatch):
    monkeypatch.setattr("service.storage.db.notices.COMMITS_KEPT", 3)

    async def main():
        async with two_stores(sqlite_url) as (_, there):
            for number in range(100):
                await there.write(games.add(new_game(str(number))))

    asyncio.run(main())
    assert query(sqlite_url, "SELECT number FROM notices") == [(99,), (100,), (101,)]
