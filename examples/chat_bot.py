"""A chat bot that keeps no state: it acts for its members, and a webhook tells it when to speak.

The chat here is the terminal. Type `ada: play bo`, then `bo: accept`, then `ada: b2`. For a real chat, call `hear` with
each message, and put its API into `say`. It needs the server's TICTACTOE_OPERATOR_KEY and TICTACTOE_WEBHOOK_SECRET.
"""

import argparse
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

import httpx
from standardwebhooks import Webhook, WebhookVerificationError

api = httpx.Client(headers={"Authorization": f"Bearer {os.environ['TICTACTOE_OPERATOR_KEY']}"})
webhook = Webhook(os.environ["TICTACTOE_WEBHOOK_SECRET"])


def say(member: str, text: str) -> None:
    print(f"@{member} {text}", flush=True)


def call(member: str, method: str, path: str, body: object = None) -> Any:
    return api.request(method, path, json=body, headers={b"X-User": member.encode()}).raise_for_status().json()


def hear(member: str, text: str) -> None:
    match text.split():
        case ["play", rival]:
            players = [{"name": member}, {"name": rival, "session_id": call(rival, "GET", "/v1/me")["id"]}]
            call(member, "POST", "/v1/games", {"players": players, "move_seconds": 3600, "join_seconds": 3600})
        case [word]:
            status, action, body = ("waiting", "join", None) if word == "accept" else ("playing", "moves", {"at": word})
            if games := call(member, "GET", f"/v1/games?needs_you=true&status={status}&limit=1")["games"]:
                game = call(member, "POST", f"/v1/games/{games[0]['id']}/{action}", body)
                if game["needs_you"]:  # it needed them before, too, so no event comes
                    prompt(member, game)
            else:
                say(member, "Nobody is waiting for that.")
        case _:
            say(member, "Say `play NAME`, `accept`, or a cell such as `b2`.")


def prompt(member: str, game: dict[str, Any]) -> None:
    board = " / ".join(" ".join(mark or "·" for mark in row) for row in game["board"])
    say(member, "You are challenged: say `accept`." if game["status"] == "waiting" else f"Your move: {board}")


def tell(kind: str, data: dict[str, Any]) -> None:
    for member in filter(None, (each.get("user") for each in data.get("players", [data]))):
        game = call(member, "GET", f"/v1/games/{data['game_id']}")
        if kind == "game.finished":
            say(member, game["message"])
        elif game["needs_you"]:  # an event can come late
            prompt(member, game)


class Events(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        status = 204
        try:
            event = webhook.verify(self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers))
            tell(event["type"], event["data"])
        except WebhookVerificationError:
            status = 401
        except httpx.HTTPStatusError as failure:
            status = 204 if failure.response.status_code == 404 else 503  # after a failure, it is sent again
        self.send_response(status)
        self.end_headers()


def main(server: str, port: int) -> None:
    api.base_url = httpx.URL(server)
    threading.Thread(target=HTTPServer(("127.0.0.1", port), Events).serve_forever, daemon=True).start()
    for line in sys.stdin:
        member, _, text = map(str.strip, line.partition(":"))
        try:
            hear(member, text)
        except httpx.HTTPStatusError as refusal:
            say(member, refusal.response.json()["detail"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://localhost:8000")
    parser.add_argument("--port", type=int, default=8001, help="the one in the server's TICTACTOE_WEBHOOK_URL")
    main(**vars(parser.parse_args()))
