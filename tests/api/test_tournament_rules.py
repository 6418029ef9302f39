"""What an arbiter would ask of a tournament: absentees, leavers, bots, a set start, openings and an early finish."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from harness.client import answer, cells, eventually, keyed, refused
from harness.databases import query
from tests.api.test_tournaments import Event

ROUND_ROBIN = {"system": "round_robin", "rounds": None}


@pytest.fixture
def event(ada, somebody):
    return partial(Event, ada, somebody)


def from_now(**span):
    return (datetime.now(UTC) + timedelta(**span)).isoformat()


def stay_away(cup, name, run_out):
    """The others play their games, and this one's opponent waits in vain."""
    (game,) = (game for game in cup.open_games() if name in cup.players_of(game))
    (other,) = set(cup.players_of(game)) - {name}
    cup.clients[other].do(game, "join")
    run_out(game), cup.organiser.read(game)
    return game


def enter_bot(cup, **entry):
    return answer(cup.organiser.post(f"{cup.path}/entrants", json=entry))


def test_whoever_misses_a_whole_pairing_is_paused_until_they_enter_again(event, run_out):
    cup = event("ABCD", rounds=3, games_per_pairing=2, auto_advance=False)
    cup.start_round(), stay_away(cup, "A", run_out)
    assert ("A", False) in cup.table("paused")
    stay_away(cup, "A", run_out), cup.play_open_games(), cup.play_open_games()
    assert [name for name, paused in cup.table("paused") if paused] == ["A"]

    cup.start_round()
    assert "A" not in [name for game in cup.open_games() for name in cup.players_of(game)]
    answer(cup.clients["A"].post(f"{cup.path}/entrants", json={}))
    cup.play_open_games(), cup.play_open_games(), cup.start_round()
    assert "A" in [name for game in cup.open_games() for name in cup.players_of(game)]
    assert ("A", 0, False) in cup.table("points", "paused")


def test_overruling_an_absence_ends_the_pause(event, run_out):
    cup = event("ABC", auto_advance=False)
    cup.start_round()
    cup.organiser.do(stay_away(cup, "A", run_out), "ruling", {"draw": True, "overrule": True})
    assert ("A", False) in cup.table("paused")


def test_a_swiss_waits_for_the_paused_if_it_needs_them_but_not_for_ever(event, run_out, server):
    cup = event("AB", rounds=3)
    cup.start_round(), stay_away(cup, "A", run_out)
    assert (cup.read()["status"], cup.read()["round"]) == ("running", 1)
    refused(cup.start_round(), 409, "too_few_entrants")
    answer(cup.clients["A"].post(f"{cup.path}/entrants"))
    stay_away(cup, "A", run_out)
    long_ago = "UPDATE tournaments SET updated_at = 1, due_at = 1, version = version + 1"
    query(server.database_url, f"{long_ago} WHERE id = '{cup.created['id']}'")
    assert (cup.read()["status"], cup.read()["round"]) == ("finished", 2)


def test_an_early_leaver_of_a_round_robin_is_struck(event):
    cup = event("ABCW", **ROUND_ROBIN)
    cup.start_round(), cup.play_open_games(), cup.withdraw("W")
    cup.play_out()
    assert cup.table("played", "points", "struck") == [
        ("A", 2, 2, False),
        ("B", 2, 1, False),
        ("C", 2, 0, False),
        ("W", 0, 0, True),
    ]


def test_a_late_leaver_of_a_round_robin_forfeits_the_rest(event):
    cup = event("ABCD", auto_advance=False, **ROUND_ROBIN)
    for _ in range(2):
        cup.start_round(), cup.play_open_games()
    cup.withdraw("A"), cup.start_round(), cup.play_out()
    assert ("A", 3, 2, False) in cup.table("played", "points", "struck")
    assert sum(points for _, points in cup.table("points")) == 6


def test_entering_again_mends_a_name(event, stranger):
    cup = event(["Adaa", "Bo"])
    enter = partial(cup.clients["Adaa"].post, f"{cup.path}/entrants")
    refused(enter(json={"name": "BO"}), 409, "name_taken")
    answer(enter(json={"name": "Ada"})), answer(enter(json={"invite": cup.created["invite"]}))
    assert cup.table() == [("Ada",), ("Bo",)]
    assert (
        "invite"
        in refused(stranger.post(f"{cup.path}/entrants", json={"name": "Cy"}), 422, "invalid_request")["detail"]
    )


