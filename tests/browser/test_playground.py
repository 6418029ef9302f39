"""The playground at /docs. As in every browser test, a console error or a request to another host is a failure."""

import json

import pytest
from playwright.sync_api import expect


class Playground:
    """Swagger UI, used as a reader would: no id, invite or proposal is ever typed."""

    def __init__(self, visitor):
        self.page = visitor.page
        self._open = None
        visitor.keep_to_the_site()
        visitor.open("docs")

    def section(self, summary):
        return self.page.locator(".opblock").filter(has=self.page.get_by_text(summary, exact=True)).first

    def unfold(self, *tags):
        for tag in tags:
            self.page.locator(f"#operations-tag-{tag}").click()

    def prepare(self, summary):
        section = self.section(summary)
        if summary != self._open:
            if self._open:  # each open section slows Swagger UI down
                self.section(self._open).locator(".opblock-summary-control").click()
            section.locator(".opblock-summary-control").click()
            expect(section.locator(".responses-table .response").first).to_be_visible()  # its examples have loaded
            section.get_by_role("button", name="Try it out").click()
            self._open = summary
        else:
            section.get_by_role("button", name="Clear").click()
        return section

    def execute(self, summary, *, example=None, body=None):
        """Runs an operation, waits until its answer is on the page, and returns the response."""
        section = self.prepare(summary)
        if example:
            section.locator(".opblock-section-request-body .examples-select select").select_option(label=example)
        if body:
            section.locator("textarea").fill(json.dumps(body))
        with self.page.expect_response(lambda response: response.request.resource_type == "fetch") as answer:
            section.get_by_role("button", name="Execute").click()
        expect(self.answer(summary).locator(".response-col_status")).to_have_text(str(answer.value.status))
        return answer.value

    def answer(self, summary):
        return self.section(summary).locator(".live-responses-table tbody")

    def succeed(self, summary, **request):
        response = self.execute(summary, **request)
        assert response.ok, response.text()
        return response.json()

    def authorize(self, token):
        self.page.get_by_role("button", name="Authorize", exact=True).click()
        form = self.page.locator(".auth-container").filter(has_text="Bearer")
        form.get_by_role("textbox").fill(token)
        form.get_by_role("button", name="Apply credentials").click()
        form.get_by_role("button", name="Close").click()


@pytest.fixture
def playground(you):
    return Playground(you)


def test_it_opens_on_the_nine_operations_of_a_plain_game(playground):
    expect(playground.page.locator(".opblock-summary-description:visible")).to_have_text(
        [
            *("Create a game", "Play a move", "Read a game", "Undo", "Redo"),
            *("Replay a game", "Start over", "List your games", "Delete a game"),
        ]
    )
    expect(playground.prepare("Play a move").locator(".response[data-code='409']")).to_contain_text("cell_taken")
    expect(playground.section("Play a move")).not_to_contain_text("nothing_to_undo")


def test_it_plays_on_a_closed_server(new_visitor, serve, sqlite_url):
    closed = serve(sqlite_url, TICTACTOE_ACCESS="members", TICTACTOE_JOIN_CODE="7b")
    playground = Playground(new_visitor(closed.url))
    playground.unfold("sessions")
    playground.succeed("Create a session", body={"join_code": "7b", "cookie": True})
    playground.succeed("Create a game")
    assert len(playground.succeed("Play a move")["moves"]) == 2
    expect(playground.page.get_by_role("img", name="Its board")).not_to_have_js_property("naturalWidth", 0)


def test_try_it_out_plays_a_whole_game_without_pasting_a_token_or_an_id(playground):
    created = playground.succeed("Create a game")
    game = playground.succeed("Play a move")
    assert (game["id"], len(game["moves"])) == (created["id"], 2)
    while game["status"] == "playing":
        game = playground.succeed("Play a move", body={"cell": game["legal_cells"][0]})
    expect(playground.answer("Play a move")).to_contain_text('"status": "finished"')

    panel = playground.page.get_by_role("complementary", name="The last game")
    expect(panel.get_by_role("status")).to_have_text(game["message"])
    expect(panel.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)

    # A stream never ends, so the playground shows its first event.
    playground.unfold("together")
    playground.execute("Watch a game")
    expect(playground.answer("Watch a game")).to_contain_text("event: game")


def test_the_examples_stand_for_the_last_invite_and_proposal(playground, site):
    playground.succeed("Create a game", example="A friend by invite, with a clock")
    playground.unfold("together", "games")
    playground.authorize(playground.page.request.post(f"{site.url}/v1/sessions").json()["token"])
    assert playground.succeed("Join a game")["message"] == "Ada to move"
    playground.succeed("Resign")
    assert playground.succeed("Ask for a rematch")["proposal"]["by"] == "O"
    assert playground.succeed("Decline a proposal")["proposal"] is None


def test_the_playground_says_when_there_is_no_game_and_forgets_a_deleted_one(playground):
    panel = playground.page.get_by_role("complementary", name="The last game")
    playground.succeed("Create a game")
    expect(panel).to_be_visible()
    assert playground.execute("Delete a game").status == 204
    expect(panel).to_be_hidden()
    playground.prepare("Play a move").get_by_role("button", name="Execute").click()
    expect(playground.answer("Play a move")).to_contain_text("There is no LAST-GAME yet: run “Create a game” first.")

    playground.page.emulate_media(color_scheme="dark")
    expect(playground.page.locator("html")).to_have_css("background-color", "rgb(28, 32, 34)")
