from datetime import UTC, datetime
from functools import partial

import pytest

from harness.client import answer, path, refused
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.rules.grid import Grid

# X has d1 and c1 on the bottom row, and wins with b1 or e1.
BOTH_ENDS = Puzzle(Grid(6, 7, 4, "gravity"), (38, 31, 37, 30), 2).id
# X could have forked at c3 with the fifth move.
MISSED_FORK = [5, 3, 1, 4, 7, 2, 0, 6]


def attempt(client, puzzle_id, moves, **options):
    return client.post(f"/v1/puzzles/{puzzle_id}/attempt", json={"moves": moves}, **options)


@pytest.mark.parametrize("wins_in", [2, 3, 4])
@pytest.mark.parametrize(
    ("variant", "board"), [("freestyle", (15, 15, 5)), ("renju", (15, 15, 5)), ("gravity", (6, 7, 4))]
)
def test_a_puzzle_is_solved_move_by_move(anyone, variant, board, wins_in):
    puzzle = answer(anyone.get("/v1/puzzles/random", params={"variant": variant, "wins_in": wins_in}))
    assert answer(anyone.get(f"/v1/puzzles/{puzzle['id']}")) == puzzle
    assert (puzzle["variant"], puzzle["wins_in"], puzzle["turn"]) == (variant, wins_in, "XO"[len(puzzle["moves"]) % 2])
    assert (puzzle["rows"], puzzle["columns"], puzzle["win_length"]) == board
    moves, states = [], []
    for _ in range(wins_in):
        moves.append(
            answer(anyone.post(f"/v1/puzzles/{puzzle['id']}/solution", json={"moves": moves}))["solution"][len(moves)]
        )
        verdict = answer(attempt(anyone, puzzle["id"], moves))
        moves.append(verdict["reply"])
        states.append(verdict["state"])
    assert states == ["on_track"] * (wins_in - 1) + ["solved"]
    assert not anyone.cookies
    game = anyone.create(
        variant=variant, rows=board[0], columns=board[1], players=[{}, {}], moves=puzzle["moves"] + moves[:-1]
    )
    assert game["winner"] == puzzle["turn"]


def test_the_daily_puzzle_depends_on_the_date_alone(anyone, serve, checked_client, sqlite_url):
    def daily(client=anyone, **query):
        return answer(client.get("/v1/puzzles/daily", params=query))

    before, today, after = datetime.now(UTC).date(), daily(), datetime.now(UTC).date()
    assert today in (daily(date=str(before)), daily(date=str(after)))
    assert today["variant"] == "freestyle"
    week = [daily(variant="gravity", date=f"2030-01-0{day}")["id"] for day in range(1, 8)]
    assert len(set(week)) == 7
    assert daily(checked_client(serve(sqlite_url)), variant="gravity", date="2030-01-01")["id"] == week[0]


@pytest.mark.parametrize(
    ("moves", "state", "reply"),
    [
        ([36], "on_track", (35, 39)),
        (["e1"], "on_track", (36, 40)),
        ("5 2 6", "solved", (None,)),
        ([39, 24, 36], "solved", (None,)),
        ([41], "failed", (None,)),
        ([36, 35, 41], "failed", (None,)),
    ],
)
def test_any_move_that_wins_in_time_is_right(anyone, moves, state, reply):
    verdict = answer(attempt(anyone, BOTH_ENDS, moves))
    assert (verdict["state"], verdict["reply"] in reply, verdict["solution"] is None) == (
        state,
        True,
        state != "failed",
    )
    if state == "failed":
        assert answer(attempt(anyone, BOTH_ENDS, verdict["solution"]))["state"] == "solved"


def test_a_wrong_move_fails_even_if_a_weak_reply_lets_it_win(anyone):
    puzzle_id = Puzzle(Grid(), (5, 3, 1, 4), 2).id
    assert answer(attempt(anyone, puzzle_id, [0, 8, 2]))["state"] == "failed"


def test_a_solution_goes_on_from_the_moves_that_are_right(anyone):
    def solution(moves):
        return answer(anyone.post(f"/v1/puzzles/{BOTH_ENDS}/solution", json={"moves": moves}))["solution"]

    assert (solution([36, 35]), solution([39, 40]), solution([36, 35, 41])) == (
        [36, 35, 39],
        [39, 40, 36],
        [36, 35, 39],
    )
    assert solution([41]) == solution([]) == answer(anyone.post(f"/v1/puzzles/{BOTH_ENDS}/solution"))["solution"]
    assert answer(anyone.post(f"/v1/puzzles/{BOTH_ENDS}/solution", json={}))["solution"] == solution([])


