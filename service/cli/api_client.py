"""Calls the API: on a server, or on the same application held in this process with its database in memory."""

from contextlib import AsyncExitStack
from typing import Any

import httpx
from socksio import SOCKSError

from service.cli.failure import CommandFailed
from service.cli.remote import WAYS_IN, Remote
from service.cli.session_client import SessionClient


class Refused(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


async def open_client(remote: Remote | None, opened: AsyncExitStack) -> httpx.AsyncClient:
    """Closing the stack closes it."""
    client = await _in_process(opened) if remote is None else _on_server(remote)
    opened.push_async_callback(client.aclose)
    return client


def address_of(client: httpx.AsyncClient) -> str:
    """Without any password."""
    return str(client.base_url.copy_with(userinfo=b"")).rstrip("/")


async def call(client: httpx.AsyncClient, method: str, path: str, body: object = None) -> Any:
    try:
        response = await client.request(method, path, json=body)
    except (httpx.HTTPError, SOCKSError) as failure:
        raise CommandFailed(f"Cannot reach {address_of(client)}: {str(failure) or 'no answer in time'}.") from None
    try:
        answer = response.json()
    except ValueError:
        answer = None
    if isinstance(answer, dict) and response.is_success:
        return answer
    if isinstance(answer, dict) and answer.get("code") == "session_required":
        raise Refused(answer["code"], f"{address_of(client)} is for its members: give {WAYS_IN}.")
    if isinstance(answer, dict) and answer.get("code") not in (None, "not_found") and "detail" in answer:
        raise Refused(answer["code"], str(answer["detail"]))
    moved = f", and points to {response.headers['location']}" if response.has_redirect_location else ""
    raise CommandFailed(f"{address_of(client)} is no tic-tac-toe server: it answers {response.status_code}{moved}.")


def _on_server(remote: Remote) -> httpx.AsyncClient:
    url = remote.url
    try:
        address = httpx.URL(url.strip() if "://" in url else f"http://{url.strip()}")
    except (httpx.InvalidURL, ValueError):
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or not 0 <= (address.port or 0) <= 65535:
        raise CommandFailed("--url must be a server's address, such as http://localhost:8000.")
    try:
        return SessionClient(address.copy_with(query=None, fragment=None), remote)
    except (ValueError, ImportError, httpx.InvalidURL):
        # The failure is not quoted, since a proxy's address may hold a password.
        raise CommandFailed(
            "The proxy in ALL_PROXY, HTTP_PROXY or HTTPS_PROXY cannot be used: give an http, https or socks5 address."
        ) from None
    except OSError as failure:
        raise CommandFailed(f"The certificates in SSL_CERT_FILE or SSL_CERT_DIR cannot be read: {failure}.") from None


async def _in_process(opened: AsyncExitStack) -> httpx.AsyncClient:
    from service.api.logs import configure_logs
    from service.app import create_app
    from service.settings import Settings

    configure_logs("error")
    # Not read from the environment, whose settings are meant for a server.
    settings = Settings.model_construct(database_url="sqlite://", rate_limit="off", engine_threads=1)
    app = create_app(settings, warm_engine=False)
    await opened.enter_async_context(app.router.lifespan_context(app))
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://tictactoe", trust_env=False)
