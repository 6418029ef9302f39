from harness.client import path, refused
from harness.server import command_with


def test_a_stream_starts_with_the_game_and_follows_each_change(you):
    game = you.create()
    with you.watch(game) as events:
        assert events.response.headers["content-type"].startswith("text/event-stream")
        assert events.response.headers["x-accel-buffering"] == "no"
        first = events.next()
        assert (first["event"], first["id"], first["data"]) == ("game", "1", you.read(game))
        assert you.play(game, 4) == events.next()["data"]
        refused(you.ask(game, "moves", {"cell": 4}), 409, "cell_taken")
        assert you.do(game, "undo") == events.next()["data"]


def test_each_reader_gets_only_its_own_secrets(you, friend, stranger):
    game = you.create(players=[{}, {"kind": "guest"}, {"kind": "guest"}])
    friend.create()
    with you.watch(game) as yours, friend.watch(game) as friends, stranger.watch(game) as strangers:
        friend.join(game)
        seen = [events.until(2) for events in (yours, friends, strangers)]
    assert seen == [client.read(game) for client in (you, friend, stranger)]
    assert [bool(view["players"][2]["invite"]) for view in seen] == [True, False, False]
    assert [view["players"][1]["yours"] for view in seen] == [False, True, False]


def test_a_deletion_ends_the_stream(you):
    game = you.create()
    with you.watch(game) as events:
        events.next()
        you.delete(path(game))
        assert events.next()["event"] == "deleted"
        assert events.next() is None
    refused(you.get(path(game, "events")), 404, "game_not_found")


def test_a_reader_that_pauses_holds_up_nobody_and_ends_with_the_newest(plain_server, client_of):
    you = client_of(plain_server)
    # Long marks on a large board, so that the events soon fill the socket's buffers.
    game = you.create(
        size=19, win_length=19, players=[{"mark": letter * 16} for letter in "🐱🐶🐭"], moves=[*range(300)]
    )
    with you.watch(game) as events:
        for _ in range(150):
            you.do(game, "undo")
            newest = you.do(game, "redo")
        versions = []
        while newest["version"] not in versions:
            versions.append(events.next()["data"]["version"])
    assert versions == sorted(set(versions))
    assert len(versions) < newest["version"]


def test_an_idle_stream_gets_comments(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, command=command_with("service.play.watching.QUIET_SECONDS", 0.1)))
    with you.watch(game := you.create()) as events:
        events.next()
        assert next(events.lines).startswith(":")
        assert you.play(game, 4) == events.next()["data"]
        assert next(events.lines).startswith(":")
