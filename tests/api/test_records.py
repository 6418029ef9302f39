"""Moves by name, boards of numbers, and games in and out as files."""

import pytest

from harness.client import answer, cells, path, refused


def upload(client, file, headers=None, **query):
    return client.post("/v1/games/import", content=file, params=query, headers=headers)


@pytest.mark.parametrize("moves", ["b2 A3", "1. b2a3", ["B2", 0], [{"at": " b2 "}, {"at": "a3", "cell": 0}]])
def test_moves_may_be_named(anyone, moves):
    game = anyone.create(players=[{}, {}], moves=moves)
    assert cells(anyone.do(game, "moves", {"at": "C1"})) == [4, 0, 8]


def test_a_name_that_is_no_cell_is_refused(anyone):
    game = anyone.create(players=[{}, {}])
    assert "a1 at the bottom left to c3" in refused(anyone.ask(game, "moves", {"at": "a4"}), 422, "off_board")["detail"]
    assert "from a1 at the bottom left" in refused(anyone.ask(game, "moves", {"at": "d1"}), 422, "off_board")["detail"]
    for move in ({"at": "2b"}, {"at": "b2", "cell": 0}, {"column": 1}):
        refused(anyone.ask(game, "moves", move), 422, "invalid_request")
    for moves, code in (("b2 what", "request"), (["4"], "request"), ([{"column": 1}], "request"), ("b2b2", "position")):
        refused(anyone.post("/v1/games", json={"moves": moves}), 422, f"invalid_{code}")


def test_under_gravity_a_column_is_enough(anyone):
    game = anyone.create(players=[{}, {}], variant="gravity", moves="44444")
    assert cells(anyone.do(game, "moves", {"column": 3})) == [38, 31, 24, 17, 10, 3]
    refused(anyone.ask(game, "moves", {"column": 3}), 409, "illegal_move")


@pytest.mark.parametrize(
    ("position", "best"),
    [
        ({"board": [[1, 1, -1], [-1, 1, 0], [-1, 0, 0]], "turn": "X"}, {7, 8}),
        ({"board": ["X", 1, 2, "X", 4, "O", 6, "O", 8]}, {6}),
        ({"board": "0|x|0\n-|x|-\n-|-|-", "marks": ["x", "0"], "turn": "0"}, {7}),
    ],
)
def test_the_engine_takes_boards_as_programs_keep_them(anyone, position, best):
    assert answer(anyone.post("/v1/engine/move", json=position))["cell"] in best


def test_a_board_follows_the_variant(anyone):
    floating = {"board": ".../.X./...", "variant": "gravity"}
    assert "floats" in refused(anyone.post("/v1/engine/analysis", json=floating), 422, "invalid_position")["detail"]


def test_an_import_starts_a_session_and_keeps_names_and_result(you):
    file = "(;SZ[9]RU[Renju]PB[Ada]PW[<b>\\]]RE[W+T];B[ee];W[ed])"
    game = answer(upload(you, file, {"Content-Type": "application/json"}), 201)
    assert game["token"]
    assert [(p["name"], p["kind"], p["yours"]) for p in game["players"]] == [
        ("Ada", "human", True),
        ("<b>]", "human", True),
    ]
    facts = ("rows", "variant", "winner", "end_reason", "end_detail", "moves")
    assert [you.read(game)[fact] for fact in facts[:-1]] == [9, "renju", "O", "timeout", None]

    download = you.get(path(game, "record"))
    assert download.headers["content-disposition"].startswith("attachment; ")
    again = answer(upload(you, download.content), 201)
    assert [again[fact] for fact in facts] == [game[fact] for fact in facts]


def test_a_file_that_is_not_utf_8_needs_its_encoding(anyone):
    file = "(;PB[Łukasz]PW[Bo];B[hh])".encode("cp1250")
    assert "encoding=" in refused(upload(anyone, file), 422, "invalid_record")["detail"]
    assert answer(upload(anyone, file, encoding="Windows-1250"), 201)["players"][0]["name"] == "Łukasz"


def test_an_aborted_game_is_void_in_its_sgf_and_when_it_is_read_back(you, shared):
    you.do(shared, "abort")
    file = you.get(path(shared, "record")).text
    again = answer(upload(you, file), 201)
    assert "RE[Void]" in file
    assert (again["end_reason"], again["end_detail"], again["winner"]) == ("void", "aborted", None)


def test_the_query_wins_over_the_file(anyone):
    game = answer(upload(anyone, "(;B[aa])(;SZ[19]RU[0];B[bb])", size=5, variant="Exact", game=2), 201)
    assert (game["columns"], game["variant"], cells(game)) == (5, "exact", [6])


def test_a_refused_import_stores_nothing(anyone):
    assert "Line 2" in refused(upload(anyone, "h8\ni9 oops"), 422, "invalid_record")["detail"]
    refused(upload(anyone, ""), 422, "invalid_record")
    refused(upload(anyone, "h8", variant="go"), 422, "invalid_request")
    form = anyone.post("/v1/games/import", files={"file": b"h8 i9"})
    assert "form upload" in refused(form, 422, "invalid_record")["detail"]
    assert not anyone.cookies
    assert cells(answer(upload(anyone, "h8".ljust(2**20)), 201)) == [112]
    refused(upload(anyone, "h8".ljust(2**20 + 1)), 413, "body_too_large")


def test_a_download_has_the_moves_on_the_board(anyone):
    game = anyone.create(rows=3, columns=4, players=[{"name": "1,2,0"}, {}], moves=[1, 11, 0])
    anyone.do(game, "undo")
    files = [anyone.get(path(game, "record"), params={"format": kind}).text for kind in ("text", "PSQ")]
    assert files[0] == "b3 d1\n"
    assert files[1].startswith(
        "Piskvorky 4x3, 0:0, 0\r\n2,1,0\r\n4,3,0\r\nhomo-1 2 0\r\nhomo-2\r\n-1\r\n0,Freestyle\r\n"
    )


def test_a_game_of_three_is_only_a_list_of_moves(anyone):
    game = anyone.create(players=[{}, {}, {}], moves=[0])
    assert "ask for text" in refused(anyone.get(path(game, "record")), 422, "invalid_request")["detail"]
    assert anyone.get(path(game, "record"), params={"format": "text"}).text == "a3\n"