@pytest.mark.parametrize(
    ("moves", "code", "words"),
    [
        ([], "invalid_request", "must end with a move of yours"),
        ([36, 35], "invalid_request", "must end with a move of yours"),
        (["d1"], "invalid_position", "Cell d1 is taken"),
        ([0], "invalid_position", "has an empty cell below it"),
        ([42], "invalid_position", "off the board"),
        ([36, 35, 39, 41, 40], "invalid_position", "Move 4 (moves[3]) comes after the end"),
        ("b1 x", "invalid_request", "cannot be read"),
        (None, "invalid_request", "moves"),
    ],
)
def test_moves_that_cannot_be_judged_are_refused(anyone, moves, code, words):
    assert words in refused(attempt(anyone, BOTH_ENDS, moves), 422, code)["detail"]


@pytest.mark.parametrize(
    "query",
    [
        "random?wins_in=1",
        "random?wins_in=5",
        "random?variant=exact",
        "daily?variant=go",
        "daily?date=2030-02-30",
        "daily?date=0",
    ],
)
def test_a_puzzle_that_cannot_be_chosen_is_refused(anyone, query):
    refused(anyone.get(f"/v1/puzzles/{query}"), 422, "invalid_request")


@pytest.mark.parametrize(
    "puzzle_id",
    [
        "nonsense",
        pytest.param(BOTH_ENDS[:-1], id="cut short"),
        pytest.param(BOTH_ENDS.lower(), id="in lower case"),
        pytest.param(Puzzle(Grid(), (4,), 2).id, id="no win"),
        pytest.param(Puzzle(Grid(), (5, 3, 1, 4), 3).id, id="a quicker win"),
        pytest.param(Puzzle(Grid(), (4, 4), 2).id, id="an illegal move"),
        pytest.param(Puzzle(Grid(), (0, 3, 1, 4, 2), 2).id, id="over"),
    ],
)
def test_a_wrong_id_is_not_found(anyone, puzzle_id):
    assert "No puzzle has the id" in refused(anyone.get(f"/v1/puzzles/{puzzle_id}"), 404, "not_found")["detail"]
    refused(attempt(anyone, puzzle_id, [8]), 404, "not_found")


@pytest.mark.parametrize(
    ("setup", "ply", "wins_in"),
    [
        ({"moves": MISSED_FORK}, 5, 2),
        ({"variant": "gravity", "moves": "443375"}, 5, 2),
        ({"size": 20, "moves": "h8 h9 i8 i9 j8 j9 t20"}, 7, 2),
    ],
)
def test_a_missed_win_becomes_a_puzzle(anyone, setup, ply, wins_in):
    game = anyone.create(players=[{}, {}], **setup)
    moves = anyone.read(game, "review", think_ms=1000)["moves"]
    assert all(move["judgement"] == "missed_win" for move in moves if move["puzzle_id"])
    missed = moves[ply - 1]
    puzzle = answer(anyone.get(f"/v1/puzzles/{missed['puzzle_id']}"))
    assert (puzzle["wins_in"], puzzle["moves"]) == (wins_in, [move["cell"] for move in moves[: ply - 1]])
    states = [answer(attempt(anyone, puzzle["id"], [missed[key]]))["state"] for key in ("best", "cell")]
    assert states == ["on_track", "failed"]


def test_a_win_in_one_is_no_puzzle(anyone):
    move = anyone.read(anyone.create(players=[{}, {}], moves=[0, 3, 1, 4, 8]), "review")["moves"][4]
    assert (move["judgement"], move["puzzle_id"]) == ("missed_win", None)


def test_a_game_without_hints_gives_no_puzzle_until_it_is_over(you):
    game = you.create(players=[{}, {}], moves=MISSED_FORK[:5], allow_hints=False)
    refused(you.get(path(game, "review")), 409, "hints_disabled")
    assert you.read(you.do(game, "resign"), "review")["moves"][4]["puzzle_id"]


def test_the_engine_key_locks_only_the_puzzles_that_are_not_shipped(serve, checked_client, sqlite_url):
    you, key = checked_client(serve(sqlite_url, TICTACTOE_ENGINE_KEY="s3cret")), {"X-Engine-Key": "s3cret"}
    daily = answer(you.get("/v1/puzzles/daily"))["id"]
    line = answer(you.post(f"/v1/puzzles/{daily}/solution"))["solution"]
    assert answer(attempt(you, daily, line))["state"] == "solved"
    refused(you.get("/v1/puzzles/nonsense"), 404, "not_found")
    # Without the key, not even whether a position has a win is told.
    refused(you.get(f"/v1/puzzles/{Puzzle(Grid(), (4,), 2).id}"), 403, "engine_locked")
    route = f"/v1/puzzles/{BOTH_ENDS}"
    for send in (
        partial(you.get, route),
        partial(you.post, f"{route}/solution"),
        partial(attempt, you, BOTH_ENDS, [36]),
    ):
        refused(send(), 403, "engine_locked")
        assert send(headers=key).is_success
