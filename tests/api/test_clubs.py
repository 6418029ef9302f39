import json
from functools import partial

import pytest

from harness.client import answer, at_once, keyed, path, refused
from harness.databases import contents, query
from harness.server import run

GUEST = {"kind": "guest"}
CLOCK = {"seconds": 600}
CUP = {"name": "Cup", "system": "round_robin"}


class Club:
    def __init__(self, owner, name="Chess & Go"):
        self.owner, self.made = owner, answer(owner.post("/v1/clubs", json={"name": name}), 201)
        self.route, self.pool = f"/v1/clubs/{self.made['id']}", self.made["pool"]

    def read(self):
        return answer(self.owner.get(self.route))

    def names(self):
        return [member["name"] for member in self.read()["members"]]

    def ask_in(self, client, name=None, **options):
        return client.post(f"{self.route}/members", json={"invite": self.read()["invite"], "name": name}, **options)

    def admit(self, client, name=None):
        answer(self.ask_in(client, name))
        return client

    def remove(self, member, by=None, **query):
        return (by or self.owner).delete(f"{self.route}/members/{member.me()['id']}", params=query)

    def leaderboard(self, client=None, **query):
        return (client or self.owner).get("/v1/leaderboard", params={"pool": self.pool, **query})

    def ratings(self):
        return {player["name"]: player["rating"] for player in answer(self.leaderboard())["players"]}

    def rated(self, **setup):
        return {"rated": True, "clock": CLOCK, "pool": self.pool, **setup}

    def beat(self, winner, loser, game=None):
        game = game or loser.join(winner.create(**self.rated(players=[{}, GUEST])))
        return loser.do(loser.play(winner.play(game, 4), 0), "resign")

    def organised(self, first, second):
        game = self.owner.create(**self.rated(players=[first.as_guest(), second.as_guest()]))
        first.do(game, "join", {})
        return second.do(game, "join", {})


@pytest.fixture
def club(somebody):
    return Club(somebody("Olga"))


@pytest.fixture
def members(club, ada, bo):
    return club.admit(ada), club.admit(bo)


def outside(response):
    refused(response, 403, "not_a_member")


def test_a_club_is_its_members_and_only_its_owner_sees_the_invite(club, ada, stranger, you):
    owner = {"session_id": club.owner.me()["id"], "name": "Olga"}
    assert (club.made["name"], club.made["members"], club.made["owner_id"]) == (
        "Chess & Go",
        [owner],
        owner["session_id"],
    )
    joined = answer(club.ask_in(ada, "Countess"))
    assert (joined["invite"], joined["members"][1]["name"], joined.pop("token")) == (None, "Countess", None)
    assert [answer(ada.get(club.route))] == answer(ada.get("/v1/clubs"))["clubs"] == [joined]
    for client in (stranger, you):
        outside(client.get(club.route))
        assert answer(client.get("/v1/clubs")) == {"clubs": []}
    refused(ada.get("/v1/clubs/nothing"), 404, "club_not_found")
    refused(ada.post("/v1/clubs", json={"name": " "}), 422, "invalid_request")


def test_joining_takes_the_invite_and_a_name_that_nobody_has(club, ada, you):
    for invite in ({}, {"invite": "guessé"}):
        refused(ada.post(f"{club.route}/members", json=invite), 403, "invalid_invite")
    refused(club.ask_in(you), 422, "invalid_request")
    refused(club.ask_in(you, " ＯLGA"), 409, "name_taken")
    assert answer(club.ask_in(you, "Newcomer"))["token"]
    club.admit(club.admit(ada))
    answer(ada.patch("/v1/me", json={"name": "Olga"}))
    assert club.names() == ["Olga", "Newcomer", "Ada"]
    refused(ada.post(f"{club.route}/members", json={"name": "olga"}), 409, "name_taken")
    answer(ada.post(f"{club.route}/members", json={"name": "ADA"}))
    assert club.names() == ["Olga", "Newcomer", "ADA"]


