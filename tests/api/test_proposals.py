from functools import partial

import pytest

from harness.client import answer, at_once, cells, path, refused


@pytest.fixture
def proposed(you, friend, shared):
    friend.play(you.play(shared, 0), 1)
    return you.do(shared, "undo", status=202)


def proposal_path(game):
    return path(game, f"proposals/{game['proposal']['id']}")


def test_an_undo_and_a_redo_wait_for_consent(you, friend, proposed):
    assert proposed["proposal"] | {"id": None} == {
        "id": None,
        "action": "undo",
        "by": "X",
        "waiting_for": ["O"],
        "to": 0,
    }
    assert (cells(proposed), proposed["can_undo"]) == ([0, 1], False)
    undone = friend.accept(proposed)
    assert (cells(undone), undone["proposal"]) == ([], None)
    assert cells(you.accept(friend.do(undone, "redo", status=202))) == [0]


def test_accepting_your_own_changes_nothing(you, proposed):
    assert you.accept(proposed) == proposed


def test_one_is_open_at_a_time(friend, proposed):
    refused(friend.ask(proposed, "undo"), 409, "proposal_open")


def test_what_cannot_be_done_is_not_proposed(you, friend, shared):
    refused(friend.ask(you.play(shared, 0), "undo"), 409, "nothing_to_undo")


def test_either_side_can_drop_it_and_a_stranger_cannot(you, friend, stranger, proposed):
    refused(stranger.delete(proposal_path(proposed)), 403, "not_a_player")
    assert answer(friend.delete(proposal_path(proposed)))["proposal"] is None
    withdrawn = answer(you.delete(proposal_path(you.do(proposed, "undo", status=202))))
    assert (withdrawn["proposal"], cells(withdrawn)) == (None, [0, 1])


@pytest.mark.parametrize(("action", "body"), [("moves", {"cell": 8}), ("resign", None)])
def test_a_move_or_a_forfeit_drops_it(you, proposed, action, body):
    assert you.do(proposed, action, body)["proposal"] is None


def test_a_consent_counts_only_for_the_proposal_that_it_names(you, friend, proposed):
    you.delete(proposal_path(proposed))
    another = you.do(proposed, "undo", status=202)
    refused(friend.post(f"{proposal_path(proposed)}/accept"), 409, "no_proposal")
    refused(friend.delete(proposal_path(proposed)), 409, "no_proposal")
    assert you.read(proposed) == another


def test_it_needs_every_other_session(you, friend, stranger):
    game = you.create(size=5, players=[{}, {"kind": "guest"}, {"difficulty": "easy"}, {"kind": "guest"}])
    friend.join(game, 1)
    stranger.join(game, 3)
    proposed = you.do(you.play(game, 0), "undo", status=202)
    half = friend.accept(proposed)
    assert (half["proposal"]["waiting_for"], cells(half)) == (["B"], [0])
    assert friend.accept(proposed) == half
    assert cells(stranger.accept(proposed)) == []


def test_an_accepted_rematch_has_everyone_seated(you, friend, shared):
    proposed = you.do(you.do(shared, "resign"), "rematch", status=202)
    old = friend.accept(proposed)
    rematch = friend.play({"id": old["rematch_id"]}, 4)
    assert old["id"] == shared["id"]
    assert [(player["mark"], player["yours"]) for player in rematch["players"]] == [("O", True), ("X", False)]
    assert friend.get("/v1/games").json()["games"][0]["id"] == rematch["id"]


def test_two_who_ask_for_a_rematch_at_once_get_one(you, friend, shared):
    you.do(shared, "resign")
    responses = at_once(lambda: you.ask(shared, "rematch"), lambda: friend.ask(shared, "rematch"))
    by_status = {response.status_code: response.json() for response in responses}
    assert by_status.keys() == {201, 202}
    assert you.read(shared)["rematch_id"] == by_status[201]["id"]


def test_a_proposal_at_the_same_moment_does_not_keep_a_move_out(you, friend):
    for _ in range(10):
        game = friend.join(you.create(players=[{}, {"kind": "guest"}], moves=[0, 1]))
        _, moved = at_once(partial(friend.ask, game, "undo"), partial(you.play, game, 2))
        assert cells(moved) == [0, 1, 2]


def test_a_timeout_or_a_ruling_drops_it(ada, bo, stranger, run_out):
    def with_a_proposal():
        game = stranger.create(players=[ada.as_guest(), bo.as_guest()], move_seconds=600)
        ada.do(game, "join")
        return ada.do(ada.play(bo.do(game, "join"), 4), "undo", status=202)

    late, ruled = with_a_proposal(), with_a_proposal()
    run_out(late)
    stranger.do(ruled, "ruling", {"draw": True})
    assert [(game["status"], game["proposal"]) for game in map(ada.read, (late, ruled))] == [("finished", None)] * 2
