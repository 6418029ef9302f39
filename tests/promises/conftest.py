import pytest

pytest.register_assert_rewrite("tests.promises.generating")

from tests.promises.generating import Caller  # noqa: E402


@pytest.fixture
def caller(generated, plain_server, keep):
    """Calls the server through the test module's `generated` client, with a token or without."""
    return lambda token=None, **options: Caller(generated, keep(generated.client(plain_server, token, **options)))


@pytest.fixture
def new_token(caller):
    return lambda: caller().create_session(expect=201).token