def test_removing_one_s_name_removes_the_one_that_the_club_took_even_after_a_change(club, ada, bo):
    club.admit(ada), club.admit(bo, "Chosen")
    for member in (club.owner, ada, bo):
        for name in ("Another", None):
            answer(member.patch("/v1/me", json={"name": name}))
    assert club.names() == [None, None, "Chosen"]


def test_only_the_owner_replaces_the_invite_removes_others_and_ends_it(club, members, stranger):
    ada, bo = members
    for response in (
        ada.post(f"{club.route}/invite"),
        ada.delete(club.route),
        club.remove(bo, by=ada),
        club.remove(ada, by=ada, refund=True),
    ):
        refused(response, 403, "not_the_owner")
    refused(club.remove(club.owner), 422, "invalid_request")
    refused(club.remove(stranger), 404, "not_found")
    assert club.remove(ada, by=ada).status_code == 204
    outside(club.remove(ada, by=ada))
    assert club.read()["invite"] == club.made["invite"]
    assert club.remove(bo).status_code == 204
    refused(bo.post(f"{club.route}/members", json={"invite": club.made["invite"]}), 403, "invalid_invite")
    assert club.names() == ["Olga"]
    assert club.read()["invite"] != answer(club.owner.post(f"{club.route}/invite"))["invite"] == club.read()["invite"]


def test_a_repeat_under_one_key_changes_nothing_more(club, ada):
    for ask in (
        partial(ada.post, "/v1/clubs", json={"name": "Once"}, headers=keyed("new")),
        partial(club.ask_in, ada, headers=keyed("join")),
        partial(club.owner.post, f"{club.route}/invite", headers=keyed("invite")),
    ):
        first, second = ask(), ask()
        assert (first.json(), second.headers["idempotent-replayed"]) == (second.json(), "true")
    assert [each["name"] for each in answer(ada.get("/v1/clubs"))["clubs"]] == ["Chess & Go", "Once"]


@pytest.mark.parametrize("how", ["never joined", "has no session", "was removed", "the club has ended"])
def test_whoever_is_no_member_is_kept_out_of_the_pool(club, members, stranger, you, how):
    ada, bo = members
    open_game = ada.create(players=[{}, GUEST], pool=club.pool)
    cup = answer(ada.post("/v1/tournaments", json=CUP | {"game": {"pool": club.pool}}), 201)
    outsider = {"never joined": stranger, "has no session": you}.get(how, bo)
    if outsider is bo:
        finished = club.beat(ada, bo)
        proposed = ada.do(club.beat(ada, bo), "rematch", status=202)
        assert (club.remove(bo) if how == "was removed" else club.owner.delete(club.route)).status_code == 204
        outside(bo.ask(finished, "rematch"))
        outside(ada.ask(finished, "rematch"))
        outside(bo.ask(proposed, f"proposals/{proposed['proposal']['id']}/accept"))
        outside(ada.post(f"/v1/tournaments/{cup['id']}/entrants", json={"session_id": bo.me()["id"]}))
    outside(outsider.post("/v1/games", json={"pool": club.pool}))
    outside(outsider.ask(open_game, "join", {"invite": open_game["players"][1]["invite"]}))
    outside(outsider.post("/v1/matches", json={"pool": club.pool}))
    outside(outsider.get("/v1/matches", params={"pool": club.pool}))
    outside(outsider.post("/v1/tournaments", json=CUP | {"game": {"pool": club.pool}}))
    outside(outsider.post(f"/v1/tournaments/{cup['id']}/entrants", json={"invite": cup["invite"], "name": "Me"}))
    outside(club.leaderboard(outsider))


def test_a_pool_that_only_looks_like_a_club_s_stays_open(stranger):
    for pool in ("club:chess", f"club:{'A' * 22}"):
        assert stranger.create(pool=pool)["pool"] == pool


