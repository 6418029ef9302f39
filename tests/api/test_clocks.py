from datetime import datetime, timedelta

from tests.support.client import refused
from tests.support.databases import query

WITH_GUEST = [{}, {"kind": "guest"}]


def time_given(game):
    return datetime.fromisoformat(game["deadline"]) - datetime.fromisoformat(game["updated_at"])


def test_the_clock_starts_with_play_and_anew_when_the_board_changes(you, friend):
    game = you.create(players=WITH_GUEST, move_seconds=600)
    assert game["deadline"] is None
    started, moved = friend.join(game), you.play(game, 4)
    proposed = you.do(game, "undo", status=202)
    assert proposed["deadline"] == moved["deadline"]
    undone = friend.accept(proposed)
    assert time_given(started) == time_given(moved) == time_given(undone) == timedelta(seconds=600)
    assert you.do(game, "resign")["deadline"] is None


def test_a_timeout_is_sent_with_nobody_asking(you, friend):
    game = you.create(players=WITH_GUEST, move_seconds=1)
    with you.watch(game) as events:
        friend.join(game)
        ended = events.until(3)
    assert (ended["end_reason"], ended["forfeited_by"], ended["winner"]) == ("timeout", "X", "O")
    assert you.read(game) == ended


def test_a_late_move_is_refused(you, server):
    game = you.create(players=[{}, {}], move_seconds=600, moves=[4])
    query(server.database_url, f"UPDATE games SET deadline = 1 WHERE id = '{game['id']}'")
    refused(you.ask(game, "moves", {"cell": 0}), 409, "game_over")
    refused(you.ask(game, "undo"), 409, "game_over")
    game = you.read(game)
    assert (game["version"], game["forfeited_by"], len(game["moves"])) == (2, "O", 1)


def test_a_game_that_cannot_be_read_stops_no_other_clock(serve, client_of, sqlite_url):
    server = serve(sqlite_url)
    you = client_of(server)
    you.create()
    query(sqlite_url, """UPDATE games SET deadline = 1, moves = '[[0, "a later rule"]]'""")
    with you.watch(you.create(players=[{}, {}], move_seconds=1)) as events:
        assert events.until(2)["end_reason"] == "timeout"
    assert [line["level"] for line in server.log_lines()].count("error") == 1