def test_a_name_that_came_from_the_session_follows_it_and_one_typed_for_the_event_stays(event, bo):
    cup = event(["Typed"])
    answer(cup.organiser.post(f"{cup.path}/entrants", json=bo.as_guest()))
    cup.start_round()
    cup.clients["Typed"].patch("/v1/me", json={"name": "Other"}), bo.patch("/v1/me", json={"name": None})
    (game,) = cup.open_games()
    eventually(lambda: (cup.table(), cup.players_of(game)) == ([("Typed",), (None,)], ["Typed", None]))


def test_bots_play_each_other_with_nobody_asking_and_are_never_rated(event):
    cup = event("", games_per_pairing=2, game={"rated": True, "move_seconds": 1}, **ROUND_ROBIN)
    enter_bot(cup, level=10), enter_bot(cup, level=10), enter_bot(cup, level=1, name="Tiny")
    cup.start_round()
    eventually(lambda: answer(cup.organiser.get("/v1/tournaments"))["tournaments"][0]["status"] == "finished")
    table = cup.table("level", "played", "lost")
    assert [row[1:] for row in table[:2]] == [(10, 4, 0), (10, 4, 0)]
    assert (len({row[0] for row in table}), table[2][:3]) == (3, ("Tiny", 1, 4))
    games = answer(cup.organiser.get("/v1/games"))["games"]
    assert {(game["rated"], game["end_reason"] in ("line", "draw")) for game in games} == {(False, True)}
    assert cup.organiser.do(games[0], "rematch", status=201)["tournament_id"] is None


def test_a_bot_opens_once_its_opponent_has_joined_and_only_the_person_runs_out_of_time(event, ada, run_out):
    cup = event("", rounds=1, games_per_pairing=2, game={"move_seconds": 30, "rated": True})
    enter_bot(cup, level=3), ada.post(f"{cup.path}/entrants", json=ada.as_guest())
    cup.start_round()
    (game,) = cup.open_games()
    assert ada.listed(needs_you=True) == [game["id"]]
    joined = ada.do(game, "join")
    assert (len(joined["moves"]), joined["needs_you"], joined["rated"], joined["clock"]) == (1, True, False, None)
    run_out(game), ada.read(game)
    (second,) = cup.open_games()
    bot = cup.read()["standings"][0]["session_id"]
    assert ada.delete(f"{cup.path}/entrants/{bot}").status_code == 204
    assert (ada.read(second)["winner"], cup.read()["status"]) == ("X", "finished")
    assert [points for _, points in cup.table("points")] == [1, 1]


def test_only_the_organiser_enters_a_bot_and_with_the_engine_s_key(serve, client_of, event, stranger):
    refused(stranger.post(f"{event('').path}/entrants", json={"level": 1}), 403, "not_the_organiser")
    you = client_of(serve("sqlite://", TICTACTOE_ENGINE_KEY="the key of the engine"))
    cup = Event(you, None, "")
    refused(you.post(f"{cup.path}/entrants", json={"level": 1}), 403, "engine_locked")
    answer(you.post(f"{cup.path}/entrants", json={"level": 1}, headers={"X-Engine-Key": "the key of the engine"}))


def test_a_ruling_by_session_follows_the_player_through_a_swap(event):
    cup = event("AB", game={"size": 15, "opening": "swap2"})
    cup.start_round()
    (game,) = cup.open_games()
    opener, other = (cup.clients[name] for name in cup.players_of(game))
    opener.do(game, "join"), other.do(game, "join"), opener.play(game, 0, 1, 2)
    other.do(game, "opening", {"choice": "X"})
    refused(cup.organiser.ask(game, "ruling", {"forfeit_session": "nobody"}), 422, "invalid_request")
    ruled = cup.organiser.do(game, "ruling", {"forfeit_session": opener.me()["id"]})
    assert (ruled["swapped"], ruled["forfeited_by"]) == (True, "O")
    assert cup.read()["pairings"][0]["games"][0]["scores"] == [0, 1]


def test_it_starts_by_itself_at_its_time_which_can_be_changed_until_then(event):
    cup = event("AB", starts_at="2999-01-01T12:00:00+01:00")
    assert (cup.read()["status"], cup.read()["starts_at"]) == ("open", "2999-01-01T11:00:00.000Z")
    change = partial(cup.organiser.patch, cup.path)
    assert answer(change(json={"auto_advance": False}))["starts_at"]
    assert answer(change(json={"starts_at": None}))["starts_at"] is None
    refused(change(json={"starts_at": from_now(hours=-1)}), 422, "invalid_request")
    answer(change(json={"starts_at": from_now(seconds=0.5)}))
    eventually(cup.clients["A"].listed)
    refused(change(json={"starts_at": from_now(hours=1)}), 409, "tournament_closed")


