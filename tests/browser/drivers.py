"""Starts Debian's Firefox and WebKit, and gives each as a function that runs one WebDriver command.

Playwright drives only its own builds of these, and Selenium needs geckodriver, which Debian lacks. Firefox's built-in
driver, Marionette, takes the same commands over a socket. WebKit's, WebKitWebDriver, needs a screen.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from harness.ports import free_port
from tests.support.needs import missing

# Only a failing test waits this long.
PATIENCE_SECONDS = 90
ROUTES = {
    "Navigate": ("POST", "url"),
    "FindElements": ("POST", "elements"),
    "IsElementDisplayed": ("GET", "element/{id}/displayed"),
    "GetElementProperty": ("GET", "element/{id}/property/{name}"),
    "ElementClick": ("POST", "element/{id}/click"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
}


class Refused(Exception):
    """The driver could not do it, perhaps since the page has just been redrawn."""


def eventually(attempt, what):
    """Returns the first true result."""
    give_up, failure = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < give_up:
        try:
            if result := attempt():
                return result
        except (Refused, ConnectionError, httpx.TransportError) as error:
            failure = error
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}") from failure


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing(f"{names[0]} is not on PATH: on Debian, apt-get install {package}")


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    """The program, with a home folder of its own. It and its children end with the context."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    streams = {"stdout": stdout, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    program, port = _program("firefox-esr", "firefox", package="firefox-esr"), free_port()
    # Without names to look up, Firefox cannot call home.
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);\n')
    with (
        _running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home),
        eventually(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS), "Firefox") as connection,
        connection.makefile("rb") as answers,
    ):

        def receive():
            length = b""
            while (digit := answers.read(1)).isdigit():
                length += digit
            return json.loads(answers.read(int(length)))

        def run(command, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            if error:
                raise Refused(error["message"])
            return result.get("value") if isinstance(result, dict) else result

        receive()  # its greeting
        run("NewSession")
        yield run


@contextmanager
def webkit(home):
    program, port = _program("WebKitWebDriver", package="webkit2gtk-driver"), free_port()
    screen = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with (
        _running(screen, home, stdout=subprocess.PIPE) as xvfb,
        _running([program, f"--port={port}"], home, DISPLAY=f":{int(xvfb.stdout.readline())}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE_SECONDS) as client,
    ):

        def ask(method, path, body=None):
            answer = client.request(method, path, json=body if method == "POST" else None)
            if answer.is_error:
                raise Refused(answer.text)
            return answer.json()["value"]

        def run(command, **parameters):
            method, route = ROUTES[command]
            return ask(method, f"/session/{session}/{route.format(**parameters)}", parameters)

        eventually(lambda: ask("GET", "/status"), "WebKitWebDriver")
        session = ask("POST", "/session", {"capabilities": {}})["sessionId"]
        try:
            yield run
        finally:
            ask("DELETE", f"/session/{session}")
