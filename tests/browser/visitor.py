"""A person at a browser, who finds things on the page as a screen reader would: by role and name."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

TWO_HUMANS = [{"kind": "human"}, {"kind": "human"}]
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


class Visitor:
    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.faults = []
        self._expected_failures = []
        context.on("console", self._note_message)
        context.on("weberror", lambda failure: self.faults.append(f"page error: {failure.error}"))
        context.on("request", self._note_request)
        self.page = context.new_page()

    def _note_message(self, message):
        expected = message.text.startswith("Failed to load resource") and any(
            cause in message.text for cause in self._expected_failures
        )
        if message.type == "error" and not expected:
            self.faults.append(f"console error: {message.text}")

    def _note_request(self, request):
        if not request.url.startswith((f"{self.url}/", "data:")):
            self.faults.append(f"request to elsewhere: {request.url}")

    def expect_failed_requests(self, *causes):
        """The browser itself logs each refused request, so a test that provokes one names its status or cause."""
        self._expected_failures += causes

    def open(self, address=""):
        self.page.goto(f"{self.url}/{address}")

    def call(self, path, **body):
        """Posts to the API in this browser's session."""
        response = self.context.request.post(f"{self.url}/v1/games{path}", data=body)
        assert response.ok, response.text()
        return response.json()

    def open_game(self, **setup):
        game = self.call("", **setup)
        self.open(f"?game={game['id']}")
        self.sees(game["message"])
        return game

    def open_invite(self, game):
        invite = next(player["invite"] for player in game["players"] if player["invite"])
        self.open(f"?game={game['id']}#invite={invite}")

    def join(self, game, name):
        self.open_invite(game)
        self.page.get_by_label("Your name").fill(name)
        self.press("Join game")

    @property
    def game_id(self):
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query)["game"][0]

    def stored_game(self):
        return self.context.request.get(f"{self.url}/v1/games/{self.game_id}").json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose(self, name):
        self.page.get_by_role("radio", name=name).check()

    def cell(self, row, column, mark="empty"):
        return self.button(f"row {row}, column {column}, {mark}")

    def cells(self, mark):
        return self.page.get_by_role("button", name=re.compile(rf"^row \d+, column \d+, {mark}$"))

    def play(self, row, column):
        self.cell(row, column).click()

    def sees(self, message):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(message)

    def reads(self, text):
        expect(self.page.get_by_text(text)).to_be_visible()

    def is_told(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()

    def can_only(self, *enabled):
        toolbar = self.page.get_by_role("group", name="Game", exact=True)
        expect(toolbar.get_by_role("button", disabled=False)).to_have_text(list(enabled))
