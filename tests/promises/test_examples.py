"""The programs in examples/, run as the manual says."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.client import PATIENCE_SECONDS, answer, cells, eventually
from harness.server import environment

EXAMPLES = Path(__file__).parents[2] / "examples"
# Long enough for a bot on a busy machine. The round robin's test waits for this four times.
SECONDS = 3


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


def test_the_bot_gets_through_swap2(plain_server, start, person):
    bot, (you, _) = id_of(start("bot.py", plain_server, "Ada")), person(plain_server)
    game = your_turn(you, you.create(size=15, opening="swap2", players=[{"session_id": bot}, {}]))
    game = you.do(game, "opening", {"choice": "add_two"})
    game = your_turn(you, you.play(game, *game["legal_cells"][:2]))
    assert (game["status"], game["opening_stage"]) == ("playing", None)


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


def test_the_bot_enters_a_tournament_by_its_link_or_says_why_not(plain_server, start, person):
    organiser, _ = person(plain_server)
    cup = answer(organiser.post("/v1/tournaments", json={"name": "Cup", "system": "round_robin"}), 201)
    route, link = f"/v1/tournaments/{cup['id']}", f"{plain_server.url}/?tournament={cup['id']}#invite={cup['invite']}"
    for name in ("Ada", "Bo"):
        start("bot.py", plain_server, name, "--tournament", link)
    eventually(lambda: len(answer(organiser.get(route))["standings"]) == 2)
    namesake = start("bot.py", plain_server, "ada", "--tournament", link)
    assert "already" in namesake.communicate(timeout=PATIENCE_SECONDS)[1]
    organiser.post(f"{route}/rounds")
    eventually(lambda: [row["played"] for row in answer(organiser.get(route))["standings"]] == [2, 2])


def test_the_bot_says_when_its_move_is_refused(plain_server, start, person, tmp_path):
    stubborn = tmp_path / "stubborn.py"
    stubborn.write_text((EXAMPLES / "bot.py").read_text().replace('random.choice(game["legal_cells"])', "4"))
    bot, (you, _) = start(stubborn, plain_server, "Ada"), person(plain_server)
    game = you.play(your_turn(you, challenge(you, id_of(bot))), 4)
    assert f"Refused in game {game['id']}: Cell 4" in bot.stderr.readline()


@pytest.mark.slow
def test_a_round_robin_gives_one_game_at_a_time_and_ends_though_one_never_comes(plain_server, start, person):
    bots = [id_of(bot) for bot in [start("bot.py", plain_server, name) for name in ("Ada", "Bo")]]
    absent, absent_id = person(plain_server, "Absent")
    organiser = start("round_robin.py", plain_server, absent_id, *bots, "--join-seconds", SECONDS)
    most_at_once = 0
    while organiser.poll() is None:
        most_at_once = max(most_at_once, absent.me()["needs_you"])
        time.sleep(0.1)

    printed, complaints = organiser.communicate()
    assert (organiser.returncode, complaints, most_at_once) == (0, "", 1)
    heading, first, second, last = [line.split("\t") for line in printed.splitlines()]
    assert heading == ["played", "won", "drawn", "lost", "points", "name"]
    assert last == ["4", "0", "0", "4", "0", "Absent"]
    assert {first[-1], second[-1]} == {"Ada", "Bo"}
    assert float(first[4]) + float(second[4]) == 6


def test_a_round_robin_names_a_session_that_does_not_exist(plain_server, start, person):
    organiser = start("round_robin.py", plain_server, person(plain_server)[1], "nobody")
    assert "nobody" in organiser.communicate(timeout=PATIENCE_SECONDS)[1]
    assert organiser.returncode == 1
