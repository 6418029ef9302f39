"""What a client needs in order to word a refusal itself, and the names that the page sends for a seat."""

import pytest

from harness.client import answer

FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 l8"


@pytest.mark.parametrize(
    ("path", "request_with", "members"),
    [
        ("games", {"json": {"variant": "renju", "win_length": 4}}, {"reason": "fixed_win_length", "expected": 5}),
        ("games", {"json": {"variant": "renju", "players": [{}] * 3}}, {"reason": "fixed_player_count", "expected": 2}),
        ("games", {"json": {"players": [{}, {"session_id": "nobody"}]}}, {"reason": "unknown_session"}),
        ("games/import?size=15", {"content": f"{FIVE} a9 b9"}, {"reason": "ends_early", "move": 9}),
        ("games/import", {"content": "(;GM[4]RU[pente];B[hh])"}, {"reason": "unknown_rule"}),
        ("engine/analysis", {"json": {"board": "X" + "." * 10}}, {"reason": "unclear_size"}),
    ],
)
def test_a_refusal_has_its_reason_and_figures_as_members(ada, path, request_with, members):
    problem = answer(ada.post(f"/v1/{path}", **request_with), 422)
    assert {name: problem.get(name) for name in members} == members


def test_a_seat_that_was_given_its_session_s_own_name_follows_it(ada, bo):
    alone = bo.create(players=[{"name": "Cy"}, {"name": "Bo"}])
    challenge = ada.create(players=[{}, {"session_id": bo.me()["id"], "name": "LOSER"}])
    answer(bo.post(f"/v1/games/{challenge['id']}/join", json={"name": "Bo"}))
    answer(bo.patch("/v1/me", json={"name": None}))
    names = [[player["name"] for player in bo.read(game)["players"]] for game in (alone, challenge)]
    assert names == [["Cy", None], ["Ada", None]]
