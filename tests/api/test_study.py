"""Notes on games, and a collection of them: imported whole, searched and downloaded."""

import json
from functools import partial

import pytest

from harness.client import answer, at_once, cells, keyed, path, refused
from harness.databases import query
from tictactoe.rules.variants import VARIANTS

STUDY = "(;DT[2019-05-04]EV[City Open]KM[0]PB[Ada]PW[Bo]RE[B+R]C[Final];B[hh](;W[ig]C[Solid])(;W[aa];B[bb])(;W[hh]))"
STUDY_LINES = [
    {"moves": [], "comment": "Final"},
    {"moves": [112, 98], "comment": "Solid"},
    {"moves": [112, 0, 16], "comment": None},
]
LINES = [{"moves": [4, 1], "comment": "Loses ]\\ 😀"}, {"moves": [0], "comment": None}]


def upload(client, file, headers=None, **query):
    return client.post("/v1/games/import", content=file, params=query, headers=headers)


def upload_all(client, file, headers=None, **query):
    return answer(upload(client, file, headers, all=True, **query), 201)


def put(client, game, lines, etag=None):
    return client.put(path(game, "notes"), json={"lines": lines}, headers={"If-Match": etag} if etag else {})


def lines_of(client, game):
    return client.read(game, "notes")["lines"]


def collection(count):
    return "".join(f"(;PB[Player {number}];B[hh]C[{number}])\n" for number in range(count))


def test_notes_are_their_writer_s_own_on_any_game(ada, bo, you):
    game = ada.create()
    assert answer(put(bo, game, LINES)) == {"lines": LINES}
    assert (lines_of(bo, game), lines_of(ada, game), lines_of(you, game)) == (LINES, [], [])
    assert "Loses" in bo.get(path(game, "record")).text
    assert "Loses" not in ada.get(path(game, "record")).text
    assert (ada.read(game)["version"], bo.listed()) == (game["version"], [])
    refused(put(you, game, LINES), 401, "session_required")
    refused(put(bo, {"id": "A" * 22}, LINES), 404, "game_not_found")


def test_notes_are_replaced_only_by_one_who_has_seen_them(ada):
    game = ada.create()
    none = ada.get(path(game, "notes")).headers["etag"]
    first = put(ada, game, LINES, none).headers["etag"]
    for etag in (None, none):
        refused(stale := put(ada, game, [], etag), 412, "version_mismatch")
        assert stale.headers["etag"] == first
    assert ada.get(path(game, "notes"), headers={"If-None-Match": first}).status_code == 304
    racing = at_once(*(partial(put, ada, game, [{"moves": [cell]}], first) for cell in range(4)))
    assert sorted(each.status_code for each in racing) == [200, 412, 412, 412]
    assert lines_of(ada, game) == next(each.json()["lines"] for each in racing if each.is_success)
    answer(put(ada, game, [], "*"))
    assert put(ada, game, LINES).headers["etag"] not in (none, first)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ({"moves": [4, 4]}, "invalid_position", "lines[2].moves[1]"),
        ({"moves": [9]}, "invalid_position", "off the board"),
        ({"moves": [-1]}, "invalid_position", "off the board"),
        ({"moves": [0, 3, 1, 4, 2, 5]}, "invalid_position", "game is over"),
        ({"moves": [], "comment": "\0"}, "invalid_request", "U+0000"),
        ({"moves": [], "comment": "x" * 20_001}, "invalid_request", "at most 20000"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_stored(ada, line, code, words):
    game = ada.create()
    assert words in refused(put(ada, game, [*LINES, line]), 422, code)["detail"]
    assert lines_of(ada, game) == []


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"lines": [{"moves": ["b2"]}] * 1000}, "'lines[0].moves[0]' must be an integer, not the string 'b2'."),
        ({"lines": [dict.fromkeys(map(str, range(1000)))]}, "'lines[0]' cannot have 1,000 fields."),
        (dict.fromkeys(map(str, range(1000))), "The body cannot have 1,000 fields: the fields are lines."),
    ],
)
def test_of_notes_that_are_full_of_faults_only_the_first_is_named(ada, body, detail):
    assert refused(ada.put(path(ada.create(), "notes"), json=body), 422, "invalid_request")["detail"] == detail


