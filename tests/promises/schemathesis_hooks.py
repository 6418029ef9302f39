"""Loaded by Schemathesis, so that its requests get past the first check: they keep their session, and find games."""

import json
import os
from collections import defaultdict
from itertools import cycle

import httpx
import schemathesis

FUZZED = json.loads(os.environ["FUZZED"])
YOU = httpx.Client(base_url=FUZZED["url"], headers={"Authorization": f"Bearer {FUZZED['token']}"}, timeout=30)
TOKEN_ID = YOU.get("/v1/me/tokens").json()["tokens"][0]["id"]
SETUPS = defaultdict(lambda: cycle(FUZZED["setups"]))


@schemathesis.hook
def filter_case(_context, case):
    # A null body counts as none. The document leaves that out, since generated clients would then send a non-value.
    is_null_body = case.body is None and not case.operation.definition.raw.get("requestBody", {}).get("required")
    return not is_null_body and (case.path_parameters or {}).get("token_id") != TOKEN_ID


@schemathesis.hook
def before_call(_context, case, _options):
    """Puts a new game in place of the document's example, as the playground does."""
    if (case.path_parameters or {}).get("id") == "LAST-GAME":
        setup = next(SETUPS[case.operation.label]) | {"think_ms": 10}
        case.path_parameters["id"] = YOU.post("/v1/games", json=setup).json()["id"]
