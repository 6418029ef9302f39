import csv
import io
from functools import partial

import pytest

from harness.client import answer, at_once, eventually, keyed, path, refused
from harness.databases import contents


class Event:
    """A tournament, with a client for its organiser and for each entrant."""

    def __init__(self, organiser, somebody, names, **terms):
        self.organiser, self._somebody, self.clients = organiser, somebody, {}
        terms = {"name": "Cup", "system": "swiss", "rounds": 2, "games_per_pairing": 1} | terms
        self.created = answer(organiser.post("/v1/tournaments", json=terms), 201)
        self.path = f"/v1/tournaments/{self.created['id']}"
        for name in names:
            answer(self.enter(name))

    def enter(self, name):
        client = self.clients[name] = self._somebody()
        return client.post(f"{self.path}/entrants", json={"invite": self.created["invite"], "name": name})

    def start_round(self, **options):
        return self.organiser.post(f"{self.path}/rounds", **options)

    def withdraw(self, name, by=None):
        return (by or self.clients[name]).delete(f"{self.path}/entrants/{self.clients[name].me()['id']}")

    def read(self):
        return answer(self.organiser.get(self.path))

    def table(self, *columns):
        return [(row["name"], *(row[column] for column in columns)) for row in self.read()["standings"]]

    def open_games(self):
        return [game for pairing in self.read()["pairings"] for game in pairing["games"] if game["scores"] is None]

    def players_of(self, game):
        return [player["name"] for player in self.organiser.read(game)["players"]]

    def play_open_games(self):
        """Whoever comes later in the alphabet resigns."""
        for game in self.open_games():
            players = [self.clients[name] for name in sorted(self.players_of(game))]
            for client in players:
                client.do(game, "join")
            players[1].do(game, "resign")

    def play_out(self):
        while self.read()["status"] != "finished":
            self.play_open_games()


@pytest.fixture
def event(ada, somebody):
    return partial(Event, ada, somebody)


def test_a_swiss_of_five_runs_itself(event, you):
    cup = event("ABCDE", rounds=3)
    assert (cup.created["status"], cup.created["round"]) == ("open", 0)
    answer(cup.start_round())
    cup.play_out()
    final = answer(you.get(cup.path))
    assert (final["status"], final["round"], final["invite"]) == ("finished", 3, None)
    assert len({frozenset((each["first"], each["second"])) for each in final["pairings"]}) == 9
    assert cup.table("rank", "played", "points")[0] == ("A", 1, 3, 3)
    assert sum(row["points"] for row in final["standings"]) == 9
    refused(cup.start_round(), 409, "tournament_closed")
    refused(cup.enter("F"), 409, "tournament_closed")


def test_a_round_robin_has_two_games_a_pairing_one_after_the_other(event):
    cup = event("ABC", system="round_robin", rounds=None, games_per_pairing=None, game={"size": 4, "rated": True})
    pairing = answer(cup.start_round())["pairings"][0]
    (game,) = map(cup.organiser.read, cup.open_games())
    assert (game["tournament_id"], game["rows"], game["rated"]) == (cup.created["id"], 4, True)
    assert (game["allow_hints"], game["allow_undo"], game["join_seconds"]) == (False, False, 120)
    assert [player["session_id"] for player in game["players"]] == [pairing["first"], pairing["second"]]
    refused(cup.enter("D"), 409, "tournament_closed")
    refused(cup.organiser.delete(path(game)), 409, "game_shared")
    cup.play_open_games()
    (second,) = map(cup.organiser.read, cup.open_games())
    assert [player["session_id"] for player in second["players"]] == [pairing["second"], pairing["first"]]
    cup.play_out()
    assert cup.table("played", "points") == [("A", 4, 4), ("B", 4, 2), ("C", 4, 0)]


def test_the_next_round_comes_with_nobody_reading_the_tournament(event):
    cup = event("ABCD")
    cup.start_round()
    cup.play_open_games()
    eventually(lambda: len(cup.clients["A"].listed()) == 2)


def test_a_paused_tournament_waits_and_takes_late_entries_from_its_next_round(event):
    cup = event("A", rounds=3, auto_advance=False)
    refused(cup.start_round(), 409, "too_few_entrants")
    cup.enter("B"), cup.start_round(), cup.enter("C")
    refused(cup.start_round(), 409, "round_not_over")
    cup.play_open_games()
    assert (cup.read()["round"], cup.clients["C"].listed()) == (1, [])
    assert answer(cup.organiser.patch(cup.path, json={"auto_advance": True}))["auto_advance"]
    eventually(cup.clients["C"].listed)


