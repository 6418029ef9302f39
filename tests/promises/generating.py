"""Runs the tools that read an OpenAPI document, and calls the Python clients that one of them makes."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from harness.client import PATIENCE_SECONDS
from harness.server import PATH, environment

DOCUMENT = Path(__file__).parents[2] / "openapi.json"
RELEASED_DOCUMENT = Path(__file__).with_name("released_openapi.json")


def run_tool(*command, cwd):
    # The generator looks for ruff on PATH.
    variables = environment(PATH=PATH, NO_PROXY="127.0.0.1")
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def operations_in(document):
    """By method and path."""
    return {(method, path): each for path, methods in document["paths"].items() for method, each in methods.items()}


class Generated:
    """A package made by openapi-python-client, unedited."""

    def __init__(self, document, name, folder):
        self.document = json.loads(document.read_bytes())
        options = ["--path", document, "--meta", "none", "--output-path", name]
        run_tool(sys.executable, "-m", "openapi_python_client", "generate", *options, cwd=folder)
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            self.package, self.models = import_module(name), import_module(f"{name}.models")
        self.operations = {
            file.stem: import_module(f"{name}.api.{file.parent.name}.{file.stem}")
            for file in Path(folder, name).glob("api/*/[!_]*.py")
        }
        self.succeeded = set()

    def client(self, server, token=None, **httpx_args):
        options = {
            "base_url": server.url,
            "timeout": PATIENCE_SECONDS,
            "verify_ssl": False,  # which saves loading the certificate authorities
            "raise_on_unexpected_status": True,
            "httpx_args": {"trust_env": False, **httpx_args},
        }
        return self.package.AuthenticatedClient(token=token, **options) if token else self.package.Client(**options)


class Caller:
    """Has each operation as a method, which returns the parsed answer once it has the expected status."""

    def __init__(self, generated, client):
        self._generated = generated
        self._client = client

    def __getattr__(self, operation):
        def call(*arguments, expect=200, **options):
            response = self._generated.operations[operation].sync_detailed(*arguments, client=self._client, **options)
            assert response.status_code == expect, response.content
            assert (response.parsed is None) == (not response.content), "The client did not parse the answer."
            if expect < 300:
                self._generated.succeeded.add(operation)
            return response.parsed

        return call
