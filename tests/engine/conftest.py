from importlib.util import find_spec

import pytest

from service.engine import Engine
from tests.support.needs import missing
from tictactoe.engine.searcher import Searcher


@pytest.fixture(params=[pytest.param(5, id="a fifth"), pytest.param(1, id="all", marks=pytest.mark.slow)])
def sample(request):
    """The numbers of a test's random cases: every fifth in the quick tests, and all of them in the slow ones."""
    return lambda count: range(0, count, request.param)


@pytest.fixture(scope="session")
def searcher():
    return Searcher()


@pytest.fixture(scope="session")
def engine(searcher):
    """Asks for the searcher so that the code is compiled before any test waits in the queue."""
    engine = Engine(1)
    yield engine
    engine.close()


@pytest.fixture
def jax():
    if not find_spec("optax"):
        missing("JAX and Optax are not installed: run uv with --group training")
