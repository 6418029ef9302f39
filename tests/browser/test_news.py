"""What a player is told of a game that they are not looking at."""

import segno
from playwright.sync_api import expect

from tests.browser.visitor import HOST_AND_GUEST, PHONE

# A browser without a screen shows no notification and has no share sheet, so these note what it is asked for.
NOTE_NOTIFICATIONS = """{
  window.notifications = [];
  window.Notification = class extends EventTarget {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title, { renotify }) {
      super();
      notifications.push((this.noted = { title, renotify, open: true }));
    }
    close() {
      this.noted.open = false;
    }
  };
}"""
NOTE_SHARES = "navigator.share = async ({ url }) => { window.shared = url; }"


def test_one_is_told_of_a_guest_a_declined_challenge_a_rematch_and_a_loss_on_time(ada, bo):
    def told(words):
        ada.is_called(words)
        expect(ada.page.get_by_role("grid")).to_be_visible()
        opened = ada.game_id
        ada.does_not_read("Go to game")
        ada.follow("New game")
        return opened

    game = ada.open_game(players=HOST_AND_GUEST[::-1])
    with ada.page.expect_response("**/v1/games?limit=50"):
        ada.open()
    bo.call(f"/{game['id']}/join", invite=game["players"][0]["invite"])
    assert told("Bo joined your game") == game["id"]

    challenge = ada.call("", players=[{}, {"kind": "guest", "session_id": bo.api("GET", "me")["id"]}])
    ada.go(f"?game={challenge['id']}")
    ada.reads("Bo will find your challenge")
    ada.follow("My games")
    bo.call(f"/{challenge['id']}/leave")
    assert told("Bo declined your challenge") == challenge["id"]

    timed = ada.start_against(bo, move_seconds=1)
    assert told("You lost on time") == timed["id"]
    ada.call(f"/{timed['id']}/rematch")
    ada.go(f"?game={timed['id']}")
    ada.reads("Waiting for Bo")
    ada.follow("New game")
    rematch = bo.call(f"/{timed['id']}/rematch")
    notice = ada.page.get_by_role("status").filter(has_text="Ada")
    expect(notice.get_by_role("link")).to_have_attribute("href", f"{ada.url}/?game={rematch['id']}")


def test_a_notification_rings_for_each_turn_and_closes_when_that_is_over(ada, bo):
    def after(player, cell, notifications):
        player.call(f"/{game['id']}/moves", cell=cell)
        with ada.page.expect_response("**/v1/games?needs_you*"):
            ada.hide_tab()  # which makes it look at once
        ada.page.wait_for_function("open => String(notifications.map(one => one.open)) == open", arg=notifications)

    game = bo.start_against(ada)
    ada.page.add_init_script(NOTE_NOTIFICATIONS)
    ada.open("?view=you")
    ada.field("Notify me").check()
    ada.hide_tab()
    after(bo, 0, "true")
    after(ada, 1, "false")
    after(bo, 2, "false,true")
    ada.hide_tab(False)
    assert ada.page.evaluate("notifications") == [{"title": "Your turn", "renotify": True, "open": False}] * 2


def test_on_a_phone_an_invite_is_shared_or_scanned_and_another_game_s_call_covers_nothing_of_this_one(new_visitor, bo):
    you = new_visitor(**PHONE)
    you.page.add_init_script(NOTE_SHARES)
    game = you.open_game(players=HOST_AND_GUEST, clock={"seconds": 600})
    link = you.field("Invite link for O").input_value()
    you.press("Share link for O")
    assert you.page.evaluate("window.shared") == link
    you.press("QR code for O")
    code = segno.make_qr(link.encode()).svg_data_uri(light="white", omitsize=True)
    expect(you.page.get_by_alt_text("QR code")).to_have_attribute("src", code)

    bo.call(f"/{game['id']}/join", invite=game["players"][1]["invite"])
    you.start_against(bo)
    you.reads("Go to game")
    notice, headline = (you.page.locator(part).bounding_box() for part in (".toast.call", ".headline"))
    assert notice["y"] + notice["height"] <= headline["y"]


def test_what_happened_while_the_page_was_closed_is_told_on_return(ada, bo):
    drawn = ada.start_against(bo)
    ada.call(f"/{drawn['id']}/moves", cell=4)
    declined = ada.open_game(players=[{}, {"session_id": bo.session_id}])
    ada.page.close()
    del ada.page
    bo.call(f"/{declined['id']}/leave")
    bo.call(f"/{drawn['id']}/draw")

    ada.open("?view=games")
    states = ada.page.get_by_role("main").get_by_role("listitem").locator(".state")
    expect(states).to_have_text(["Bo declined your challenge", "Bo offers a draw"])
    ada.reads("and 1 more")
    ada.show(declined)
    ada.sees("Bo declined your challenge")
    ada.is_called("Bo offers a draw")
    ada.press("Accept draw")
    ada.sees("Draw")


def test_a_request_that_comes_and_goes_does_not_call_to_the_same_turn_again(ada, bo):
    game = bo.start_against(ada)
    bo.call(f"/{game['id']}/moves", cell=4)
    ada.open()
    ada.press("Not now")
    proposal = bo.call(f"/{game['id']}/undo")["proposal"]
    ada.reads("Bo asks to take back a move")
    bo.api("DELETE", f"games/{game['id']}/proposals/{proposal['id']}")
    ada.does_not_read("Go to game")


def test_nameless_challengers_are_told_apart(ada, new_visitor):
    names = []
    for rival in (new_visitor(), new_visitor()):
        rival.call("", players=[{}, {"session_id": ada.session_id}])
        names.append(f"Nameless player {rival.session_id[-4:]}")
    ada.open("?view=games")
    for name in names:
        ada.reads(f"{name} vs Ada")
        ada.reads(f"{name} challenges you")
