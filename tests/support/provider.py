"""Runs the npm package oidc-provider. It is at `localhost`, which to a browser is another site than 127.0.0.1."""

import shutil
import subprocess
from pathlib import Path

from harness.ports import free_port
from harness.server import Server
from tests.support.needs import missing

SCRIPT = Path(__file__).with_suffix(".mjs")


class Provider:
    def __init__(self, secret=None):
        if not (shutil.which("node") and (SCRIPT.parents[2] / "node_modules/oidc-provider").is_dir()):
            missing("it needs Node.js, and: npm install")
        self._port, self._secret = free_port(), secret
        self.url = f"http://localhost:{self._port}"

    def site(self, keep, database_url, **settings):
        """Starts a server that signs in here, and this provider for it."""
        settings |= {"TICTACTOE_OIDC_ISSUER": self.url, "TICTACTOE_OIDC_CLIENT_ID": "games"}
        if self._secret:
            settings["TICTACTOE_OIDC_CLIENT_SECRET"] = self._secret
        server = keep(Server(database_url, wait_for="/healthz", forked=True, **settings))
        self._callback = f"{server.url}/auth/callback"
        keep(self)
        return server

    def rotate_keys(self):
        self.__exit__()
        self.__enter__()

    def __enter__(self):
        command = ["node", SCRIPT, str(self._port), self._callback, *filter(None, [self._secret])]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert "ready\n" in iter(self._process.stdout.readline, ""), "The provider did not start."
        return self

    def __exit__(self, *_):
        with self._process:
            self._process.terminate()


def log_in(page, account):
    """At the provider. With no account, it declines."""
    page.get_by_label("Account").fill(account)
    page.get_by_role("button", name="Go on").click()
