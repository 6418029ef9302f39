"""Headers, queries and numbers, as proxies and libraries really send them."""

import pytest

from harness.client import answer, path, refused


@pytest.mark.parametrize(
    "tag", ['"1-gzip"', 'W/"1-br"', '"1-zstd"', '"1"-gzip', '"1--gzip"', '"1-gzip-br"', '"7", "1"']
)
def test_a_tag_that_a_proxy_has_marked_still_names_its_version(anyone, tag):
    game = anyone.create()
    assert anyone.get(path(game), headers={"If-None-Match": tag}).status_code == 304
    assert anyone.ask(game, "moves", {"cell": 4}, headers={"If-Match": tag}).status_code == 200
    assert anyone.get(path(game), headers={"If-None-Match": tag}).status_code == 200
    refused(anyone.ask(game, "undo", headers={"If-Match": tag}), 412, "version_mismatch")


@pytest.mark.parametrize("tag", ['"1-2"', '"1-other"', '"-gzip"', '"1'])
def test_a_tag_that_is_not_ours_matches_nothing(anyone, tag):
    refused(anyone.ask(anyone.create(), "moves", {"cell": 4}, headers={"If-Match": tag}), 412, "version_mismatch")


def test_a_blank_header_counts_as_absent(anyone):
    blank = dict.fromkeys(["If-None-Match", "If-Match", "Authorization", "Content-Encoding", "Origin"], "")
    game = anyone.create()
    assert answer(anyone.get(path(game), headers=blank))["version"] == 1
    assert answer(anyone.ask(game, "moves", {"cell": 4}, headers=blank))["version"] == 2


@pytest.mark.parametrize("tags", [['"1"', '"9"'], ['"9"', '"1"'], ['"1"', ""]])
def test_every_line_of_a_repeated_header_counts(anyone, tags):
    game = anyone.create()
    assert anyone.get(path(game), headers=[("If-None-Match", tag) for tag in tags]).status_code == 304
    assert anyone.ask(game, "moves", {"cell": 4}, headers=[("If-Match", tag) for tag in tags]).status_code == 200


def test_a_blank_line_does_not_lift_a_condition(anyone):
    response = anyone.ask(anyone.create(), "moves", {"cell": 4}, headers=[("If-Match", '"9"'), ("If-Match", "")])
    refused(response, 412, "version_mismatch")


def test_two_tokens_are_refused_and_a_proxy_s_own_line_is_passed_over(plain_server, client_of):
    mine, other = (client_of(plain_server).create()["token"] for _ in range(2))

    def list_games(*lines):
        return client_of(plain_server).get("/v1/games", headers=[("Authorization", line) for line in lines])

    assert "Authorization" in refused(list_games(f"Bearer {mine}", f"Bearer {other}"), 422, "invalid_request")["detail"]
    assert len(answer(list_games(f"Bearer {mine}", f"Bearer {mine}", "Basic YTpi"))["games"]) == 1


def test_a_query_parameter_with_two_values_is_refused_by_name(anyone):
    problem = refused(anyone.get("/v1/games?limit=1&limit=2"), 422, "invalid_request")
    assert problem["errors"][0]["field"] == "limit"
    assert anyone.get("/v1/games?limit=1&limit=1&limit=&_=a&_=b").status_code == 200


@pytest.mark.parametrize(
    ("value", "complaint"),
    [("101", "at most 100, not 101"), ("-1", "at least 1, not -1"), ("x", "an integer, not 'x'")],
)
def test_a_number_in_a_query_is_not_called_a_string(anyone, value, complaint):
    problem = refused(anyone.get("/v1/games", params={"limit": value}), 422, "invalid_request")
    assert problem["detail"] == f"'limit' must be {complaint}."


def test_a_whole_number_may_be_written_with_a_fraction_or_an_exponent(anyone):
    body = b'{"size": 4.0, "think_ms": 1E1, "moves": [0.0, {"row": 1.0, "column": 10e-1}], "players": [{}, {}]}'
    game = answer(anyone.post("/v1/games", content=body, headers={"Content-Type": "application/json"}), 201)
    assert [move["cell"] for move in anyone.play(game, 2.0)["moves"]] == [0, 5, 2]
    assert "not 3.5" in refused(anyone.ask(game, "moves", {"cell": 3.5}), 422, "invalid_request")["detail"]
    refused(anyone.ask(game, "moves", {"cell": 1e300}), 422, "off_board")


def test_a_page_of_another_origin_may_use_every_method_and_header(plain_server, client_of):
    page, origin = client_of(plain_server), {"Origin": "https://example.org"}
    asked = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "idempotency-key,x-engine-key"}
    allowed = page.options("/v1/me", headers=origin | asked).headers
    assert "PATCH" in allowed["access-control-allow-methods"]
    assert allowed["access-control-allow-headers"] == "idempotency-key,x-engine-key"
    exposed = page.get("/v1/games", headers=origin).headers["access-control-expose-headers"].split(", ")
    assert {"Content-Disposition", "ETag", "Idempotent-Replayed"} <= set(exposed)