def test_a_swiss_plays_all_its_rounds_while_two_entrants_remain(event):
    cup = event("AB", rounds=5)
    cup.start_round(), cup.play_open_games(), cup.play_open_games(), cup.read(), cup.withdraw("B")
    assert (cup.read()["status"], cup.read()["round"]) == ("finished", 3)


def test_of_many_requests_one_starts_the_round_and_its_retry_starts_no_other(event):
    cup = event("ABCD", auto_advance=False)
    replies = at_once(*[partial(cup.start_round, headers=keyed(str(key))) for key in range(6)])
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert len(cup.organiser.listed()) == 2
    cup.play_open_games()
    key = next(reply.request.headers["idempotency-key"] for reply in replies if reply.is_success)
    assert answer(cup.start_round(headers=keyed(key)))["round"] == 1


def test_not_joining_declining_and_withdrawing_are_losses_and_a_void_game_is_nothing(event, run_out):
    cup = event("ABCDEFGHIJ", rounds=1)
    cup.start_round()
    neither, declined, both_declined, withdrawn, void = cup.open_games()
    c, d, e, f, g, h = (name for game in (declined, both_declined, withdrawn) for name in cup.players_of(game))
    run_out(neither), cup.organiser.read(neither)
    cup.clients[c].ask(declined, "leave"), cup.clients[d].do(declined, "join")
    cup.clients[e].ask(both_declined, "leave"), cup.clients[f].ask(both_declined, "leave")
    assert cup.withdraw(h).status_code == 204
    cup.organiser.do(void, "ruling", {"void": True})
    final = cup.read()
    assert [each["games"][0]["scores"] for each in final["pairings"]] == [[0, 0], [0, 1], [0, 0], [1, 0], [0, 0]]
    assert [sum(row[column] for row in final["standings"]) for column in ("played", "won", "lost")] == [8, 2, 6]
    assert (final["status"], cup.organiser.read(withdrawn)["winner"]) == ("finished", "X")

    cup.organiser.do(declined, "ruling", {"draw": True, "overrule": True})
    assert set(cup.table("rank", "points")[:3]) == {(g, 1, 1), (c, 2, 0.5), (d, 2, 0.5)}


def test_one_who_withdraws_forfeits_the_whole_pairing_and_is_not_paired_again(event):
    cup = event("ABCD", games_per_pairing=2)
    cup.start_round()
    refused(cup.withdraw("A", by=cup.clients["B"]), 403, "not_the_organiser")
    cup.withdraw("A", by=cup.organiser)
    cup.play_out()
    assert ("A", 2, 0, True) in cup.table("played", "points", "withdrawn")
    assert [each["second"] is None for each in cup.read()["pairings"]] == [False, False, False, True]


def test_entering_needs_the_invite_and_a_name_of_one_s_own(event, you, stranger, bo):
    cup = event(["Bo"])
    enter = partial(you.post, f"{cup.path}/entrants")
    invite = {"invite": cup.created["invite"]}
    refused(enter(json={"invite": "é", "name": "Cy"}), 403, "invalid_invite")
    refused(enter(json=invite), 422, "invalid_request")
    refused(enter(json={**invite, "name": " ｂO "}), 409, "name_taken")
    refused(stranger.post(f"{cup.path}/entrants", json=bo.as_guest()), 403, "not_the_organiser")
    assert answer(enter(json={**invite, "name": "Cy"}))["token"]
    answer(enter(json={**invite, "name": "Cy"}))
    answer(cup.organiser.post(f"{cup.path}/entrants", json=bo.as_guest()))
    assert cup.table() == [("Bo",), ("Cy",), ("Bo 2",)]
    stranger.patch("/v1/me", json={"challenges": "nobody"})
    refused(cup.organiser.post(f"{cup.path}/entrants", json=stranger.as_guest()), 403, "blocked")


def test_withdrawing_between_rounds_leaves_a_win_by_forfeit_alone(event):
    cup = event("AB", auto_advance=False)
    cup.start_round(), cup.withdraw("B"), cup.withdraw("A")
    assert cup.table("points", "withdrawn") == [("A", 1, True), ("B", 0, True)]


def test_an_organiser_keeps_somebody_out_by_a_block(event):
    cup = event("A")
    cup.withdraw("A", by=cup.organiser)
    cup.organiser.put(f"/v1/me/blocks/{cup.clients['A'].me()['id']}")
    entry = {"invite": cup.created["invite"], "name": "A"}
    refused(cup.clients["A"].post(f"{cup.path}/entrants", json=entry), 403, "blocked")


