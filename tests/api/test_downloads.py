"""A game as a file or a text board, and the way back in."""

from urllib.parse import unquote

import pytest

from harness.client import answer, cells, path, refused

FACTS = ("rows", "columns", "win_length", "variant", "winner", "end_reason", "end_detail", "moves")


def upload(client, file, **query):
    return client.post("/v1/games/import", content=file, params=query)


@pytest.mark.parametrize("wanted", ["sgf", "psq", "text"])
@pytest.mark.parametrize(
    "setup",
    [
        {"moves": "a1 b1 a2 b2 a3"},
        {"variant": "gravity", "moves": "4453"},
        {"variant": "renju", "moves": "h8 i9"},
        {"rows": 6, "columns": 9, "win_length": 4, "moves": "a1 b1 a2 b2 a3 b3 a4"},
    ],
)
def test_a_download_reopens_as_the_same_game(anyone, setup, wanted):
    game = anyone.create(players=[{"name": "Åsa"}, {"mark": "🐱"}], **setup)
    file = anyone.get(path(game, "record"), params={"format": wanted, "header": True}).content
    again = answer(upload(anyone, file, size=19, variant="exact", override=False), 201)
    assert [again[fact] for fact in FACTS] == [game[fact] for fact in FACTS]
    assert [(player["name"], player["mark"]) for player in again["players"]] == [("Åsa", "X"), (None, "🐱")]


def test_the_text_of_three_players_reopens_with_its_header(anyone):
    game = anyone.create(size=4, players=[{}, {}, {}], moves="a1 b1 c1")
    file = anyone.get(path(game, "record"), params={"format": "text", "header": True}).text
    assert file == "# rows=4 columns=4 win_length=4 variant=freestyle marks=X,O,A\na1 b1 c1\n"
    assert answer(upload(anyone, file), 201)["moves"] == game["moves"]


def test_a_download_is_named_for_its_players_and_its_date(anyone):
    game = anyone.create(players=[{"name": 'Åsa"; x=../%0d'}, {"mark": "❤️"}])
    download, date = anyone.get(path(game, "record")), game["created_at"][:10]
    assert f"DT[{date}]" in download.text
    assert unquote(download.headers["content-disposition"]) == (
        f"attachment; filename=\"Asa-x-0d-vs-player-{date}.sgf\"; filename*=UTF-8''Åsa-x-0d-vs-player-{date}.sgf"
    )


def test_a_file_of_several_games_is_refused_with_their_list(anyone):
    file = "(;PB[Ada]RE[B+R];B[hh])(;B[aa];W[bb])"
    assert refused(upload(anyone, file), 422, "invalid_record")["games"] == [
        {"number": 1, "players": ["Ada", None], "result": "1-0", "moves": 1},
        {"number": 2, "players": [None, None], "result": None, "moves": 2},
    ]
    assert not anyone.cookies
    assert cells(answer(upload(anyone, file, game=2), 201)) == [0, 16]


def test_the_engine_reads_the_text_board(anyone):
    game = anyone.create(players=[{}, {}], moves="a1 b1 a2 b2 a3")
    board = anyone.get(path(game, "board.txt"), params={"ply": 4})
    assert board.headers["content-type"] == "text/plain; charset=utf-8"
    assert board.text == "3 . . .\n2 X O .\n1 X O .\n  a b c\n"
    assert answer(anyone.post("/v1/engine/move", json={"board": board.text}))["cell"] == 0
    assert anyone.get(path(game, "board.txt"), headers={"If-None-Match": board.headers["etag"]}).status_code == 304
    refused(anyone.get(path(game, "board.txt"), params={"ply": 6}), 422, "invalid_request")


@pytest.mark.parametrize(
    "position",
    [
        {"board": "....... ....... ....... ....... YYY.... RRR...."},
        {"board": [[0.0] * 7] * 4 + [[2.0] * 3 + [0.0] * 4, [1.0] * 3 + [0.0] * 4], "variant": "gravity"},
        {"moves": "112233 18", "variant": "gravity"},
    ],
)
def test_the_engine_reads_connect_four_as_players_have_it(anyone, position):
    assert answer(anyone.post("/v1/engine/move", json=position))["cell"] == 38
