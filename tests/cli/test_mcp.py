"""`tictactoe mcp`, as a process of its own, through the SDK's client."""

import re
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from harness.ports import free_port
from harness.server import COMMAND, environment, failure_of, run

BLUNDERS = "a1 a2 b1 b2 a3 c3 b3"  # from the fourth move on, each overlooks a line


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def call(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        assert [part.text for part in result.content] == [result.structured_content["text"]]
        return result.structured_content

    def refusal(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def started(folder, *flags):
    variables = environment(no_proxy="*", XDG_STATE_HOME=f"{folder}-state")
    server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp", *flags], env=variables, cwd=folder)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Agent(portal, client)
    assert list(folder.iterdir()) == []


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    with started(tmp_path_factory.mktemp("mcp")) as agent:
        yield agent


def test_the_six_tools_are_described_in_a_few_kilobytes(agent):
    listed = agent.portal.call(agent.client.list_tools)
    assert {tool.name: list(tool.input_schema["properties"]) for tool in listed.tools} == {
        "new_game": ["game", "level", "mark"],
        "play_move": ["game_id", "at"],
        **{name: ["game_id"] for name in ("get_game", "undo", "hint", "review")},
    }
    assert len(listed.model_dump_json(exclude_none=True)) < 5000
    assert [tool.name for tool in listed.tools if tool.annotations.destructive_hint] == ["undo"]


def test_a_game_is_played_lost_reviewed_and_taken_back(agent):
    game = agent.call("new_game", game="tictactoe", level=10)
    at = {"game_id": game["game_id"]}
    assert game["text"].startswith(f"game_id: {game['game_id']}\nYou are X. O is a bot of level 10. Get 3 in a row")
    assert "call play_move" in agent.refusal("undo", **at)
    moved = agent.call("play_move", **at, at=" A1 ")
    assert moved["text"] == "O played b2.\n3 . . .\n2 . O .\n1 X . .\n  a b c\nYour turn, as X."
    assert agent.call("play_move", **at, at="a2")["text"].startswith("O played a3.")
    assert agent.call("hint", **at)["text"] == "Play c1. With best play it is a draw."
    assert "a3 is taken. It is still your turn: play one of b1, b3, c1, c2, c3." in agent.refusal(
        "play_move", **at, at="a3"
    )
    lost = agent.call("play_move", **at, at="b3")
    assert (lost["status"], lost["winner"], lost["text"][-7:]) == ("finished", "O", "O wins.")
    assert agent.call("get_game", **at)["text"].endswith(lost["text"])
    for refusal in (agent.refusal("hint", **at), agent.refusal("play_move", **at, at="c2")):
        assert "(O wins): call review, undo or new_game." in refusal
    review = agent.call("review", **at)["text"]
    assert re.fullmatch(r"Move 5 lost the game: X played b3, .*\. c1 would have kept the draw\.", review)
    assert agent.call("undo", **at)["status"] == "playing"


@pytest.mark.parametrize(
    ("game", "rule", "edge"), [("connect_four", "drops", "f g"), ("Gomoku", "longer", "n o"), ("renju", "six", "n o")]
)
def test_the_bot_opens_a_larger_game_and_a_hint_can_be_played(agent, game, rule, edge):
    opened = agent.call("new_game", game=game, mark="o")
    assert "You are O. X is a bot of level 5." in opened["text"]
    assert rule in opened["text"]
    advised = re.match(r"Play (\w+)\.", agent.call("hint", game_id=opened["game_id"])["text"])[1]
    text = agent.call("play_move", game_id=opened["game_id"], at=advised)["text"]
    assert text.endswith(f"{edge}\nYour turn, as O.")
    assert (text.count(" X"), text.count(" O"), len(text) < 600) == (2, 2, True)


@pytest.mark.parametrize(
    ("game", "at", "words"),
    [
        ("tictactoe", "d1", "'d1' is off the board. A move is a cell's name, from a1 to c3."),
        ("tictactoe", "b", "'b' is not a move. A move is a cell's name"),
        ("connect_four", "4", "'4' is not a move. A move is a column's letter, from a to g."),
        ("connect_four", "h", "from a to g"),
        ("connect_four", "", "from a to g"),
        ("connect_four", "d2", "d2 has an empty cell below it. It is still your turn: play one of a, b, c"),
    ],
)
def test_a_bad_move_is_told_what_to_play_instead(agent, game, at, words):
    assert words in agent.refusal("play_move", game_id=agent.call("new_game", game=game)["game_id"], at=at)


def test_other_bad_arguments_are_told_what_would_do(agent):
    assert "'connect_four'" in agent.refusal("new_game", game="chess")
    assert "10" in agent.refusal("new_game", game="gomoku", level=11)
    assert "no argument 'size': it takes game, level, mark" in agent.refusal("new_game", game="gomoku", size=9)
    for game_id in ("", "1", "../me", "A" * 22):
        assert "call new_game" in agent.refusal("get_game", game_id=game_id)


def test_on_a_server_games_made_at_once_are_its_own_and_others_can_be_watched(plain_server, client_of, tmp_path):
    person = client_of(plain_server)
    with started(tmp_path, "--url", plain_server.url) as agent:
        calls = [agent.portal.start_task_soon(agent.client.call_tool, "new_game", {"game": "tictactoe"}) for _ in "abc"]
        for game in [call.result().structured_content for call in calls]:
            assert f"watch at {plain_server.url}/?game={game['game_id']}" in game["text"]
            agent.call("play_move", game_id=game["game_id"], at="b2")
            assert person.get(f"/v1/games/{game['game_id']}").json()["moves"][0]["at"] == "b2"

        people = [{"kind": "human"}] * 2
        renju = person.create(variant="renju", moves="f8 a1 g8 a3 h6 a5 h7 a7", players=people)["id"]
        assert agent.call("get_game", game_id=renju)["text"].endswith("X to move.\nForbidden: h8.")
        assert "h8 is forbidden, since it would make two open threes" in agent.refusal(
            "play_move", game_id=renju, at="h8"
        )
        assert "call new_game for one of your own" in agent.refusal("play_move", game_id=renju, at="o1")
        assert "Move 7" in agent.call("review", game_id=person.create(moves=BLUNDERS, players=people)["id"])["text"]
        full = person.create(variant="gravity", moves="111111", players=people)["id"]
        assert "Column a is full. It is still your turn: play one of b," in agent.refusal(
            "play_move", game_id=full, at="A"
        )


def test_on_a_server_it_still_has_its_seats_after_a_restart(plain_server, tmp_path):
    with started(tmp_path, "--url", plain_server.url) as agent:
        game_id = agent.call("new_game", game="tictactoe")["game_id"]
    with started(tmp_path, "--url", f"{plain_server.url}/") as agent:
        assert "Your turn, as X." in agent.call("play_move", game_id=game_id, at="b2")["text"]
    assert [file.stat().st_mode & 0o777 for file in Path(f"{tmp_path}-state").glob("*/*")] == [0o600]


@pytest.mark.slow
def test_a_server_that_is_down_is_an_error_of_the_tool(tmp_path):
    with started(tmp_path, "--url", url := f"http://127.0.0.1:{free_port()}") as agent:
        assert f"Cannot reach {url}" in agent.refusal("new_game", game="tictactoe")


@pytest.mark.slow
def test_it_ends_quietly_with_its_input_and_refuses_a_bad_url():
    done = run("mcp", stdin="")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert "--url must be" in failure_of(run("mcp", "--url", "ftp://"))


@pytest.mark.slow
def test_ctrl_c_ends_it_while_its_input_is_open():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "mcp"], env=environment(), text=True, **pipes) as process:
        print('{"jsonrpc": "2.0", "id": 1, "method": "ping"}', file=process.stdin, flush=True)
        assert '"id":1' in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, "")


def test_ultimate_says_where_to_move(agent):
    game = agent.call("new_game", game="ultimate", level=1)
    assert "Win 3 small boards in a row" in game["text"]
    text = agent.call("play_move", game_id=game["game_id"], at="e5")["text"]
    assert re.search(r"X moves in the [a-z ]+ board, from [adg][369] to", text)
    assert "but this move must go in" in agent.refusal(
        "play_move", game_id=game["game_id"], at="d6" if "O played d6" not in text else "f4"
    )
