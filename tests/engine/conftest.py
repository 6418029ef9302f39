import pytest

from service.engine import Engine


@pytest.fixture(scope="session")
def searcher():
    from service.engine.searcher import Searcher

    return Searcher()


@pytest.fixture(scope="session")
def engine(searcher):
    """Asks for the searcher so that the code is compiled before any test waits in the queue."""
    engine = Engine(1)
    yield engine
    engine.close()
