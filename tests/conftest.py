import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("harness", "tests.support")

from harness.client import Client  # noqa: E402
from harness.postgres import Cluster, find_programs  # noqa: E402
from harness.server import Server, command_after, environment  # noqa: E402
from tests.support.needs import missing  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

BROWSER_TESTS = Path(__file__).parent / "browser"


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs in two processes, unless -n says otherwise. A few chosen tests start sooner in one."""
    option = config.option
    is_whole_suite = not (option.file_or_dir or option.keyword or option.collectonly or option.help or option.usepdb)
    if is_whole_suite and not hasattr(config, "workerinput") and getattr(option, "numprocesses", 0) is None:
        # Stealing keeps the tests' order, which lets them share servers.
        option.numprocesses, option.dist = 2, "worksteal"
        # Once, and not by each process that finds the cache empty.
        subprocess.run([sys.executable, "-c", "from service.engine import warm_up; warm_up()"], env=environment())


def pytest_itemcollected(item):
    if item.path.is_relative_to(BROWSER_TESTS) or "postgres_programs" in item.fixturenames or is_on_postgres(item):
        item.add_marker(pytest.mark.slow)


def is_on_postgres(item):
    return hasattr(item, "callspec") and item.callspec.params.get("new_database") == "postgres"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Without -m, the slow tests are left out, unless a path or -k has chosen nothing else."""
    quick = [item for item in items if not item.get_closest_marker("slow")]
    if quick and not config.option.markexpr:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = quick


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or missing("PostgreSQL is not installed: on Debian, apt-get install postgresql")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    with Cluster(postgres_programs) as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes an empty database, and returns its URL. A test that needs this runs on each kind of database."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'games.db'}"


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def keep():
    """Enters a context until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def serve(keep):
    """Starts a server of the test's own. Unless it waits for /readyz, it loads the search only when asked to."""
    lazy = command_after("import service.engine as e; e.Engine.start = lambda _: None")

    def start(url, wait_for="/healthz", **options):
        defaults = {"command": lazy} if wait_for == "/healthz" else {}
        return keep(Server(url, wait_for=wait_for, **defaults | options))

    return start


@pytest.fixture
def client_of(keep):
    return lambda server, token=None: keep(Client(server.url, token))


@pytest.fixture(scope="session")
def plain_server(tmp_path_factory):
    """Shared by the tests to which the kind of database makes no difference."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('plain') / 'games.db'}", TICTACTOE_RATE_LIMIT="off") as server:
        yield server
        assert "Traceback" not in server.log
