"""A person at a browser, who finds things on the page as a screen reader would: by role and name."""

import re
from functools import cached_property
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

TWO_HUMANS = [{"kind": "human"}, {"kind": "human"}]
HOST_AND_GUEST = [{"kind": "human"}, {"kind": "guest"}]
# Takes the first empty cell, so a test knows its moves.
PREDICTABLE_BOT = [{"kind": "human"}, {"strategy": ["first_empty"]}]
MARKUP = "<img src=x>"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 740, "height": 360}}
# Move 9 ignores an open three, and loses.
IGNORED_THREE = [112, 111, 113, 97, 114, 115, 110, 83, 127, 69, 82, 125]
# The centre would give the first player two open threes.
DOUBLE_THREE = [110, 0, 111, 2, 82, 4, 97, 6]

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
GO = """address => {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def centre_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Visitor:
    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.faults = []
        self._expected_failures = []
        context.on("console", self._note_message)
        context.on("weberror", lambda failure: self.faults.append(f"page error: {failure.error}"))

    @cached_property
    def page(self):
        """Opened on first use, since many an opponent only calls the API."""
        return self.context.new_page()

    def keep_to_the_site(self):
        """Any request elsewhere is then a fault. Without this, which is slow, the page's policy reports other hosts."""
        self.context.on("request", self._note_request)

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
        """Posts to a route of games in this browser's session."""
        return self.api("POST", f"games{path}", **body)

    def api(self, method, path, **body):
        response = self.context.request.fetch(f"{self.url}/v1/{path}", method=method, data=body or None)
        assert response.ok, response.text()
        return response.json() if response.body() else None

    def sign_in(self, name):
        """Returns the session's id."""
        return self.api("POST", "sessions", name=name, cookie=True)["id"]

    @property
    def session_id(self):
        return self.api("GET", "me")["id"]

    def start_against(self, guest, **setup):
        """A running game of the two sessions, which neither has opened."""
        game = self.call("", **{"players": HOST_AND_GUEST, **setup})
        return guest.call(f"/{game['id']}/join", invite=game["players"][1]["invite"])

    def show(self, game):
        self.open(f"?game={game['id']}")
        expect(self.page.get_by_role("grid")).to_be_visible()

    def go(self, address):
        """As a link within the page does, which is much quicker than loading it again."""
        self.page.evaluate(GO, f"{self.url}/{address}")

    def go_to_game(self, **setup):
        game = self.call("", **setup)
        self.go(f"?game={game['id']}")
        expect(self.page.get_by_role("grid")).to_be_visible()
        return game

    def stop_time(self, after=60):
        """The page's timers then run only as its clock, which must be installed, is moved on."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + after)

    def hide_tab(self, hidden=True):
        self.page.evaluate(SET_HIDDEN, hidden)

    def hold(self, pattern):
        """Keeps requests from the server until the returned function is called."""
        held = []
        self.page.route(pattern, lambda route: route.continue_() if held is None else held.append(route))

        def release():
            nonlocal held
            while not held:
                self.page.wait_for_timeout(20)
            waiting, held = held, None
            for route in waiting:
                route.continue_()

        return release

    def lose_answer(self, pattern):
        """The next such request reaches the server, but its answer never comes back."""
        self.expect_failed_requests("net::ERR_")

        def lose(route):
            route.fetch()
            route.abort()

        self.page.route(pattern, lose, times=1)

    def open_game(self, **setup):
        game = self.call("", **setup)
        self.show(game)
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
        """Of the game on show, or on the analysis board."""
        query = parse_qs(urlsplit(self.page.evaluate("location.href")).query)
        return (query.get("game") or query["id"])[0]

    def stored_game(self):
        return self.context.request.get(f"{self.url}/v1/games/{self.game_id}").json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def choose(self, name):
        self.page.get_by_role("radio", name=name).check()

    def field(self, label):
        return self.page.get_by_label(label)

    def select(self, name):
        return self.page.get_by_role("combobox", name=name)

    def cell(self, row, column, mark="empty"):
        # Not by role, which works out the name of every cell and takes seconds on a large board.
        return self.page.get_by_label(f"row {row}, column {column}, {mark}", exact=True)

    def cells(self, mark):
        return self.page.get_by_role("button", name=re.compile(rf"^row \d+, column \d+, {mark}$"))

    def play(self, row, column):
        self.cell(row, column).click()

    def title_is(self, start):
        expect(self.page).to_have_title(f"{start} · Tic-tac-toe")

    def is_called(self, text):
        """Follows the notice of a game that waits elsewhere."""
        self.page.get_by_role("status").filter(has_text=text).get_by_role("link", name="Go to game").click()

    def sees(self, message):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(message)

    def reads(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_read(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)

    def is_told(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()

    def has_only(self, group, *buttons):
        controls = self.page.get_by_role("group", name=group, exact=True).locator("button, a")
        expect(controls.filter(visible=True)).to_have_text(list(buttons))

    def can_only(self, *enabled):
        toolbar = self.page.get_by_role("group", name="Game", exact=True)
        expect(toolbar.get_by_role("button", disabled=False)).to_have_text(list(enabled))
