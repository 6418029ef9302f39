import pytest

from harness.client import answer, path, refused


def page(client, **query):
    return answer(client.get("/v1/games", params=query))


def ids(games):
    return [game["id"] for game in games]


def test_pages_hold_every_game_once_and_the_last_created_first(you, stranger):
    games = [you.create() for _ in range(23)]
    you.do(games[10], "resign")
    stranger.create()
    first = page(you)
    you.create()
    you.delete(path(first["games"][-1]))
    second = page(you, cursor=first["next_cursor"])
    assert (len(first["games"]), second["next_cursor"]) == (20, None)
    assert ids(first["games"] + second["games"]) == ids(reversed(games))


def test_a_listed_game_has_a_count_in_place_of_its_board(you):
    game = you.play(you.create(), 4)
    of_the_board = {"board", "moves", "legal_cells", "forbidden_cells", "forbidden_reasons"}
    of_the_board |= {"small_boards", "sends_to", "vanishes_next"}
    summary = {field: game[field] for field in game.keys() - of_the_board}
    assert page(you, limit=1) == {"games": [summary | {"move_count": 2}], "next_cursor": None}


def test_the_status_filter_follows_each_change_for_each_member(you, friend):
    def listed(client):
        return [status for status in ("waiting", "playing", "finished") if page(client, status=status)["games"]]

    game = you.create(players=[{}, {"kind": "guest"}])
    assert (listed(you), listed(friend)) == (["waiting"], [])
    friend.join(game)
    assert listed(you) == listed(friend) == ["playing"]
    friend.do(game, "resign")
    assert listed(you) == listed(friend) == ["finished"]


def test_without_a_session_the_list_is_empty(you):
    assert page(you) == {"games": [], "next_cursor": None}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("limit", value) for value in (0, 101, "ten", "9" * 5000)],
        *[("cursor", value) for value in ("x", "\0", "_" * 11, "é" * 11, "A" * 5000)],
        ("status", "won"),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_bad_query_is_refused_by_name(anyone, field, value):
    problem = refused(anyone.get("/v1/games", params={field: value}), 422, "invalid_request")
    assert problem["errors"][0]["field"] == field