def test_only_the_owner_organises_rated_games(club, members):
    ada, _ = members
    for route, body in [
        ("/v1/games", club.rated(players=[GUEST, GUEST])),
        ("/v1/tournaments", CUP | {"game": club.rated()}),
    ]:
        refused(ada.post(route, json=body), 403, "not_the_owner")
        answer(club.owner.post(route, json=body), 201)
    ada.create(players=[GUEST, GUEST], pool=club.pool)


def test_members_find_and_enter_the_club_s_tournaments(club, members, stranger):
    ada, bo = members
    made = [
        answer(each.post("/v1/tournaments", json=CUP | {"game": {"pool": club.pool}}), 201)
        for each in (ada, club.owner)
    ]
    ada.post("/v1/tournaments", json=CUP)
    first = answer(bo.get(f"{club.route}/tournaments", params={"limit": 1}))
    second = answer(bo.get(f"{club.route}/tournaments", params={"cursor": first["next_cursor"]}))
    listed = first["tournaments"] + second["tournaments"]
    assert ([each["id"] for each in listed], second["next_cursor"]) == ([made[1]["id"], made[0]["id"]], None)
    answer(bo.post(f"/v1/tournaments/{listed[0]['id']}/entrants", json={"invite": listed[0]["invite"]}))
    outside(stranger.get(f"{club.route}/tournaments"))


def entered_cup(club, members, *, started):
    cup = answer(club.owner.post("/v1/tournaments", json=CUP | {"game": {"pool": club.pool}}), 201)
    route = f"/v1/tournaments/{cup['id']}"
    for member in members:
        answer(member.post(f"{route}/entrants", json={"invite": cup["invite"]}))
    if started:
        answer(club.owner.post(f"{route}/rounds"))
    return route


def test_a_leaver_is_withdrawn_from_the_club_s_tournaments(club, members):
    ada, bo = members
    coming, running = (entered_cup(club, members, started=started) for started in (False, True))
    club.remove(bo)
    assert [row["name"] for row in answer(ada.get(coming))["standings"]] == ["Ada"]
    assert {row["name"]: row["withdrawn"] for row in answer(ada.get(running))["standings"]} == {
        "Ada": False,
        "Bo": True,
    }
    assert (ada.me()["needs_you"], bo.me()["needs_you"]) == (0, 0)
    outside(bo.post(f"{running}/entrants", json={}))


@pytest.mark.parametrize("by_erasure", [False, True])
def test_a_club_s_end_finishes_its_tournaments_and_nobody_loses_by_it(club, members, by_erasure):
    running = entered_cup(club, members, started=True)
    assert club.owner.delete("/v1/me" if by_erasure else club.route).status_code == 204
    cup = answer(members[0].get(running))
    assert (cup["status"], [row["lost"] for row in cup["standings"]]) == ("finished", [0, 0])
    assert [member.me()["needs_you"] for member in members] == [0, 0]


def test_the_leaderboard_has_the_members_under_their_names_in_the_club(club, ada, bo):
    club.beat(club.admit(ada, "Countess"), club.admit(bo))
    answer(bo.patch("/v1/me", json={"name": "Countess"}))
    assert club.ratings() == {"Countess": 1662, "Bo": 1338}
    assert answer(club.leaderboard(bo, limit=1))["you"].items() >= {"rank": 2, "name": "Bo"}.items()
    club.remove(ada)
    assert club.ratings() == {"Bo": 1338}
    assert answer(club.leaderboard(bo))["you"]["rank"] == 1


def test_a_leaver_s_waiting_games_go_and_a_running_one_is_played_out(club, members):
    ada, bo = members
    running = bo.join(ada.create(**club.rated(players=[{}, GUEST])))
    seek, elsewhere = (
        answer(ada.post("/v1/matches", json=club.rated()), 201),
        ada.create(players=[{}, GUEST], tag=club.pool),
    )
    half_full = ada.join(bo.create(players=[{}, GUEST, GUEST], size=5, pool=club.pool))
    club.remove(ada, by=ada)
    refused(bo.get(path(seek)), 404, "game_not_found")
    assert (bo.read(half_full)["players"][1]["session_id"], ada.read(elsewhere)["status"]) == (None, "waiting")
    answer(bo.post("/v1/matches", json=club.rated()), 201)
    assert club.beat(ada, bo, running)["winner"] == "X"


