"""Nothing in a query is passed over in silence."""

from harness.client import answer, refused


def test_every_route_refuses_a_parameter_that_it_does_not_know(anyone, api_routes):
    for method, route in api_routes:
        response = anyone.request(method, route, params={"poool": "x"})
        assert refused(response, 422, "invalid_request")["errors"][0]["field"] == "poool", route


def test_the_refusal_says_what_would_do(anyone):
    problem = refused(anyone.post("/v1/games?difficulty=easy&size=4"), 422, "invalid_request")
    assert problem["detail"] == "'difficulty' is not a query parameter here: it belongs in the JSON body."
    assert ", pool," in refused(anyone.get("/v1/leaderboard?poool="), 422, "invalid_request")["detail"]
    assert anyone.listed() == []


def test_a_name_that_begins_with_an_underscore_is_ignored(anyone):
    assert answer(anyone.get("/v1/games?_=1&_=2&_t=3"))["games"] == []
    assert anyone.get("/healthz?from=monitor").is_success