def test_rounds_can_be_changed_to_no_fewer_than_have_begun(event):
    cup = event("ABCD", rounds=1, auto_advance=False)
    change = partial(cup.organiser.patch, cup.path)
    assert answer(change(json={"rounds": 3}))["rounds"] == 3
    for _ in range(2):
        cup.start_round(), cup.play_open_games()
    refused(change(json={"rounds": 1}), 422, "invalid_request")
    assert answer(change(json={"rounds": 2}))["status"] == "finished"
    refused(change(json={"rounds": 3}), 409, "tournament_closed")
    refused(cup.organiser.patch(event("", **ROUND_ROBIN).path, json={"rounds": 3}), 422, "invalid_request")


def test_rounds_use_the_openings_in_turn(event):
    cup = event("AB", rounds=3, games_per_pairing=2, openings=[[4, 0], "a1"])
    assert answer(cup.start_round())["openings"] == [[4, 0], [6]]
    cup.play_out()
    games = [game for pairing in cup.read()["pairings"] for game in pairing["games"]]
    assert [cells(cup.organiser.read(game)) for game in games] == [[4, 0], [4, 0], [6], [6], [4, 0], [4, 0]]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"openings": [[4], [0, 0]]}, "invalid_position"),
        ({"openings": [[0, 3, 1, 4, 2]]}, "invalid_position"),
        ({"openings": [[4]], "game": {"rated": True}}, "invalid_request"),
        ({"openings": [[4]], "game": {"size": 15, "opening": "swap2"}}, "invalid_request"),
        ({"starts_at": "2999-01-01T12:00:00"}, "invalid_request"),
        ({"starts_at": 4_000_000_000}, "invalid_request"),
        ({"starts_at": "9999-12-31T23:59:59-10:00"}, "invalid_request"),
    ],
)
def test_bad_openings_and_times_are_named(anyone, terms, code):
    reply = anyone.post("/v1/tournaments", json={"name": "Cup", "system": "swiss", "rounds": 3} | terms)
    assert next(iter(terms))[:-1] in refused(reply, 422, code)["detail"].lower()


def test_finishing_voids_the_unfinished_games_and_starts_no_more(event, stranger):
    cup = event("ABCD", rounds=3, games_per_pairing=2)
    cup.start_round(), cup.play_open_games()
    unfinished, finish = cup.open_games(), f"{cup.path}/finish"
    refused(stranger.post(finish), 403, "not_the_organiser")
    final = answer(cup.organiser.post(finish, headers=keyed("end")))
    assert (final["status"], final["round"]) == ("finished", 1)
    assert [[game["void"] for game in each["games"]] for each in final["pairings"]] == [[False, True]] * 2
    assert {cup.organiser.read(game)["end_reason"] for game in unfinished} == {"void"}
    assert answer(cup.organiser.post(finish, headers=keyed("end"))) == final
    refused(cup.organiser.post(finish), 409, "tournament_closed")


def test_the_document_is_compressed_on_request_and_shows_each_reader_only_their_own(event, stranger):
    cup = event("AB", game={"pool": "7b"})
    for client, seen in ((cup.organiser, (True, "7b")), (cup.clients["A"], (False, "7b")), (stranger, (False, None))):
        packed, plain = (client.get(cup.path, headers={"Accept-Encoding": each}) for each in ("br, gzip", "gzip;q=0"))
        assert [each.headers.get("content-encoding") for each in (packed, plain)] == ["gzip", None]
        assert packed.json() == plain.json()
        assert (bool(plain.json()["invite"]), plain.json()["game"]["pool"]) == seen


def test_a_server_that_has_followed_a_tournament_has_what_a_fresh_one_reads(event, server, serve, client_of, you):
    cup = event("ABCDE", rounds=4, games_per_pairing=2)
    cup.start_round()
    first, _ = cup.open_games()
    for _ in range(3):
        cup.play_open_games()
    cup.organiser.do(first, "ruling", {"void": True, "overrule": True})
    cup.clients["B"].delete("/v1/me")
    cup.play_out()
    assert answer(client_of(serve(server.database_url)).get(cup.path)) == answer(you.get(cup.path))
