"""Two server processes on one database."""

from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest

from harness.client import answer, at_once, cells, keyed, path, refused
from harness.server import LAZY_COMMAND, Server

WITH_GUEST = [{}, {"kind": "guest"}]


@pytest.fixture(scope="module")
def replicas(new_database):
    """They start at the same moment, on an empty database."""
    url = new_database()
    with ExitStack() as stack:
        servers = [Server(url, command=LAZY_COMMAND, wait_for="/healthz", forked=True) for _ in range(2)]
        at_once(*(partial(stack.enter_context, server) for server in servers))
        yield servers
        assert {line["level"] for server in servers for line in server.log_lines()} == {"info"}


@pytest.fixture
def new_session(replicas, client_of):
    """Starts a session, and returns it as it reaches each of the two."""

    def clients():
        token = answer(client_of(replicas[0]).post("/v1/sessions"), 201)["token"]
        return [client_of(server, token) for server in replicas]

    return clients


@pytest.fixture
def sides(new_session):
    return new_session()


@pytest.mark.slow
def test_a_race_for_a_seat_has_one_winner(sides, replicas, client_of):
    for _ in range(10):
        game, guests = sides[0].create(players=WITH_GUEST), [client_of(server) for server in replicas]
        invite = {"invite": game["players"][1]["invite"]}
        responses = at_once(*(partial(guest.ask, game, "join", invite) for guest in guests))
        refused(max(responses, key=lambda response: response.status_code), 409, "seat_taken")
        seated = [guest.read(game)["players"][1]["yours"] for guest in guests]
        assert seated == [response.is_success for response in responses]
        assert sum(seated) == 1


@pytest.mark.slow
def test_a_race_for_a_move_has_one_winner(sides):
    for _ in range(20):
        game = sides[0].create(players=[{}, {}])
        responses = at_once(
            *(partial(side.ask, game, "moves", {"cell": cell, "mark": "X"}) for cell, side in enumerate(sides))
        )
        statuses = [response.status_code for response in responses]
        assert sorted(statuses) == [200, 409]
        assert cells(sides[1].read(game)) == [statuses.index(200)]


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_timeout_is_sent_unasked_and_happens_once(sides, replicas, client_of):
    game = sides[0].create(players=WITH_GUEST, move_seconds=1)
    with sides[0].watch(game) as here, sides[1].watch(game) as there:
        client_of(replicas[0]).join(game)
        ended = here.until(3)
        assert there.until(3) == ended
    assert (ended["end_reason"], ended["version"]) == ("timeout", 3)
    assert sides[1].read(game) == ended


@pytest.mark.slow
def test_a_crowd_that_asks_both_for_a_match_at_once_is_paired_off(new_session):
    crowd = [new_session()[number % 2] for number in range(30)]
    responses = at_once(*(partial(client.post, "/v1/matches") for client in crowd))
    assert Counter(response.status_code for response in responses) == {200: 15, 201: 15}
    assert set(Counter(response.json()["id"] for response in responses).values()) == {2}
    assert [len(client.listed(status="playing")) for client in crowd] == [1] * 30


@pytest.mark.slow
def test_a_request_sent_to_both_under_one_key_is_carried_out_once(sides):
    def to_both(address, status, key):
        responses = at_once(*(partial(side.post, address, headers=keyed(key)) for side in sides))
        assert sum("idempotent-replayed" in response.headers for response in responses) == 1
        first, second = (answer(response, status) for response in responses)
        assert first == second
        return first

    for number in range(10):
        to_both(path(to_both("/v1/games", 201, f"create {number}"), "resign"), 200, f"resign {number}")
    assert len(sides[0].listed()) == sides[1].me()["record"]["bots"]["lost"] == 10


@pytest.mark.slow
def test_games_that_end_on_both_at_once_are_all_in_the_records(sides, new_session):
    others = new_session()
    games = [others[0].join(sides[0].create(players=WITH_GUEST)) for _ in range(16)]
    at_once(*(partial([*sides, *others][number % 4].do, game, "resign") for number, game in enumerate(games)))
    assert sides[0].me()["record"]["people"] == others[0].me()["record"]["people"] == {"won": 8, "drawn": 0, "lost": 8}


def test_a_session_s_stream_hears_of_what_the_other_process_does(sides, new_session):
    (here, there), (friend, _) = sides, new_session()
    with there.watch() as events:
        assert events.until_ready() == []
        game = friend.create(players=[{}, here.as_guest()])
        assert events.next()["data"] == here.read(game)
        here.ask(game, "leave")
        assert events.next() == {"event": "deleted", "data": {"id": game["id"]}}
        assert here.create()["id"] == events.next()["data"]["id"]
