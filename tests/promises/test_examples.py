"""The programs in examples/, run as the manual says."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.client import PATIENCE_SECONDS, answer, cells, eventually
from harness.server import environment

EXAMPLES = Path(__file__).parents[2] / "examples"
# Long enough for a bot on a busy machine. The round robin's test waits for this once.
SECONDS = 8


@contextmanager
def running(program, server, *arguments, cwd):
    command = [sys.executable, EXAMPLES / program, "--server", server.url, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=cwd, env=environment(no_proxy="*"), **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def start(keep, tmp_path):
    return lambda *arguments: keep(running(*arguments, cwd=tmp_path))


@pytest.fixture
def person(client_of):
    def sign_in(server, name=None):
        session = answer(client_of(server).post("/v1/sessions", json={"name": name}), 201)
        return client_of(server, session["token"]), session["id"]

    return sign_in


def id_of(bot):
    session = bot.stdout.readline().strip()
    assert session, bot.stderr.read()
    return session


def challenge(you, session):
    return you.create(players=[{}, {"session_id": session}])


def once(you, game, holds):
    """The game, as soon as that holds for it."""
    return eventually(lambda: holds(now := you.read(game)) and now)


def your_turn(you, game):
    return once(you, game, lambda now: now["needs_you"] or now["status"] == "finished")


@pytest.mark.slow
def test_the_bot_plays_on_after_the_server_is_killed(serve, sqlite_url, start, person):
    server = serve(sqlite_url)
    bot, (you, _) = id_of(start("bot.py", server, "Ada")), person(server)
    game = your_turn(you, challenge(you, bot))
    assert game["players"][1]["name"] == "Ada"
    you.play(game, 4)
    server.kill()
    server.start()
    second = challenge(you, bot)
    while (game := your_turn(you, game))["legal_cells"]:
        you.play(game, game["legal_cells"][0])
    assert game["end_reason"] in ("line", "draw")
    assert your_turn(you, second)["status"] == "playing"


def test_the_bot_is_the_same_player_after_its_own_restart(plain_server, start, person):
    first = start("bot.py", plain_server, "Ada")
    bot, (you, _) = id_of(first), person(plain_server)
    game = your_turn(you, challenge(you, bot))
    first.kill()
    first.wait()
    you.play(game, 4)
    assert id_of(start("bot.py", plain_server, "Ada")) == bot
    assert len(cells(your_turn(you, game))) == 2


def test_the_bot_declines_an_undo_and_accepts_a_rematch(plain_server, start, person):
    bot, (you, _) = id_of(start("bot.py", plain_server, "Ada")), person(plain_server)
    game = your_turn(you, you.play(your_turn(you, challenge(you, bot)), 4))
    you.do(game, "undo", status=202)
    assert cells(once(you, game, lambda now: not now["proposal"])) == cells(game)
    you.do(game, "resign")
    you.do(game, "rematch", status=202)
    rematch = {"id": once(you, game, lambda now: now["rematch_id"])["rematch_id"]}
    assert len(cells(your_turn(you, rematch))) == 1


def test_the_bot_says_so_if_its_token_is_unknown(plain_server, start, tmp_path):
    (tmp_path / "Ada.token").write_text("from another server\n")
    bot = start("bot.py", plain_server, "Ada")
    assert "does not know the token in Ada.token" in bot.communicate(timeout=PATIENCE_SECONDS)[1]
    assert bot.returncode == 1


@pytest.mark.slow
def test_a_round_robin_ends_though_one_never_comes_and_one_stops(plain_server, start, person):
    bots = [id_of(bot) for bot in [start("bot.py", plain_server, name) for name in ("Ada", "Bo")]]
    (_, absent), (quitter, quitter_id) = person(plain_server, "Absent"), person(plain_server, "Quitter")
    times = ("--seconds", SECONDS, "--join-seconds", SECONDS)
    organiser = start("round_robin.py", plain_server, absent, quitter_id, *bots, *times)

    games = eventually(lambda: len(listed := answer(quitter.get("/v1/games"))["games"]) == 6 and listed)
    joined = [quitter.do(game, "join") for game in games]
    begun = [game for game in joined if absent not in [player["session_id"] for player in game["players"]]]
    for game in begun:
        quitter.play(game, your_turn(quitter, game)["legal_cells"][0])

    printed, complaints = organiser.communicate(timeout=SECONDS + PATIENCE_SECONDS)
    assert (organiser.returncode, complaints) == (0, "")
    heading, first, second, *rest = [line.split("\t") for line in printed.splitlines()]
    assert heading == ["played", "won", "drawn", "lost", "points", "name"]
    assert rest == [["6", "2", "0", "4", "2", "Quitter"], ["6", "0", "0", "6", "0", "Absent"]]
    assert {first[-1], second[-1]} == {"Ada", "Bo"}
    assert float(first[4]) + float(second[4]) == 10
    endings = [(game["end_reason"], game["end_detail"]) for game in map(quitter.read, begun)]
    assert endings == [("timeout", None)] * 4


def test_a_round_robin_names_a_session_that_does_not_exist(plain_server, start, person):
    organiser = start("round_robin.py", plain_server, person(plain_server)[1], "nobody")
    assert "nobody" in organiser.communicate(timeout=PATIENCE_SECONDS)[1]
    assert organiser.returncode == 1
