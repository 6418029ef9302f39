import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.server import Server
from tests.browser.visitor import Visitor
from tests.support.needs import missing

# Only a failing test waits this long.
PATIENCE_MS = 30_000
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


# Playwright keeps an event loop running, so it has to stop before other packages call asyncio.run.
@pytest.fixture(scope="package")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        missing("chromium is not on PATH: install it, or name it in CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    database = tmp_path_factory.mktemp("page") / "games.db"
    with Server(f"sqlite:///{database}") as server:
        yield server


@pytest.fixture
def new_visitor(browser, site):
    """Opens a browser with cookies of its own. A console error, such as a blocked request, fails the test."""
    visitors = []

    def open_browser(url=None, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **options})
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(context, url or site.url))
        return visitors[-1]

    yield open_browser
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert faults == []


@pytest.fixture
def you(new_visitor):
    return new_visitor()


@pytest.fixture
def ada(new_visitor):
    visitor = new_visitor()
    visitor.sign_in("Ada")
    return visitor


@pytest.fixture
def bo(new_visitor):
    visitor = new_visitor()
    visitor.sign_in("Bo")
    return visitor


@pytest.fixture
def friends(ada, bo):
    """Two browsers that show one game, in which Ada (X) is to move against Bo (O)."""
    game = ada.start_against(bo)
    for visitor in (ada, bo):
        visitor.show(game)
    return ada, bo
