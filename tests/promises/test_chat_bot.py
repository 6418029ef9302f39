import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from harness.client import PATIENCE_SECONDS
from harness.databases import query
from harness.receiver import Receiver
from harness.server import environment

BOT = Path(__file__).parents[2] / "examples/chat_bot.py"


def test_the_chat_bot_plays_for_its_members_and_hears_of_a_timeout(serve, sqlite_url, keep):
    hook = Receiver()
    settings = hook.settings | {"TICTACTOE_OPERATOR_KEY": "the operator's own key"}
    server, said = serve(sqlite_url, **settings), SimpleQueue()
    command = [sys.executable, BOT, "--server", server.url, "--port", str(hook.port)]
    variables = environment(**settings, PYTHONUTF8=1, NO_PROXY="127.0.0.1")
    bot = keep(
        subprocess.Popen(command, env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    )
    Thread(target=lambda: [said.put(line.strip()) for line in bot.stdout], daemon=True).start()

    def chat(line):
        print(line, file=bot.stdin, flush=True)
        return said.get(timeout=PATIENCE_SECONDS)

    try:
        assert chat("ada: b2") == "@ada Nobody is waiting for that."
        assert chat("ada: play bo") == "@bo You are challenged: say `accept`."
        assert chat("bo: accept") == "@ada Your move: · · · / · · · / · · ·"
        assert chat("ada: b2") == "@bo Your move: · · · / · X · / · · ·"
        assert "taken" in chat("bo: b2")
        query(sqlite_url, "UPDATE games SET deadline = 1")
        ending = {said.get(timeout=PATIENCE_SECONDS) for _ in range(2)}
        assert ending == {f"@{member} bo ran out of time: ada wins" for member in ("ada", "bo")}
    finally:
        bot.kill()
    assert len(BOT.read_text(encoding="utf-8").splitlines()) < 100
