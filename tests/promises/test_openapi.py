import json
import os
import re
import sys
from pathlib import Path

import pytest

from tests.promises.generating import DOCUMENT, Generated, operations_in, run_tool

SETUPS = [
    {},
    {"moves": [0, 4]},
    {"players": [{"kind": "bot"}] * 2},
    {"size": 7, "players": [{}] * 3},
    {"variant": "gravity", "level": 2},
    {"players": [{"kind": "guest"}] * 2, "clock": {"seconds": 600}},
]


def test_the_committed_document_is_the_one_served(plain_server, client_of):
    served = client_of(plain_server).get("/openapi.json").json()
    assert served == json.loads(DOCUMENT.read_bytes()), "Run: uv run python -m scripts.write_openapi"


def test_every_operation_has_a_summary_and_a_clean_id():
    operations = operations_in(json.loads(DOCUMENT.read_bytes())).values()
    assert len({operation["operationId"] for operation in operations}) == len(operations) > 20
    for operation in operations:
        assert operation["summary"]
        assert operation["description"]
        assert re.fullmatch("[a-z]+(_[a-z]+){1,2}", operation["operationId"])


def test_the_basics_come_first_and_the_document_stays_small():
    document = json.loads(DOCUMENT.read_bytes())
    basics = {each["operationId"] for each in operations_in(document).values() if each["tags"][1:] == ["basics"]}
    assert (document["tags"][0]["name"], len(basics)) == ("basics", 9)
    assert basics == set(document["tags"][0]["x-order"])
    assert len(json.dumps(document, separators=(",", ":"))) < 235_000


def test_a_generated_client_knows_a_set_s_values_and_survives_a_new_one(plain_server, client_of, tmp_path):
    models = Generated(DOCUMENT, "open_client", tmp_path).models
    game = client_of(plain_server).create(moves=[0, 3, 1, 4, 2])
    assert models.Game.from_dict(game).end_reason is models.EndReason.LINE
    assert models.Game.from_dict(game).variant is models.Variant.FREESTYLE
    newer = dict.fromkeys(["variant", "opening", "opening_stage", "end_reason", "end_detail"], "unheard_of")
    assert models.Game.from_dict(game | newer).to_dict().items() >= newer.items()


@pytest.mark.slow
def test_schemathesis_finds_no_fault(serve, client_of, sqlite_url, tmp_path, monkeypatch):
    server = serve(sqlite_url, wait_for="/readyz", TICTACTOE_RATE_LIMIT="off")
    token = client_of(server).post("/v1/sessions").json()["token"]
    you = client_of(server, token)
    game_ids = [you.create(**setup, think_ms=10)["id"] for setup in SETUPS * 7]
    settings = Path(__file__).with_name("schemathesis.toml").read_text()
    (tmp_path / "schemathesis.toml").write_text(f"{settings}\n[dictionaries.games]\nvalues = {game_ids}\n")
    monkeypatch.setenv("SCHEMATHESIS_HOOKS", str(Path(__file__).with_name("schemathesis_hooks.py")))
    monkeypatch.setenv("FUZZED", json.dumps({"url": server.url, "token": token, "setups": SETUPS}))
    run_tool(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
        *("--header", f"Authorization: Bearer {token}"),
        *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "15")),
        cwd=tmp_path,
    )
    assert "Traceback" not in server.log
    assert you.get("/v1/me").is_success, "It has lost its session, and so cannot have got far."
    reached = {line["route"] for line in server.log_lines() if line.get("status") == 200}
    assert {"/v1/games/{id}/moves", "/v1/games/{id}/record", "/v1/standings"} <= reached
