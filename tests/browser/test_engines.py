"""The main journeys, in Firefox and in WebKit."""

import pytest
from playwright.sync_api import expect

from tests.browser.drivers import eventually, firefox, webkit

LEFT_ARROW = "\ue012"


class Player:
    """A person at one of these browsers, who waits for each thing to be on show."""

    def __init__(self, run):
        self.run = run

    def open(self, url):
        self.run("Navigate", url=url)

    def _all(self, path):
        return [next(iter(found.values())) for found in self.run("FindElements", using="xpath", value=path)]

    def find(self, path):
        return eventually(lambda: [one for one in self._all(path) if self.run("IsElementDisplayed", id=one)], path)[0]

    def click(self, path):
        eventually(lambda: [self.run("ElementClick", id=one) for one in self._all(path)[:1]], f"a click on {path}")

    def type(self, path, text):
        self.run("ElementSendKeys", id=self.find(path), text=text)

    def read(self, path, name):
        return self.run("GetElementProperty", id=self.find(path), name=name)

    def press(self, name):
        usable = "not(@aria-disabled or ancestor-or-self::*[@hidden])"
        self.click(f"//button[(normalize-space() = '{name}' or @aria-label = '{name}') and {usable}]")

    def play(self, row, column):
        self.press(f"row {row}, column {column}, empty")

    def sees(self, message):
        self.find(f"//h1[normalize-space() = '{message}']")

    def reads(self, text):
        self.find(f"//*[contains(text(), '{text}')]")


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, site, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as run:
        yield Player(run)


def test_a_game_against_a_bot_is_played_reviewed_and_tried_again(player, site):
    player.open(site.url)
    player.click("//select[@name = 'level']/option[contains(., '10: ')]")
    player.press("Start game")
    # Each of the expert's replies is the only good one.
    for row, column in [(1, 1), (1, 2), (2, 1)]:
        player.play(row, column)
    player.sees("You lost")

    player.press("Review")
    player.reads("lost the game")
    player.sees("Move 5 of 6")
    player.click("//input[@type = 'range']")  # the middle of the graph
    player.sees("Move 3 of 6")
    player.type("//button[@data-part = 'review']", LEFT_ARROW)
    player.sees("Move 2 of 6")
    player.click("//button[starts-with(., 'Turning point')]")
    player.find("//button[contains(@aria-description, 'The better move')]")
    player.press("Show why")
    player.reads("O wins.")
    player.press("Back to move 5")
    player.click("//button[starts-with(., 'Try again from')]")
    player.sees("X to move")


def test_a_game_with_a_friend_is_played_live(player, site, bo):
    player.open(site.url)
    player.type("//input[@name = 'name']", "Ada")
    player.click("//input[@name = 'opponent' and @value = 'guest']")
    player.press("Start game")
    link = player.read("//label[contains(., 'Invite link')]/input", "value")
    bo.page.goto(link)
    bo.press("Join game")
    for column in (1, 2):
        player.play(1, column)
        bo.play(2, column)
    expect(bo.button("Undo")).to_be_enabled()
    bo.press("Undo")
    player.press("Decline")
    player.play(1, 3)
    bo.sees("You lost")
    bo.press("Rematch")
    player.press("Accept")
    player.sees("Bo to move")
