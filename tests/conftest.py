import fcntl
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("harness", "tests.support")

from harness.client import Client  # noqa: E402
from harness.postgres import Cluster, find_programs  # noqa: E402
from harness.server import LAZY_COMMAND, Server, environment  # noqa: E402
from tests.support.needs import missing  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
# The tests in these folders never search, so they run first, while the engine is being compiled.
WITHOUT_ENGINE = ("competition", "game", "play", "storage")
# Names a file that is locked until the engine is compiled.
COMPILE_LOCK = "TESTS_COMPILE_LOCK"


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs in two processes, unless -n says otherwise. A few chosen tests start sooner in one."""
    option = config.option
    is_whole_suite = not (option.file_or_dir or option.keyword or option.collectonly or option.help or option.usepdb)
    if is_whole_suite and not hasattr(config, "workerinput") and getattr(option, "numprocesses", 0) is None:
        # Stealing keeps the tests' order, which lets them share servers.
        option.numprocesses, option.dist = 2, "worksteal"
        config.add_cleanup(start_compile().close)


def start_compile():
    """Once, and not by each process that finds the cache empty. The compiling process holds the lock until it ends."""
    with ExitStack() as stack:
        lock = os.environ[COMPILE_LOCK] = stack.enter_context(tempfile.NamedTemporaryFile()).name
        command = [sys.executable, "-c", "from service.engine import warm_up; warm_up()"]
        with Path(lock).open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            process = stack.enter_context(subprocess.Popen(command, env=environment(), stdin=held))
        stack.callback(process.terminate)
        return stack.pop_all()


def pytest_runtest_setup(item):
    if folder_of(item) not in WITHOUT_ENGINE and COMPILE_LOCK in os.environ:
        with Path(os.environ[COMPILE_LOCK]).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)


def folder_of(item):
    return item.path.relative_to(TESTS).parts[0]


def pytest_itemcollected(item):
    if folder_of(item) == "browser" or "postgres_programs" in item.fixturenames or is_on_postgres(item):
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
    items.sort(key=lambda item: folder_of(item) not in WITHOUT_ENGINE)


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """Where commands keep their sessions, in place of the developer's own."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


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

    def start(url, wait_for="/healthz", workers=1, **options):
        defaults = {"command": LAZY_COMMAND} if wait_for == "/healthz" else {}
        return keep(Server(url, wait_for=wait_for, workers=workers, forked=workers == 1, **defaults | options))

    return start


@pytest.fixture
def client_of(keep):
    return lambda server, token=None: keep(Client(server.url, token))


@pytest.fixture(scope="session")
def plain_server(tmp_path_factory):
    """Shared by the tests to which the kind of database makes no difference."""
    url = f"sqlite:///{tmp_path_factory.mktemp('plain') / 'games.db'}"
    with Server(url, forked=True, TICTACTOE_RATE_LIMIT="off") as server:
        yield server
        assert "Traceback" not in server.log
