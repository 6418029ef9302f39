import pytest

from harness.client import answer, path, refused

TWO_PEOPLE = [{}, {}]
DOUBLE_THREE_AT_112 = [110, 0, 111, 2, 82, 4, 97, 6]


def test_renju_shows_and_refuses_its_forbidden_cells(you):
    game = you.read(you.create(variant="Renju", players=TWO_PEOPLE, moves=DOUBLE_THREE_AT_112))
    assert (game["variant"], game["rows"]) == ("renju", 15)
    assert (game["forbidden_cells"], game["forbidden_reasons"]) == ([112], ["two open threes"])
    assert len(game["legal_cells"]) == 225 - 8 - 1
    assert "two open threes" in refused(you.ask(game, "moves", {"cell": 112}), 409, "illegal_move")["detail"]
    assert sorted(cell["cell"] for cell in you.read(game, "analysis", think_ms=10)["cells"]) == game["legal_cells"]
    assert you.play(game, 200)["forbidden_cells"] == []


def test_connect_four_is_played_by_column_and_its_rematch_keeps_the_variant(you):
    game = you.create(variant="gravity", players=TWO_PEOPLE, moves=[{"column": 0}] * 6)
    assert (game["rows"], game["columns"], game["win_length"], game["legal_cells"]) == (6, 7, 4, list(range(36, 42)))
    assert "full" in refused(you.ask(game, "moves", {"column": 0}), 409, "illegal_move")["detail"]
    assert "drops to cell 36" in refused(you.ask(game, "moves", {"cell": 1}), 409, "illegal_move")["detail"]
    game = you.do(game, "moves", {"column": 3})
    assert (game["moves"][-1]["cell"], game["moves"][-1]["at"]) == (38, "d1")
    assert you.do(you.do(game, "resign"), "rematch", status=201)["variant"] == "gravity"


def test_the_smallest_board_follows_gravity_too(anyone):
    analysis = answer(anyone.post("/v1/engine/analysis", json={"size": 3, "variant": "gravity"}))
    assert {cell["cell"]: cell["outcome"] for cell in analysis["cells"]} == dict.fromkeys([6, 7, 8], "draw")


@pytest.mark.parametrize(("variant", "winner"), [(None, "X"), ("exact", None)])
def test_six_in_a_row_win_only_in_freestyle(anyone, variant, winner):
    moves = [0, 40, 1, 42, 2, 44, 4, 46, 5, 48, 3]
    game = anyone.create(size=20, variant=variant, players=TWO_PEOPLE, moves=moves)
    assert (game["variant"], game["winner"]) == (variant or "freestyle", winner)


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("games", {"variant": "renju", "players": [{}] * 3}, "invalid_player_count"),
        ("games", {"variant": "renju", "win_length": 4}, "invalid_request"),
        ("games", {"variant": "caro"}, "invalid_request"),
        ("games", {"variant": "renju", "moves": [*DOUBLE_THREE_AT_112, 112]}, "invalid_position"),
        ("engine/move", {"variant": "renju", "marks": ["X", "O", "A"]}, "invalid_player_count"),
        ("engine/analysis", {"variant": "gravity", "moves": [0]}, "invalid_position"),
    ],
)
def test_what_a_variant_cannot_have_is_refused(anyone, route, body, code):
    refused(anyone.post(f"/v1/{route}", json=body), 422, code)


@pytest.mark.parametrize(
    ("setup", "move", "detail"),
    [
        ({"moves": "b2"}, {"at": "B2"}, "Cell b2 is taken: choose an empty one."),
        ({"moves": "b2"}, {"cell": 4}, "Cell 4 (row 1, column 1) is taken: choose an empty one."),
        ({"variant": "gravity"}, {"at": "d3"}, "Cell d3 has an empty cell below it: a mark drops to cell d1."),
        ({"variant": "gravity", "moves": "444444"}, {"column": 3}, "Column 3 is full: choose another."),
        ({"variant": "renju", "moves": "f8 a1 g8 c1 h10 e1 h9 g1"}, {"at": "h8"}, "Cell h8 would make two open threes"),
    ],
)
def test_a_refused_move_is_answered_in_its_own_notation(you, setup, move, detail):
    game = you.create(players=[{}, {}], **setup)
    assert you.post(path(game, "moves"), json=move).json()["detail"].startswith(detail)


@pytest.mark.parametrize(
    ("setup", "detail"),
    [({"variant": "gravity", "moves": "4444444"}, "Column 4 is full"), ({"moves": "b2 b2"}, "Cell b2 is taken")],
)
def test_a_refused_list_of_moves_is_answered_in_its_own_notation(anyone, setup, detail):
    assert detail in refused(anyone.post("/v1/engine/analysis", json=setup), 422, "invalid_position")["detail"]