def test_notes_may_be_a_mebibyte(ada):
    game, lines = ada.create(size=15), [{"moves": [cell], "comment": "x" * 5000} for cell in range(225)]
    refused(put(ada, game, lines), 413, "body_too_large")
    answer(put(ada, game, lines[:200]))
    again = answer(upload(ada, ada.get(path(game, "record")).content), 201)
    assert (lines_of(ada, again), again["dropped"]) == (lines[:200], [])


def test_a_record_s_etag_covers_the_notes(ada):
    game = ada.create()
    seen = {"If-None-Match": ada.get(path(game, "record")).headers["etag"]}
    assert ada.get(path(game, "record"), headers=seen).status_code == 304
    answer(put(ada, game, LINES))
    assert ada.get(path(game, "record"), headers=seen).status_code == 200


def test_an_export_has_all_notes_and_erasure_leaves_none(ada, bo, server):
    own, other, plain = bo.create(), ada.create(), bo.create()
    for game in (own, other):
        answer(put(bo, game, LINES))
    exported = {
        game["id"]: game["notes"]["lines"] for game in map(json.loads, bo.get("/v1/me/export").text.splitlines()[1:])
    }
    assert exported == {own["id"]: LINES, other["id"]: LINES, plain["id"]: []}
    session = bo.me()["id"]
    assert bo.delete("/v1/me").status_code == 204
    assert not query(server.database_url, f"SELECT 1 FROM notes WHERE session_id = '{session}'")


def test_a_study_comes_back_whole(ada, bo):
    game = answer(upload(ada, STUDY, tag="club"), 201)
    facts = ("played_on", "event", "winner", "tag", "dropped")
    assert [game[fact] for fact in facts] == ["2019-05-04", "City Open", "X", "club", ["KM", "variation"]]
    assert lines_of(ada, game) == STUDY_LINES
    for wanted in ("sgf", "psq", "text"):
        file = ada.get(path(game, "record"), params={"format": wanted, "header": True})
        again = answer(upload(bo, file.content), 201)
        assert [again[fact] for fact in facts] == ["2019-05-04", "City Open", "X", None, []]
        assert lines_of(bo, again) == (STUDY_LINES if wanted == "sgf" else [])
        assert "Ada-vs-Bo-2019-05-04" in file.headers["content-disposition"]
    assert ada.do(game, "rematch", status=201)["played_on"] is None


def test_the_day_of_an_import_is_no_day_of_play(ada):
    assert "DT[" not in ada.get(path(answer(upload(ada, "h8"), 201), "record")).text


def test_the_made_up_order_of_a_position_is_not_reviewed(ada):
    game = answer(upload(ada, "(;SZ[3]AW[aa][ba]AB[cc][ac]PL[W];W[bb])"), 201)
    review = ada.read(game, "review")
    assert (game["setup_moves"], game["players"][0]["mark"]) == (4, "O")
    assert [move["judgement"] for move in review["moves"]] == [None] * 4 + ["missed_win"]
    assert "too long" not in review["summary"]
    ada.do(game, "undo", {"to": 2})
    assert ada.play(game, 5, 7)["setup_moves"] == 2


def test_a_collection_adds_only_what_is_new_and_readable(you, bo):
    first = upload_all(you, f"{STUDY}(;B[zz]){STUDY}(;B[hh])", tag="club")
    assert (len(first["imported"]), first["dropped"], bool(first["token"])) == (2, ["KM", "variation"], True)
    assert [(each["number"], each["duplicate_of"]) for each in first["skipped"]] == [
        (2, None),
        (3, first["imported"][0]),
    ]
    assert "off the 15×15 board" in first["skipped"][0]["detail"]
    assert you.listed(tag="club") == first["imported"][::-1]
    assert lines_of(you, {"id": first["imported"][0]}) == STUDY_LINES

    answer(upload(you, "(;B[aa])"), 201)
    changes = [("2019-05-04", "2019-05-05"), ("Ada", "Eve"), ("B+R", "W+R"), ("KM[0]", "SZ[13]"), ("W[ig]", "W[ih]")]
    others = "".join(STUDY.replace(*change) for change in changes)
    second = upload_all(you, f"(;B[aa]){STUDY.replace('Final', '')}{others}")
    assert ([each["number"] for each in second["skipped"]], len(second["imported"])) == ([1, 2], 5)
    assert len(upload_all(bo, STUDY)["imported"]) == 1
    you.delete(f"/v1/games/{first['imported'][0]}")
    assert len(upload_all(you, STUDY)["imported"]) == 1
    refused(upload(you, STUDY, all=True, game=1), 422, "invalid_request")


