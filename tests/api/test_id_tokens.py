"""`POST /v1/sessions {id_token}`, against an issuer whose keys the test holds."""

import hmac
import json
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.utils import base64url_encode

from harness.client import answer, at_once, refused
from harness.ports import free_port
from harness.server import LAZY_COMMAND, Server


@cache  # loading a private key checks it, which is slow
def as_jwk(key):
    return jwt.PyJWK(jwt.algorithms.RSAAlgorithm.to_jwk(key, as_dict=True))


class Documents(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer = self.server
        issuer.fetches += self.path == "/keys"
        key = jwt.algorithms.RSAAlgorithm.to_jwk(issuer.key.public_key(), as_dict=True) | {"kid": issuer.key_id}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"issuer": issuer.url, "jwks_uri": f"{issuer.url}/keys", "keys": [key]}).encode())

    def log_message(self, *_):
        pass


class Issuer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Documents)
        self.url, self.fetches = f"http://127.0.0.1:{self.server_port}", 0
        self.settings = {"TICTACTOE_OIDC_ISSUER": self.url, "TICTACTOE_OIDC_CLIENT_ID": "games"}
        self.rotate()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def rotate(self):
        self.key, self.key_id = rsa.generate_private_key(65537, 2048), uuid4().hex

    def claims(self, **changes):
        claims = {"iss": self.url, "aud": "games", "sub": uuid4().hex, "exp": time.time() + 600} | changes
        return {name: value for name, value in claims.items() if value is not None}

    def token(self, key=None, kid=None, **changes):
        return jwt.encode(self.claims(**changes), as_jwk(key or self.key), "RS256", {"kid": kid or self.key_id})


@pytest.fixture(scope="module")
def issuer():
    with Issuer() as issuer:
        yield issuer


@pytest.fixture(scope="module")
def server(new_database, issuer):
    with Server(new_database(), command=LAZY_COMMAND, wait_for="/healthz", forked=True, **issuer.settings) as server:
        yield server
        assert "Traceback" not in server.log
        assert "oidc:" not in server.log


def sign_in(client, id_token):
    return client.post("/v1/sessions", json={"id_token": id_token})


def test_a_user_has_one_session_even_in_a_race(new_client, issuer):
    token = issuer.token(sub="ada", aud=["other", "games"])
    sessions = at_once(*[lambda: answer(sign_in(new_client(), token), 201)] * 6)
    assert len({session["id"] for session in sessions}) == 1
    assert [new_client(session["token"]).me()["user"] for session in sessions] == ["oidc:ada"] * 6


def test_a_new_user_takes_over_the_caller_s_session_and_shuts_out_whoever_else_had_it(ada, new_client, issuer):
    game, links = ada.create(), [answer(ada.post("/v1/me/links"), 201)["link"] for _ in range(2)]
    earlier = new_client(answer(new_client().post("/v1/sessions", json={"link": links[0]}), 201)["token"])
    recovery = answer(ada.post("/v1/me/recovery"), 201)["recovery"]
    session = answer(sign_in(ada, issuer.token()), 201)
    assert (session["id"], session["name"]) == (ada.me()["id"], "Ada")
    assert new_client(session["token"]).listed() == [game["id"]]
    refused(earlier.get("/v1/me"), 401, "invalid_token")
    for way in ({"link": links[1]}, {"recovery": recovery}):
        refused(new_client().post("/v1/sessions", json=way), 403, "invalid_link")
    assert answer(sign_in(ada, issuer.token()), 201)["id"] != session["id"]


def test_a_known_user_leaves_the_caller_s_session_alone(ada, new_client, issuer):
    token = issuer.token()
    known = answer(sign_in(new_client(), token), 201)["id"]
    assert answer(sign_in(ada, token), 201)["id"] == known
    assert ada.me()["user"] is None


def signed_with_the_public_key(issuer):
    secret = issuer.key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    parts = ({"alg": "HS256", "kid": issuer.key_id}, issuer.claims())
    message = b".".join(base64url_encode(json.dumps(part).encode()) for part in parts)
    return (message + b"." + base64url_encode(hmac.digest(secret, message, "sha256"))).decode()


FALSE_TOKENS = {
    "unsigned": lambda issuer: jwt.encode(issuer.claims(), None, "none", {"kid": issuer.key_id}),
    "public key as a secret": signed_with_the_public_key,
    "another key": lambda issuer: issuer.token(key=rsa.generate_private_key(65537, 2048)),
    "another issuer": lambda issuer: issuer.token(iss=f"{issuer.url}0"),
    "another audience": lambda issuer: issuer.token(aud=["game"]),
    "no audience": lambda issuer: issuer.token(aud=None),
    "expired": lambda issuer: issuer.token(exp=time.time() - 30),
    "endless": lambda issuer: issuer.token(exp=None),
    "early": lambda issuer: issuer.token(nbf=time.time() + 60),
    "nobody's": lambda issuer: issuer.token(sub=None),
    "a blank subject": lambda issuer: issuer.token(sub=""),
    "a subject that is no text": lambda issuer: issuer.token(sub="\ud800"),
    "a subject with NUL": lambda issuer: issuer.token(sub="a\0"),
    "a header that is no text": lambda issuer: jwt.encode({}, as_jwk(issuer.key), "RS256", {"crit": ["\ud800"]}),
    "no token": lambda _: "é.é.é",
}


@pytest.mark.parametrize("fault", FALSE_TOKENS)
def test_a_false_token_is_refused(you, issuer, fault):
    refused(sign_in(you, FALSE_TOKENS[fault](issuer)), 401, "invalid_token")


def test_a_closed_server_admits_by_a_claim_and_not_for_an_earlier_sign_in(serve, checked_client, database_url, issuer):
    earlier = answer(sign_in(checked_client(serve(database_url, **issuer.settings)), issuer.token(sub="bo")), 201)
    closed = serve(database_url, **issuer.settings, TICTACTOE_ACCESS="members", TICTACTOE_OIDC_REQUIRE="groups=7b")
    refused(checked_client(closed, earlier["token"]).get("/v1/me"), 401, "session_required")
    for groups in (None, "7bc", ["7a"]):
        refused(sign_in(checked_client(closed), issuer.token(groups=groups)), 401, "invalid_token")
    for groups in ("7b", ["7a", "7b"]):
        session = answer(sign_in(checked_client(closed), issuer.token(sub="bo", groups=groups)), 201)
        assert checked_client(closed, session["token"]).me()["id"] == earlier["id"]


def test_an_issuer_that_is_away_is_busy(serve, checked_client, sqlite_url, issuer):
    away = issuer.settings | {"TICTACTOE_OIDC_ISSUER": f"http://127.0.0.1:{free_port()}"}
    you = checked_client(serve(sqlite_url, **away))
    for _ in range(5):
        refused(sign_in(you, issuer.token()), 503, "busy")
    assert you.get("/auth/sign-in").headers["location"] == "/#sign-in=busy"


def test_new_keys_are_fetched_but_not_for_every_false_token(serve, checked_client, sqlite_url, keep):
    issuer = keep(Issuer())
    you = checked_client(serve(sqlite_url, **issuer.settings))
    answer(sign_in(you, old := issuer.token()), 201)
    issuer.rotate()
    answer(sign_in(you, issuer.token()), 201)
    for token in [old, *(issuer.token(kid=str(each)) for each in range(30))]:
        refused(sign_in(you, token), 401, "invalid_token")
    assert issuer.fetches < 10
