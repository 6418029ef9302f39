from datetime import datetime, timedelta

from harness.client import refused
from harness.databases import query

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


def test_a_late_move_is_refused(you, run_out):
    game = you.create(players=[{}, {}], move_seconds=600, moves=[4])
    run_out(game)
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


def times_left(game):
    return [player["time_left_ms"] for player in game["players"]]


def test_a_clock_charges_each_person_s_turns_after_the_first(you, server):
    game = you.create(clock={"seconds": 600, "increment": 5})
    assert (times_left(game), time_given(game)) == ([600_000, None], timedelta(minutes=2))
    game = you.play(game, 4)
    assert (times_left(game), time_given(game)) == ([605_000, None], timedelta(seconds=605))
    query(server.database_url, f"UPDATE games SET deadline = deadline - 100000 WHERE id = '{game['id']}'")
    game = you.play(game, game["legal_cells"][0])
    assert 480_000 < times_left(game)[0] <= 510_000
    assert time_given(game) == timedelta(milliseconds=times_left(game)[0])


def test_a_clock_that_runs_out_loses(you, friend, run_out):
    game = friend.play(you.play(friend.join(you.create(players=WITH_GUEST, clock={"seconds": 600})), 4), 0)
    run_out(game)
    game = you.read(game)
    assert (game["end_reason"], game["end_detail"], game["winner"]) == ("timeout", None, "O")
    assert times_left(game) == [0, 600_000]


def test_a_clock_does_not_go_with_move_seconds(you):
    body = {"players": WITH_GUEST, "clock": {"seconds": 60}, "move_seconds": 60}
    refused(you.post("/v1/games", json=body), 422, "invalid_request")


def test_nobody_wins_on_time_who_can_make_no_line(you, run_out):
    game = you.create(players=[{}, {}], move_seconds=600, moves=[0, 4, 8, 1, 7, 6, 2, 5])
    run_out(game)
    game = you.read(game)
    assert (game["end_reason"], game["forfeited_by"], game["winner"]) == ("timeout", "X", None)


def test_a_replay_tells_when_each_move_was_played(you):
    game = you.play(you.create(players=[{}, {}], moves=[4]), 0)
    you.do(you.do(you.play(game, 1), "undo"), "undo")
    you.do(game, "redo")
    last = you.play(game, 2)
    frames = you.read(game, "replay")["frames"]
    assert [frame["played_at"] for frame in frames] == [None, None, game["updated_at"], last["updated_at"]]
