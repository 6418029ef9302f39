"""Undo and redo to a chosen move, and what a game says that its reader may do."""

import random

import pytest

from harness.client import cells, path, refused

GUEST = {"kind": "guest"}
EASY = {"difficulty": "easy"}
REQUESTS = {
    "can_undo": ("undo", None),
    "can_redo": ("redo", None),
    "can_reset": ("reset", None),
    "can_abort": ("abort", None),
    "can_offer_draw": ("draw", None),
    "can_rematch": ("rematch", None),
    "can_leave": ("leave", None),
    "can_rule": ("ruling", {"draw": True, "overrule": True}),
}


def test_undo_and_redo_go_to_a_chosen_move_and_past_a_bot_s_reply(you):
    game = you.create(size=5, mark="O", **EASY)
    for _ in range(3):
        game = you.play(game, game["legal_cells"][0])
    played = cells(game)
    for action, to, left in [("undo", 3, 3), ("undo", 0, 1), ("redo", 4, 5), ("redo", 7, 7), ("undo", None, 5)]:
        assert cells(you.do(game, action, {"to": to})) == played[:left]
    for to in (4, 5, 6, 10**30):
        refused(you.ask(game, "undo", {"to": to}), 409, "nothing_to_undo")
    for to in (0, 5, 8):
        refused(you.ask(game, "redo", {"to": to}), 409, "nothing_to_redo")
    refused(you.ask(game, "undo", {"to": -1}), 422, "invalid_request")


def test_between_sessions_that_is_what_is_proposed(you, friend, shared):
    you.play(shared, 4), friend.play(shared, 0), you.play(shared, 8)
    asked = you.do(shared, "undo", {"to": 1}, 202)
    assert (asked["proposal"]["to"], cells(friend.accept(asked))) == (1, [4])
    assert cells(you.accept(friend.do(shared, "redo", {"to": 3}, 202))) == [4, 0, 8]
    assert friend.do(shared, "undo", status=202)["proposal"]["to"] == 1


def test_the_clock_runs_from_each_player_s_second_move(you):
    game = you.create(players=[{}, {}], clock={"seconds": 600})
    states = [game, you.play(game, 4), you.play(game, 0), you.do(game, "resign")]
    assert [each["clock_running"] for each in states] == [False, False, True, False]


@pytest.mark.parametrize("seats", ["own bot", "own own", "own guest", "guest guest", "guest bot"])
def test_a_game_says_which_requests_would_be_taken(you, ada, bo, seats):
    chance = random.Random(seats)
    for _ in range(4):
        players = [{"own": {}, "bot": EASY, "guest": GUEST}[kind] for kind in seats.split()]
        game = you.create(players=players, moves=chance.choice([[], [4, 0]]))
        guests = [(seat, (ada, bo)[seat]) for seat, player in enumerate(players) if player is GUEST]
        for seat, guest in guests:
            guest.join(game, seat)
        for _ in range(10):
            client = chance.choice([you, *(guest for _, guest in guests)])
            seen, flag = client.read(game), chance.choice(list(REQUESTS))
            assert client.ask(game, *REQUESTS[flag]).is_success == seen[flag], (flag, seen)
            if seen["legal_cells"]:
                client.ask(game, "moves", {"cell": chance.choice(seen["legal_cells"])})
        can_delete = you.read(game)["can_delete"]
        assert you.delete(path(game)).is_success == can_delete
