"""A session's say over whom it meets, and over its own data."""

import json
import uuid
from functools import partial

import pytest

from harness.client import answer, at_once, eventually, path, refused
from harness.databases import contents, query
from harness.server import command_after, command_with

GUEST = {"kind": "guest"}


def block(client, other):
    assert client.put(f"/v1/me/blocks/{other.me()['id']}").status_code == 204


def challenge(client, seat, **setup):
    return client.post("/v1/games", json={"players": [{}, seat], **setup})


def erase(client):
    assert client.delete("/v1/me").status_code == 204


def test_a_block_refuses_challenges_and_clears_those_that_wait(ada, bo, stranger):
    waiting, other = answer(challenge(bo, ada.as_guest()), 201), answer(challenge(stranger, ada.as_guest()), 201)
    block(ada, bo), block(ada, bo)
    assert answer(ada.get("/v1/me/blocks")) == {"blocks": [{"session_id": bo.me()["id"], "name": "Bo"}]}
    assert ada.listed() == [other["id"]]
    assert bo.read(waiting)["players"][1]["invite"]
    refused(challenge(bo, ada.as_guest()), 403, "blocked")
    answer(challenge(ada, bo.as_guest()), 201)
    assert ada.delete(f"/v1/me/blocks/{bo.me()['id']}").status_code == 204
    answer(challenge(bo, ada.as_guest()), 201)


def test_only_another_session_can_be_blocked(ada):
    refused(ada.put(f"/v1/me/blocks/{ada.me()['id']}"), 422, "invalid_request")
    for unknown in ("0" * 32, "nobody", "%00"):
        refused(ada.put(f"/v1/me/blocks/{unknown}"), 404, "not_found")
        assert ada.delete(f"/v1/me/blocks/{unknown}").status_code == 204


@pytest.mark.parametrize("blocker_waits", [True, False])
def test_the_two_are_never_matched_and_each_can_meet_a_third(ada, bo, somebody, blocker_waits):
    block(*(ada, bo) if blocker_waits else (bo, ada))
    terms = {"pool": uuid.uuid4().hex}
    waiting = [answer(client.post("/v1/matches", json=terms), 201)["id"] for client in (ada, bo)]
    assert answer(bo.post("/v1/matches", json=terms))["status"] == "waiting"
    assert [answer(somebody().post("/v1/matches", json=terms))["id"] for _ in waiting] == waiting


def test_a_blocked_session_cannot_ask_for_anything_in_a_finished_game(ada, bo):
    game = ada.play(bo.join(ada.create(players=[{}, GUEST], moves=[0, 3, 1, 4])), 2)
    bo.do(game, "rematch", status=202)
    block(ada, bo)
    assert ada.me()["needs_you"] == 0
    for action in ("rematch", "undo"):
        refused(bo.ask(game, action), 403, "blocked")


def test_a_blocked_session_plays_on_in_a_running_game_but_cannot_ask_for_an_undo(ada, bo):
    game = bo.join(ada.create(players=[{}, GUEST], moves=[0, 3, 1]))
    block(ada, bo)
    refused(bo.ask(game, "undo"), 403, "blocked")
    assert bo.do(bo.play(game, 2), "draw", status=202)["draw_offer"]["by"] == "O"


def test_a_session_can_take_challenges_from_nobody(ada, bo):
    assert ada.me()["challenges"] == "anyone"
    changed = answer(ada.patch("/v1/me", json={"challenges": "nobody"}))
    assert (changed["challenges"], changed["name"]) == ("nobody", "Ada")
    refused(challenge(bo, ada.as_guest()), 403, "blocked")
    assert ada.join(bo.create(players=[{}, GUEST]))["status"] == "playing"
    refused(ada.patch("/v1/me", json={"challenges": "friends"}), 422, "invalid_request")


def test_the_cap_on_challenges_holds_for_new_sessions_that_race_in_two_processes(serve, client_of, database_url):
    capped = partial(serve, database_url, command=command_with("service.play.challenges.MOST_FROM_ALL", 5))
    servers = [capped(), capped()]
    victim = client_of(servers[0])
    victim.create(players=[{}, {}])
    replies = at_once(*[partial(challenge, client_of(server), victim.as_guest()) for server in servers * 8])
    assert sorted(reply.json().get("code", "") for reply in replies) == [""] * 5 + ["too_many_challenges"] * 11
    assert victim.me()["needs_you"] == 5


def test_a_challenge_that_runs_out_leaves_the_list_unless_an_organiser_scores_it(ada, bo, you, run_out):
    personal = answer(challenge(bo, ada.as_guest(), join_seconds=600), 201)
    organised = you.create(players=[ada.as_guest(), bo.as_guest()], join_seconds=600)
    run_out(personal), run_out(organised)
    assert bo.read(personal)["end_detail"] == bo.read(organised)["end_detail"] == "no_show"
    assert ada.listed() == [organised["id"]]