def test_a_refund_gives_back_once_what_was_lost_to_that_member_even_after_they_left(club, members, somebody):
    ada, bo = members
    cheat = club.admit(somebody("Cheat"))
    lost = [club.beat(cheat, victim)["players"][1]["rating"]["change"] for victim in (ada, ada, bo)]
    club.beat(bo, cheat)
    club.beat(bo, ada)
    before = club.ratings()
    club.remove(cheat, by=cheat)
    removals = [*at_once(*[partial(club.remove, cheat, refund=True)] * 3), club.remove(cheat, refund=True)]
    assert [each.status_code for each in removals] == [204] * 4
    assert club.ratings() == {"Ada": before["Ada"] - lost[0] - lost[1], "Bo": before["Bo"] - lost[2]}


@pytest.mark.parametrize("order", [1, -1])
def test_a_refund_and_a_ruling_do_not_both_give_the_points_back(club, members, order):
    ada, bo = members
    club.beat(bo, club.owner)
    start = club.ratings()["Bo"]
    game = club.beat(ada, bo, club.organised(ada, bo))
    steps = [
        partial(club.remove, ada, refund=True),
        partial(club.owner.do, game, "ruling", {"void": True, "overrule": True}),
    ]
    for step in steps[::order]:
        step()
        assert club.ratings()["Bo"] == start


def test_an_export_has_one_s_clubs_and_erasure_leaves_no_trace_in_them(club, members, server):
    ada, bo = members
    club.admit(ada, "Erased Member")
    own = {"id": club.made["id"], "name": "Chess & Go", "pool": club.pool, "your_name": "Erased Member"}
    assert json.loads(ada.get("/v1/me/export").text.splitlines()[0])["clubs"] == [own]
    assert ada.delete("/v1/me").status_code == 204
    assert club.names() == ["Olga", "Bo"]
    owner_id = club.owner.me()["id"]
    assert club.owner.delete("/v1/me").status_code == 204
    refused(bo.get(club.route), 404, "club_not_found")
    outside(club.leaderboard(bo))
    assert bo.me()["clubs"] == []
    assert [
        trace
        for trace in (owner_id, club.made["invite"], "Erased Member")
        if trace in str(contents(server.database_url))
    ] == []


def test_across_replicas_one_of_many_gets_a_name_or_the_last_place(serve, client_of, database_url):
    servers = [serve(database_url) for _ in range(2)]
    club = Club(client_of(servers[0]))

    def rush(names):
        bodies = [{"invite": club.made["invite"], "name": name} for name in names]
        calls = [
            partial(client_of(servers[n % 2]).post, f"{club.route}/members", json=body) for n, body in enumerate(bodies)
        ]
        return sorted(response.status_code for response in at_once(*calls))

    assert rush(["Ada", "ADA", "ada", "aDA"]) == [200, 409, 409, 409]
    ids = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 997) SELECT"
    query(database_url, f"INSERT INTO sessions (id, created_at) {ids} 's' || i, 0 FROM n")
    query(database_url, f"INSERT INTO club_members {ids} '{club.made['id']}', 's' || i, 'n' || i, 1, 0 FROM n")
    assert rush("ABCD") == [200, 422, 422, 422]
    assert run("prune", "--older-than-days", 0, TICTACTOE_DATABASE_URL=database_url).stdout.endswith(" 0 sessions.\n")
    assert len(club.names()) == 1000


def test_a_session_is_in_at_most_fifty_clubs(anyone, checked_client, plain_server):
    for _ in range(50):
        Club(anyone)
    refused(anyone.post("/v1/clubs", json={"name": "More"}), 422, "invalid_request")
    refused(Club(checked_client(plain_server)).ask_in(anyone, "Me"), 422, "invalid_request")
