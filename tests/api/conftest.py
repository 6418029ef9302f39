import re
from functools import partial

import pytest
import schemathesis

from harness.client import Client, answer
from harness.databases import query
from harness.server import LAZY_COMMAND, START_SECONDS, Server
from service.app import create_app
from service.settings import Settings


@pytest.fixture(scope="session")
def server(new_database):
    """Tests that need no search do not wait for the engine."""
    with Server(
        new_database(), command=LAZY_COMMAND, wait_for="/healthz", forked=True, TICTACTOE_RATE_LIMIT="off"
    ) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="session")
def contract():
    return schemathesis.openapi.from_dict(create_app(Settings(database_url="sqlite://")).openapi())


@pytest.fixture(scope="session")
def api_routes(contract):
    """The method and an address of every operation under /v1."""
    paths = {path: methods for path, methods in contract.raw_schema["paths"].items() if path.startswith("/v1/")}
    assert len(paths) > 40
    return [(method, re.sub("{.*?}", "x", path)) for path, methods in paths.items() for method in methods]


def hold_to_contract(contract, response):
    """Every answer that a test gets is one that the OpenAPI document lists, in the form that it describes."""
    if response.headers.get("content-type", "").endswith(("/json", "+json")) and response.request.method != "HEAD":
        response.read()
        code = response.json().get("code")
        if code not in ("not_found", "method_not_allowed") and response.url.path.startswith("/v1/"):
            operation = contract.find_operation_by_path(response.request.method, response.url.path)
            listed = operation.definition.raw["responses"][str(response.status_code)]
            assert code is None or code in listed.get("description", code)  # unlisted where a status has only one
            response.request.read()
            operation.validate_response(response)


@pytest.fixture
def checked_client(contract, keep):
    hooks = {"response": [partial(hold_to_contract, contract)]}
    # The first search may have to wait for a compile.
    return lambda server, token=None: keep(Client(server.url, token, event_hooks=hooks, timeout=START_SECONDS))


@pytest.fixture
def new_client(server, checked_client):
    return partial(checked_client, server)


@pytest.fixture
def you(new_client):
    return new_client()


@pytest.fixture
def friend(new_client):
    return new_client()


@pytest.fixture
def somebody(new_client):
    """Starts a session, and returns a client that has its token."""
    nobody = new_client()
    return lambda name=None, **body: new_client(
        answer(nobody.post("/v1/sessions", json={"name": name, **body}), 201)["token"]
    )


@pytest.fixture
def ada(somebody):
    return somebody("Ada")


@pytest.fixture
def bo(somebody):
    return somebody("Bo")


@pytest.fixture
def stranger(somebody):
    """Has a session, and nothing to do with the others' games."""
    return somebody()


@pytest.fixture
def run_out(server):
    """Moves a game's deadline into the past."""
    return lambda game: query(server.database_url, f"UPDATE games SET deadline = 1 WHERE id = '{game['id']}'")


@pytest.fixture
def anyone(plain_server, checked_client):
    """For a test to which the kind of database makes no difference."""
    return checked_client(plain_server)


@pytest.fixture
def shared(you, friend):
    """A game in which you are X and your friend is O."""
    return friend.join(you.create(players=[{}, {"kind": "guest"}]))
