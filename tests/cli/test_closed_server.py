import re

import pytest

from harness.client import answer
from harness.server import failure_of, run
from tests.cli.test_mcp import started


@pytest.fixture
def server(serve, sqlite_url):
    return serve(sqlite_url, TICTACTOE_ACCESS="members", TICTACTOE_JOIN_CODE="open sesame")


def test_the_terminal_game_needs_the_join_code_once(server):
    def play(*flags):
        return run("play", "--url", server.url, *flags, stdin="1 1\n1 2\n2 1\n")

    assert "is for its members: give --join-code or --recovery" in failure_of(play())
    assert "not this server's join code" in failure_of(play("--join-code", "guess"))
    assert play("--join-code", "open sesame").stdout.endswith("O wins\n")
    assert play().stdout.endswith("O wins\n")
    assert run("puzzle", "--url", server.url).returncode == 0
    assert "--url" in failure_of(run("play", "--join-code", "open sesame"))


def test_a_recovery_code_plays_as_its_session_and_adds_one_device(server, client_of):
    you = client_of(
        server, answer(client_of(server).post("/v1/sessions", json={"join_code": "open sesame"}), 201)["token"]
    )
    code = answer(you.post("/v1/me/recovery"), 201)["recovery"]
    printed = "".join(run("play", "--url", server.url, "--recovery", code).stdout for _ in range(2))
    assert you.listed() == re.findall(r"\?game=(\S+)", printed)[::-1] != []
    assert [token["label"] for token in answer(you.get("/v1/me/tokens"))["tokens"]] == [None, "tictactoe play"]


@pytest.mark.slow
def test_a_model_is_told_what_its_user_must_do_and_then_keeps_its_seats(server, tmp_path):
    (folder := tmp_path / "mcp").mkdir()
    with started(folder, "--url", server.url) as agent:
        assert "--join-code" in agent.refusal("new_game", game="tictactoe")
    with started(folder, "--url", server.url, "--join-code", "open sesame") as agent:
        game_id = agent.call("new_game", game="tictactoe")["game_id"]
    with started(folder, "--url", server.url, "--join-code", "open sesame") as agent:
        assert agent.call("play_move", game_id=game_id, at="b2")["status"] == "playing"