def test_a_rival_cannot_choose_one_s_name_but_an_organiser_can(ada, bo, you):
    rude = bo.create(players=[{}, {**ada.as_guest(), "name": "LOSER"}])
    organised = you.create(players=[GUEST, {**ada.as_guest(), "name": "Table 1"}])
    names = [ada.do(game, "join", {"name": "Ada"})["players"][1]["name"] for game in (rude, organised)]
    assert names == ["Ada", "Table 1"]


def test_the_101st_token_revokes_the_oldest_but_the_first(ada, somebody):
    linked = [somebody(link=answer(ada.post("/v1/me/links"), 201)["link"]) for _ in range(100)]
    assert len(answer(ada.get("/v1/me/tokens"))["tokens"]) == 100
    assert [client.get("/v1/me").status_code for client in (ada, linked[0], linked[1])] == [200, 401, 200]


def test_the_export_has_the_session_and_each_game_once_even_one_that_it_left(ada, bo):
    left = ada.do(ada.join(bo.create(players=[{}, GUEST])), "resign")
    ada.ask(left, "leave")
    games = [left, ada.play(ada.create(), 4), bo.create(players=[{}, ada.as_guest()])]
    download = ada.get("/v1/me/export")
    me, *exported = map(json.loads, download.text.splitlines())
    assert me == ada.me()
    assert sorted(exported, key=str) == sorted((ada.read(game) | {"notes": {"lines": []}} for game in games), key=str)
    assert download.headers["content-disposition"].startswith("attachment")


def test_erasure_leaves_no_trace_and_the_others_keep_their_games(somebody, bo, you, server):
    name = f"Eve {uuid.uuid4().hex}"
    eve = somebody(name)
    session, alone, own_waiting = eve.me()["id"], eve.create(), eve.create(players=[{}, GUEST])
    running = bo.join(eve.create(players=[{}, GUEST], tag=name))
    left = bo.do(eve.join(bo.create(players=[{}, GUEST])), "resign")
    eve.ask(left, "leave")
    challenged, joined = (
        bo.create(players=[{}, eve.as_guest()]),
        eve.join(bo.create(size=5, players=[{}, GUEST, GUEST])),
    )
    organised = you.create(players=[eve.as_guest(), bo.as_guest()], tag="cup")
    eve.do(organised, "join"), bo.do(organised, "join")
    organising = bo.do(eve.create(players=[GUEST, bo.as_guest()]), "join")
    block(eve, you), block(bo, eve)

    erase(eve)
    refused(eve.get("/v1/me"), 401, "invalid_token")
    stored = str([contents(server.database_url), query(server.database_url, "SELECT news FROM notices")])
    assert (session in stored, name in stored) == (False, False)
    for game in (alone, own_waiting):
        refused(bo.get(path(game)), 404, "game_not_found")
    for game, seat, status in (running, 0, "finished"), (left, 1, "finished"), (joined, 1, "waiting"):
        now = bo.read(game)
        assert (now["status"], now["players"][seat]["name"], now["players"][seat]["session_id"]) == (status, None, None)
    assert bo.read(challenged)["players"][1]["invite"]
    assert bo.read(organising)["status"] == "waiting"
    assert bo.me()["record"]["people"] == {"won": 2, "drawn": 0, "lost": 1}
    winner, loser = answer(you.get("/v1/standings?tag=cup"))["standings"]
    assert (winner["name"], loser["name"], loser["lost"]) == ("Bo", None, 1)
    assert loser["session_id"] not in (None, session)
    refused(bo.ask(running, "rematch"), 409, "game_over")

    erase(bo)
    refused(you.get(path(running)), 404, "game_not_found")


@pytest.mark.parametrize("failure", ["Busy", "StorageUnavailable"])
def test_an_erasure_that_has_revoked_the_token_succeeds_whatever_comes_next(serve, sqlite_url, client_of, failure):
    fails_twice = f"""
from service.game.errors import {failure}
from service.storage import tournaments
failures, real = [{failure}("Not now.")] * 2, tournaments.of_session
async def of_session(*arguments):
    if failures:
        raise failures.pop()
    return await real(*arguments)
tournaments.of_session = of_session"""
    server = serve(sqlite_url, command=command_after(fails_twice))
    you = client_of(server)
    you.create(players=[{}, {}])
    erase(you)
    eventually(lambda: not query(sqlite_url, "SELECT id FROM sessions"))
    assert "Traceback" not in server.log


def test_an_erasure_that_a_crash_cut_short_is_finished_by_any_server(ada, bo, server):
    game = bo.join(ada.create(players=[{}, GUEST]))
    query(server.database_url, f"UPDATE sessions SET alias = 'gone{'0' * 28}' WHERE id = '{ada.me()['id']}'")
    eventually(lambda: bo.read(game)["players"][0]["session_id"] is None)
    assert bo.read(game)["winner"] == "O"
