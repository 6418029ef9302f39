"""The code flow, between a real browser, a real provider and the server."""

import re

import httpx
import pytest

from harness.client import Client, refused
from tests.support.provider import Provider, log_in

CLOSED = {"TICTACTOE_ACCESS": "members", "TICTACTOE_OIDC_REQUIRE": "school=north.example"}


def sign_in(visitor, account, query=""):
    """Returns how it ended."""
    visitor.expect_failed_requests("401")
    visitor.open(f"auth/sign-in{query}")
    with visitor.page.expect_response(re.compile("/auth/callback")) as callback:
        log_in(visitor.page, account)
    place, outcome = callback.value.headers["location"].split("#sign-in=")
    assert place == "/"
    visitor.page.wait_for_url(re.compile(f"^{visitor.url}/(?!auth)"))
    return outcome


@pytest.mark.parametrize("secret", [None, "a secret: with+signs"])
def test_a_session_becomes_its_user_s_and_is_found_again_after_the_keys_change(new_visitor, keep, sqlite_url, secret):
    provider = Provider(secret)
    site = provider.site(keep, sqlite_url)
    laptop, phone = new_visitor(site.url), new_visitor(site.url)
    game = laptop.call("")
    assert sign_in(laptop, "ada") == "done"
    assert laptop.api("GET", "me")["user"] == "oidc:ada"
    refused(keep(Client(site.url, game["token"])).get("/v1/me"), 401, "invalid_token")
    provider.rotate_keys()
    assert sign_in(phone, "ada", "?next=https://elsewhere.example&redirect_uri=//elsewhere.example") == "done"
    assert [each["id"] for each in phone.api("GET", "games")["games"]] == [game["id"]]
    assert len(phone.api("GET", "me/tokens")["tokens"]) == 2
    assert "oidc:ada" not in site.log


def test_a_closed_server_takes_only_its_own_school(new_visitor, keep, sqlite_url):
    site = Provider().site(keep, sqlite_url, **CLOSED)
    for account, outcome in {"bo@south.example": "not_welcome", "": "refused", "ada@north.example": "done"}.items():
        visitor = new_visitor(site.url)
        assert sign_in(visitor, account) == outcome
        assert visitor.context.request.get(f"{site.url}/v1/games").status == (200 if outcome == "done" else 401)


def test_a_sign_in_ends_once_and_only_in_the_browser_that_began_it(browser, keep, sqlite_url):
    site = Provider().site(keep, sqlite_url)

    def begin():
        client = keep(Client(site.url))
        return client, httpx.URL(client.get("/auth/sign-in").headers["location"])

    def callback_of(address):
        """A fresh code, from the provider."""
        with httpx.Client(trust_env=False) as at_provider:
            while address.port != site.port:
                is_form = address.path.startswith("/interaction/")
                answer = at_provider.get(address.copy_set_param("account", "ada") if is_form else address)
                address = address.join(answer.headers["location"])
        return address

    def outcome(client, callback):
        return client.get(callback).headers["location"].partition("=")[2]

    (you, yours), (other, others) = begin(), begin()
    assert outcome(other, callback_of(yours)) == "expired"
    assert outcome(other, callback_of(others.copy_set_param("nonce", yours.params["nonce"]))) == "refused"
    copy = keep(Client(site.url, cookies=dict(you.cookies)))
    assert outcome(you, callback_of(yours)) == "done"
    assert outcome(copy, callback_of(yours)) == "expired"
    for outsider in (other, copy):
        refused(outsider.get("/v1/me"), 401, "session_required")
