"""Two server processes on one database."""

from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.client import answer, at_once, cells, path, refused
from tests.support.server import Server

WITH_GUEST = [{}, {"kind": "guest"}]


@pytest.fixture(scope="module")
def replicas(new_database):
    """They start at the same moment, on an empty database."""
    url = new_database()
    with ExitStack() as stack:
        starts = [partial(stack.enter_context, Server(url, wait_for="/healthz")) for _ in range(2)]
        servers = at_once(*starts)
        yield servers
        assert {line["level"] for server in servers for line in server.log_lines()} == {"info"}


@pytest.fixture
def sides(replicas, client_of):
    """One session, as it reaches each of the two."""
    token = answer(client_of(replicas[0]).post("/v1/sessions"), 201)["token"]
    return [client_of(server, token) for server in replicas]


def test_a_race_for_a_seat_has_one_winner(sides, replicas, client_of):
    for _ in range(10):
        game, guests = sides[0].create(players=WITH_GUEST), [client_of(server) for server in replicas]
        invite = {"invite": game["players"][1]["invite"]}
        responses = at_once(*(partial(guest.ask, game, "join", invite) for guest in guests))
        refused(max(responses, key=lambda response: response.status_code), 409, "seat_taken")
        seated = [guest.read(game)["players"][1]["yours"] for guest in guests]
        assert seated == [response.is_success for response in responses]
        assert sum(seated) == 1


def test_a_race_for_a_move_has_one_winner(sides):
    for _ in range(20):
        game = sides[0].create(players=[{}, {}])
        responses = at_once(
            *(partial(side.ask, game, "moves", {"cell": cell, "mark": "X"}) for cell, side in enumerate(sides))
        )
        statuses = [response.status_code for response in responses]
        assert sorted(statuses) == [200, 409]
        assert cells(sides[1].read(game)) == [statuses.index(200)]


def test_a_stream_opened_during_a_move_does_not_miss_it(sides):
    def watch(game):
        with sides[1].watch(game) as events:
            return events.until(2)

    for _ in range(20):
        game = sides[0].create()
        moved, seen = at_once(partial(sides[0].play, game, 4), partial(watch, game))
        assert seen == moved


def test_an_undo_and_a_deletion_reach_watchers(sides):
    here, there = sides
    game = here.play(here.create(), 4)
    with there.watch(game) as events:
        events.next()
        assert here.do(game, "undo") == events.next()["data"]
        here.delete(path(game))
        assert events.next()["event"] == "deleted"


def test_a_timeout_is_sent_unasked_and_happens_once(sides, replicas, client_of):
    game = sides[0].create(players=WITH_GUEST, move_seconds=1)
    with sides[0].watch(game) as here, sides[1].watch(game) as there:
        client_of(replicas[0]).join(game)
        ended = here.until(3)
        assert there.until(3) == ended
    assert (ended["end_reason"], ended["version"]) == ("timeout", 3)
    assert sides[1].read(game) == ended