def test_two_imports_at_once_add_each_game_once(ada):
    one, other = at_once(*[partial(upload_all, ada, collection(250))] * 2)
    assert len({*one["imported"], *other["imported"]}) == len(one["imported"] + other["imported"]) == 250
    assert ada.get("/v1/me/records").text.count("(;FF[4]") == 250


def test_a_collection_sent_again_under_its_key_gets_the_same_answer_and_changes_nothing(ada):
    file = collection(3) + collection(1)
    first, again = (upload(ada, file, keyed("k"), all=True) for _ in range(2))
    assert (answer(again, 201), again.headers["idempotent-replayed"]) == (answer(first, 201), "true")
    ada.delete(f"/v1/games/{first.json()['imported'][1]}")
    assert len(upload_all(ada, file, keyed("k"))["imported"]) == len(ada.listed()) == 2
    refused(upload(ada, collection(2), keyed("k"), all=True), 422, "idempotency_key_reused")


def test_games_are_found_by_variant_player_and_day(ada):
    file = "(;DT[1969-12-31]PB[ÉMILE Straße])(;DT[2020-02-29]PB[a]PW[100%_b]RU[Renju])(;PW[Дмитрий]RE[B+R])"
    old, leap, undated = upload_all(ada, file, tag="t")["imported"]
    own = ada.create(variant="gravity")
    today = own["created_at"][:10]
    for wanted, found in [
        ({"player": "émile STRASSE"}, [old]),
        ({"player": "ДМИТ", "status": "finished"}, [undated]),
        ({"player": "%_"}, [leap]),
        ({"player": "a 1"}, []),
        ({"player": "ada"}, [own["id"]]),
        ({"variant": "Renju", "tag": "t"}, [leap]),
        ({"since": "2020-02-29", "until": "2020-02-29"}, [leap]),
        ({"until": "2020-02-28"}, [old]),
        ({"since": "2021-01-01", "until": today, "needs_you": False}, [own["id"], undated]),
    ]:
        assert ada.listed(**wanted) == found, wanted
        assert ada.get("/v1/me/records", params=wanted).text.count("(;FF[4]") == len(found)
    for wrong in ({"since": "4.5.2019"}, {"until": "5"}, {"variant": "go"}, {"player": "a\0"}):
        refused(ada.get("/v1/games", params=wrong), 422, "invalid_request")


def test_a_search_follows_who_joins_and_what_they_are_called(ada, bo):
    game = bo.join(ada.create(players=[{}, {"kind": "guest"}]))
    assert ada.listed(player="bo") == [game["id"]]
    answer(bo.patch("/v1/me", json={"name": "Cy"}))
    assert (ada.listed(player="bo"), ada.listed(player="cy")) == ([], [game["id"]])


def test_the_download_of_a_collection_opens_again_as_the_same_games(ada, bo, you):
    games = [ada.create(variant=variant, players=[{"name": "Zoë"}, {}]) for variant in VARIANTS]
    games.append(ada.create(size=5, players=[{"mark": "🐱"}, {}, {"name": "C"}]))
    for game in games:
        for _ in range(3):
            game |= ada.play(game, game["legal_cells"][1])
        answer(put(ada, game, [{"moves": [*cells(game), game["legal_cells"][0]], "comment": game["variant"]}]))
    games[-1] |= ada.do(games[-1], "resign")
    report = upload_all(bo, ada.get("/v1/me/records").content)
    assert (report["skipped"], report["dropped"]) == ([], [])
    facts = ("variant", "rows", "win_length", "board", "moves", "message")
    for game, game_id in zip(games, report["imported"][::-1], strict=True):
        again = bo.read({"id": game_id})
        assert [again[fact] for fact in facts] == [game[fact] for fact in facts]
        assert (again["played_on"], lines_of(bo, again)) == (game["created_at"][:10], lines_of(ada, game))
    assert upload_all(bo, bo.get("/v1/me/records").content)["imported"] == []
    refused(you.get("/v1/me/records"), 401, "session_required")