def test_others_can_enter_a_session_in_100_unfinished_tournaments_which_use_up_no_challenges(event, ada, bo):
    cups, entry = [event("", rounds=1) for _ in range(102)], bo.as_guest()
    replies = [ada.post(f"{cup.path}/entrants", json=entry) for cup in cups[:101]]
    assert [reply.json().get("code") for reply in replies] == [None] * 100 + ["too_many_challenges"]
    for cup in cups[:100]:
        ada.post(f"{cup.path}/entrants", json=ada.as_guest()), cup.start_round()
    ada.create(players=[{}, entry])
    bo.delete(f"{cups[0].path}/entrants/{entry['session_id']}")
    answer(ada.post(f"{cups[101].path}/entrants", json=entry))


def test_no_block_holds_up_a_round(event):
    cup = event("AB")
    for client in cup.clients.values():
        client.put(f"/v1/me/blocks/{cup.organiser.me()['id']}")
    answer(cup.start_round())
    assert cup.clients["A"].me()["needs_you"] == 1


def test_a_round_robin_is_full_at_64(event):
    cup = event(map(str, range(64)), system="round_robin", rounds=None)
    refused(cup.enter("late"), 409, "tournament_closed")


def test_a_large_swiss_is_paired_in_a_process_of_its_own(event):
    cup = event(map(str, range(65)))
    assert [len(each["games"]) for each in answer(cup.start_round())["pairings"]] == [1] * 32 + [0]


def test_lists_etags_and_deletion(event, stranger):
    running, unstarted = event("AB"), event("A")
    running.start_round()
    page = answer(running.organiser.get("/v1/tournaments?limit=1"))
    rest = answer(running.organiser.get("/v1/tournaments", params={"cursor": page["next_cursor"]}))
    assert [each["status"] for each in page["tournaments"] + rest["tournaments"]] == ["open", "running"]
    assert len(answer(running.clients["A"].get("/v1/tournaments"))["tournaments"]) == 1

    seen = {"If-None-Match": stranger.get(running.path).headers["etag"]}
    assert stranger.get(running.path, headers=seen).status_code == 304
    running.play_open_games()
    assert stranger.get(running.path, headers=seen).status_code == 200

    refused(running.organiser.delete(running.path), 409, "tournament_closed")
    refused(stranger.delete(unstarted.path), 403, "not_the_organiser")
    assert unstarted.organiser.delete(unstarted.path).status_code == 204
    refused(stranger.get(unstarted.path), 404, "tournament_not_found")


def test_names_stay_text_in_the_csv(event, you):
    cup = event(["=1+1", '猫, "the cat"'])
    rows = list(csv.DictReader(io.StringIO(you.get(f"{cup.path}/standings.csv").content.decode("utf-8-sig"))))
    assert list(rows[0])[:3] == ["rank", "session_id", "name"]
    assert [(row["rank"], row["name"]) for row in rows] == [("1", "'=1+1"), ("1", '猫, "the cat"')]


@pytest.mark.parametrize(
    ("name", "written"),
    [("x;=1+1;", "x;'=1+1;"), (";;@a,-1", ";;'@a,'-1"), ('a; "＝1"', 'a; "\'＝1"'), ("Jo-Ann; Bo+", "Jo-Ann; Bo+")],
)
def test_no_formula_begins_after_a_separator_in_the_csv(event, you, name, written):
    (row,) = csv.DictReader(io.StringIO(you.get(f"{event([name]).path}/standings.csv").content.decode("utf-8-sig")))
    assert row["name"] == written


def test_a_tournament_outlives_an_erased_entrant_and_an_erased_organiser(event, server, you):
    cup = event(["A", "B", "C", "Dmitri"], auto_advance=False)
    cup.start_round()
    erased = [cup.organiser.me()["id"], cup.clients["Dmitri"].me()["id"]]
    cup.clients["Dmitri"].delete("/v1/me"), cup.organiser.delete("/v1/me")
    cup.organiser = you
    cup.play_out()
    assert cup.table("points", "withdrawn")[-1] == (None, 0, True)
    stored = str(contents(server.database_url))
    assert [trace for trace in (*erased, "Dmitri") if trace in stored] == []


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"name": " "}, "name"),
        ({"rounds": None}, "rounds"),
        ({"rounds": 21}, "rounds"),
        ({"system": "round_robin"}, "rounds"),
        ({"games_per_pairing": 3}, "games_per_pairing"),
        ({"game": {"win_length": 4}}, "win length"),
        ({"game": {"game_id": "a"}}, "game_id"),
    ],
)
def test_bad_terms_are_named_and_store_nothing(anyone, terms, field):
    reply = anyone.post("/v1/tournaments", json={"name": "Cup", "system": "swiss", "rounds": 3} | terms)
    assert field in refused(reply, 422, "invalid_request")["detail"]
    refused(anyone.get("/v1/me"), 401, "session_required")
