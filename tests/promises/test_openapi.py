import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.support.server import PATH, environment

ROOT = Path(__file__).parents[2]
DOCUMENT = ROOT / "openapi.json"


def run_tool(*command, cwd):
    # The generator looks for ruff on PATH.
    variables = environment(PATH=PATH, NO_PROXY="127.0.0.1")
    done = subprocess.run([sys.executable, "-m", *command], cwd=cwd, env=variables, capture_output=True, text=True)
    print(done.stdout, done.stderr)
    assert done.returncode == 0


def test_the_committed_document_is_the_one_served(plain_server, client_of):
    served = client_of(plain_server).get("/openapi.json").json()
    assert served == json.loads(DOCUMENT.read_bytes()), "Run: uv run python -m scripts.write_openapi"


def test_every_operation_has_a_summary_and_a_clean_id():
    paths = json.loads(DOCUMENT.read_bytes())["paths"]
    operations = [operation for methods in paths.values() for operation in methods.values()]
    assert len({operation["operationId"] for operation in operations}) == len(operations) > 20
    for operation in operations:
        assert operation["summary"]
        assert operation["description"]
        assert operation["operationId"].count("_") == 1


def test_a_generated_client_plays_a_whole_game_unedited(plain_server, tmp_path, monkeypatch):
    options = ["--path", DOCUMENT, "--meta", "none", "--output-path", "generated"]
    run_tool("openapi_python_client", "generate", *options, cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    package, models = import_module("generated"), import_module("generated.models")

    def call(operation, client, *arguments, **options):
        return import_module(f"generated.api.{operation}").sync(*arguments, client=client, **options)

    address = {"base_url": plain_server.url, "httpx_args": {"trust_env": False}}
    with package.Client(**address) as nobody:
        token = call("sessions.create_session", nobody).token
    with package.AuthenticatedClient(token=token, **address) as you:
        game = call("games.create_game", you, body=models.NewGameRequest(difficulty=models.Difficulty.EXPERT))
        while game.status is models.Status.PLAYING:
            hint = call("insight.analyse_game", you, game.id)
            game = call("games.play_move", you, game.id, body=models.MoveRequest(cell=hint.best))
        assert (game.end_reason, len(game.moves)) == (models.EndReason.DRAW, 9)
        assert call("games.play_move", you, game.id, body=models.MoveRequest(cell=0)).code == "game_over"
        assert len(call("games.undo_move", you, game.id).moves) == 8
        assert [listed.id for listed in call("games.list_games", you).games] == [game.id]


def test_schemathesis_finds_no_fault(serve, client_of, sqlite_url, tmp_path):
    server = serve(sqlite_url, wait_for="/readyz", TICTACTOE_RATE_LIMIT="off")
    token = client_of(server).post("/v1/sessions").json()["token"]
    you = client_of(server, token)
    setups = [{}, {"moves": [0, 4]}, {"players": [{"kind": "bot"}] * 2}, {"size": 7, "players": [{}] * 3}]
    game_ids = [you.create(**setup, think_ms=10)["id"] for setup in setups * 10]
    settings = Path(__file__).with_name("schemathesis.toml").read_text()
    (tmp_path / "schemathesis.toml").write_text(f"{settings}\n[dictionaries.games]\nvalues = {game_ids}\n")
    run_tool(
        *("schemathesis.cli", "run", f"{server.url}/openapi.json", "--header", f"Authorization: Bearer {token}"),
        *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "15")),
        cwd=tmp_path,
    )
    assert "Traceback" not in server.log
    assert any(line.get("route") == "/v1/games/{id}/moves" and line["status"] == 200 for line in server.log_lines())
