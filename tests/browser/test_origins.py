"""Over plain HTTP to a host that is not localhost, a browser sends no Sec-Fetch-Site."""

import json
import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.browser.conftest import CHROMIUM_FLAGS, PATIENCE_MS

POST = "address => fetch(address, {method: 'POST'}).then(response => response.json())"
POST_BLINDLY = "address => fetch(address, {method: 'POST', mode: 'no-cors', credentials: 'include'}).then(() => {})"


@pytest.fixture(scope="module")
def browser_with_names(browser):
    flags = [*CHROMIUM_FLAGS, "--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"]
    named = browser.browser_type.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"), args=flags
    )
    yield named
    named.close()


@pytest.fixture
def own(site):
    return f"http://games.test:{site.port}"


@pytest.fixture
def other_port(own, tmp_path):
    (tmp_path / "index.html").write_text(f'<form method="post" action="{own}/v1/games"><button>Win a prize</button>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server.server_port
        server.shutdown()


@pytest.fixture
def page(browser_with_names, own):
    with browser_with_names.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(own)
        yield page


def test_a_page_on_another_port_cannot_use_the_cookie_and_the_server_s_own_page_can(page, own, other_port):
    resign = f"{own}/v1/games/{page.evaluate(POST, '/v1/games')['id']}/resign"
    page.goto(f"http://games.test:{other_port}")
    with page.expect_response(resign) as attempt:
        page.evaluate(POST_BLINDLY, resign)
    assert attempt.value.status == 401
    page.goto(own)
    assert page.evaluate(POST, resign)["end_reason"] == "resignation"


@pytest.mark.parametrize("source", ["docs/guide/first-game.md", "openapi.json"])
def test_the_example_of_a_whole_game_runs_on_another_origin(page, own, other_port, source):
    text = (Path(__file__).parents[2] / source).read_text()
    (script,) = re.findall(
        r"(?s)```js\n(.*?)```", json.loads(text)["info"]["description"] if "json" in source else text
    )
    page.goto(f"http://elsewhere.test:{other_port}")
    script = script.replace("http://localhost:8000", own).replace("console.log", "printed.push")
    printed = page.evaluate(f"async () => {{ const printed = []; {script}; return printed.map(String); }}")
    shown = re.findall(r"\); // (.*)", script)
    assert printed in ([shown] if shown else [["X wins"], ["O wins"], ["Draw"]])


def test_another_site_s_form_does_not_replace_the_cookie(page, own, other_port):
    token = page.evaluate(POST, "/v1/games")["token"]
    page.goto(f"http://elsewhere.test:{other_port}")
    with page.expect_response(f"{own}/v1/games") as attempt:
        page.get_by_role("button").click()
    assert attempt.value.status == 201
    assert [cookie["value"] for cookie in page.context.cookies(own)] == [token]
