import pytest

from harness.client import answer, path, refused

JSON = {"Content-Type": "application/json"}
LIMIT = 64 * 1024


def short(value):
    return repr(value)[:30]


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"{'size': 3}",
        b'{"size": 3,}',
        b'{"size": NaN}',
        b'{"size": -Infinity}',
        b'{"size": ' + b"9" * 10_000 + b"}",
        b'{"mark": "\\ud800"}',
        b'{"\\udc00": 1}',
        b'{"mark": "\xff"}',
        b'{"mark": "\0"}',
        b"[" * 30_000 + b"]" * 30_000,
        "{}".encode("utf-16"),
    ],
    ids=short,
)
def test_a_body_that_is_not_json_is_refused(anyone, body):
    refused(anyone.post("/v1/games", content=body, headers=JSON), 400, "invalid_json")


@pytest.mark.parametrize(
    "body",
    [
        b"[]",
        b'"text"',
        b'{"size": 1e999}',
        b'{"size": ' + b"9" * 4000 + b"}",
        b'{"difficulty": "' + b"x" * 60_000 + b'"}',
        b'{"' + b"x" * 60_000 + b'": 1}',
        b'{"\\u0000": 1}',
        b'{"players": ' + b"[" * 100 + b"]" * 100 + b"}",
        b"{" + b",".join(b'"%d": 0' % number for number in range(5000)) + b"}",
    ],
    ids=short,
)
def test_odd_json_gets_a_short_answer(anyone, body):
    problem = refused(anyone.post("/v1/games", content=body, headers=JSON), 422, "invalid_request")
    assert 1 <= len(problem["errors"]) <= 10


def test_a_huge_cell_is_off_the_board(anyone):
    refused(anyone.ask(anyone.create(), "moves", {"cell": 10**4000}), 422, "off_board")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_64_kib_and_no_more(anyone, chunked):
    def send(size):
        body = b"{}".ljust(size)
        return anyone.post("/v1/games", content=iter([body[:999], body[999:]]) if chunked else body, headers=JSON)

    assert send(LIMIT).status_code == 201
    refused(send(LIMIT + 1), 413, "body_too_large")


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/x-www-form-urlencoded"}])
def test_a_body_not_marked_as_json_is_told_the_header(anyone, headers):
    problem = refused(anyone.post("/v1/games", content=b"{}", headers=headers), 415, "unsupported_media_type")
    assert "Content-Type: application/json" in problem["detail"]


def test_a_byte_order_mark_and_a_charset_do_no_harm(anyone):
    headers = {"Content-Type": "Application/JSON; charset=UTF-8"}
    assert answer(anyone.post("/v1/games", content=b'\xef\xbb\xbf{"size": 4}', headers=headers), 201)["rows"] == 4


def test_a_route_without_a_body_refuses_fields_by_name(anyone):
    game = anyone.play(anyone.create(), 4)
    assert "steps" in refused(anyone.ask(game, "reset", {"steps": 2}), 422, "invalid_request")["detail"]
    assert anyone.do(game, "reset", {})["moves"] == []


@pytest.mark.parametrize("game_id", ["%00", "%ED%A0%80", "%FF", "x" * 5000, "A" * 22, "%0D%0Aheader"], ids=short)
def test_an_odd_id_finds_no_game(plain_server, client_of, game_id):
    refused(client_of(plain_server).get(f"/v1/games/{game_id}"), 404, "game_not_found")


@pytest.mark.parametrize(
    "address",
    [
        "/v2",
        "/v1/games/",
        "/%00",
        "/static",
        "/static/",
        "/static/%00",
        "/static/" + "x" * 5000,
        "/static/..%2Froutes.py",
    ],
    ids=short,
)
def test_an_unknown_address_is_a_problem_document(anyone, address):
    refused(anyone.get(address), 404, "not_found")


def test_a_wrong_method_is_told_the_right_ones(anyone):
    response = anyone.put(path(anyone.create()))
    refused(response, 405, "method_not_allowed")
    assert response.headers["allow"] == "DELETE, GET, HEAD"
    assert anyone.put("/v1/games/import").headers["allow"] == "POST"


@pytest.mark.parametrize("value", [b"\xff\xfe", b'"', b"=;=;", b"9" * 9000], ids=short)
def test_odd_headers_are_refused_or_ignored(anyone, value):
    game = anyone.create()
    refused(anyone.get(path(game), headers={"Authorization": b"Bearer " + value}), 401, "invalid_token")
    for name in ("Cookie", "If-None-Match", "Origin", "Accept", "Sec-Fetch-Site", "X-Request-ID", "X-Forwarded-For"):
        assert anyone.get(path(game), headers={name: value}).status_code == 200


@pytest.mark.parametrize(
    ("part", "body", "remedy"),
    [
        ("moves", {"row": 1, "col": 1}, "cell, row, column"),
        ("moves", None, "cell, row, column"),
        ("join", [], "invite, name"),
        ("reset", {"steps": 2}, "takes no body"),
    ],
)
def test_an_unknown_field_or_a_missing_body_is_told_the_fields(anyone, part, body, remedy):
    assert remedy in refused(anyone.ask(anyone.create(), part, body), 422, "invalid_request")["detail"]


def test_an_unknown_field_of_a_player_is_told_a_player_s_fields(anyone):
    problem = refused(anyone.post("/v1/games", json={"players": [{}, {"skill": 1}]}), 422, "invalid_request")
    assert problem["detail"] == (
        "'players[1].skill' is not a known field: "
        "the fields are kind, mark, name, difficulty, level, strategy, session_id."
    )
