"""Levels and reviews, as a client meets them."""

import pytest

from harness.client import answer, refused

TWO_PEOPLE = [{}, {}]


def test_a_level_stands_in_for_a_difficulty_and_survives_a_rematch(you):
    game = you.play(you.create(size=15, level=2), 112)
    bot = you.read(game)["players"][1]
    assert [bot[field] for field in ("level", "level_name", "difficulty", "strategy")] == [2, "Beginner", None, None]
    assert game["moves"][1]["rule"] == "heuristic"
    rematch = you.do(you.do(game, "resign"), "rematch", status=201)
    assert ([player["level"] for player in rematch["players"]], len(rematch["moves"])) == ([2, None], 1)


def test_players_and_the_engine_take_a_level(anyone):
    game = anyone.do(anyone.create(players=[{"level": 10}, {"level": 1}]), "step")
    assert ([player["kind"] for player in game["players"]], game["moves"][0]["rule"]) == (["bot", "bot"], "minimax")
    move = answer(anyone.post("/v1/engine/move", json={"board": "XX./.O./...", "level": 10}))
    assert (move["cell"], move["rule"]) == (2, "block")


def test_the_levels_are_listed_by_name(anyone):
    levels = answer(anyone.get("/v1/engine/difficulties"))["levels"]
    assert [level["level"] for level in levels] == list(range(1, 11))
    assert len({level["name"] for level in levels}) == len({level["description"] for level in levels}) == 10


@pytest.mark.parametrize(
    ("route", "body", "code", "field"),
    [
        ("games", {"level": 0}, "invalid_request", "level"),
        ("games", {"level": 11}, "invalid_request", "level"),
        ("games", {"level": 3, "difficulty": "easy"}, "invalid_strategy", "level"),
        ("games", {"level": 3, "players": TWO_PEOPLE}, "invalid_request", "level"),
        ("games", {"players": [{}, {"level": 3, "strategy": ["random"]}]}, "invalid_strategy", "players[1].level"),
        ("games", {"players": [{}, {"level": 3, "kind": "guest"}]}, "invalid_request", "players[1]"),
        ("engine/move", {"level": 3, "difficulty": "hard"}, "invalid_strategy", "level"),
    ],
)
def test_a_level_that_cannot_be_is_refused_by_name(anyone, route, body, code, field):
    assert refused(anyone.post(f"/v1/{route}", json=body), 422, code)["errors"][0]["field"] == field
