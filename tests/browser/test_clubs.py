import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, PHONE

CLOCK = {"seconds": 600}


@pytest.fixture
def club(new_visitor):
    """With its owner Olga, and Ada, who has won a game against her."""
    olga, ada = new_visitor(), new_visitor()
    olga.sign_in("Olga")
    ada.sign_in("Ada")
    club = olga.api("POST", "clubs", name="Class 7b")
    ada.api("POST", f"clubs/{club['id']}/members", invite=club["invite"])
    game = ada.start_against(olga, rated=True, clock=CLOCK, pool=club["pool"])
    ada.call(f"/{game['id']}/moves", cell=4)
    olga.call(f"/{game['id']}/moves", cell=0)
    olga.call(f"/{game['id']}/resign")
    return club, olga, ada


def ranked(visitor):
    return visitor.page.get_by_role("table").locator("tbody tr")


def test_a_newcomer_starts_a_club_and_another_joins_by_its_link(new_visitor):
    olga, pupil = new_visitor(), new_visitor(**PHONE)
    olga.open("?view=clubs")
    olga.field("Name of the club").fill(MARKUP)
    olga.field("Your name").fill("Olga")
    olga.press("Create club")
    olga.sees(MARKUP)
    expect(olga.page.get_by_alt_text("QR code")).to_be_visible()
    pupil.expect_failed_requests("403", "409")
    pupil.page.goto(olga.field("Invite link").input_value())
    pupil.field("Your name in the club").fill("OLGA")
    pupil.press("Join")
    pupil.is_told("has that name already")
    pupil.field("Your name in the club").fill("Ada")
    pupil.press("Join")
    pupil.sees(MARKUP)
    assert "invite" not in pupil.page.url
    pupil.does_not_read("Invite members")
    olga.reads("2 members")


def test_an_outsider_and_an_old_invite_are_told_what_to_do(club, new_visitor):
    (made, olga, _), outsider = club, new_visitor()
    olga.open(f"?club={made['id']}")
    olga.page.get_by_text("Invite members").click()
    old_link = olga.field("Invite link").input_value()
    olga.press("Replace the invite")
    olga.press("Yes, replace")
    expect(olga.field("Invite link")).not_to_have_value(old_link)
    outsider.expect_failed_requests("403")
    outsider.page.goto(old_link)
    outsider.field("Your name in the club").fill("Eve")
    outsider.press("Join")
    outsider.is_told("This invite is not valid")
    outsider.go(f"?club={made['id']}")
    outsider.sees("This club is for its members")


def test_members_meet_in_the_club_s_pool(club, bo):
    made, olga, _ = club  # Ada's win has put her too far above Olga to be paired at once
    bo.api("POST", f"clubs/{made['id']}/members", invite=made["invite"])
    olga.open(f"?club={made['id']}")
    olga.follow("Play a rated game")
    olga.reads("Club Class 7b")
    olga.press("Play a stranger")
    olga.sees("Looking for an opponent")
    bo.open(f"?club={made['id']}")
    bo.page.get_by_role("button", name="1 waiting").click()
    expect(bo.page.get_by_role("grid")).to_be_visible()
    assert (bo.stored_game()["pool"], bo.stored_game()["rated"]) == (made["pool"], True)


def test_a_member_finds_and_enters_the_owner_s_tournament(club):
    made, olga, ada = club
    olga.open(f"?club={made['id']}")
    olga.follow("New tournament")
    expect(olga.select("Club")).to_have_value(made["pool"])
    olga.page.get_by_role("textbox", name="Name", exact=True).fill("Friday cup")
    olga.press("Create tournament")
    olga.sees("Friday cup")
    ada.open("?view=clubs")
    ada.follow("Class 7b")
    ada.follow("Friday cup")
    ada.press("Enter")
    ada.reads("You are in")


def test_the_owner_removes_a_cheat_and_gives_the_points_back(club):
    made, olga, _ = club
    olga.open(f"?club={made['id']}")
    expect(ranked(olga)).to_contain_text(["1662", "1338"])
    olga.press("Remove Ada")
    olga.field("Give the others back").check()
    olga.press("Yes, remove")
    expect(ranked(olga)).to_contain_text(["1500"])
    olga.reads("1 member")


def test_a_member_leaves_and_the_owner_ends_the_club(club):
    made, olga, ada = club
    for visitor, action, consent in [(ada, "Leave the club", "Yes, leave"), (olga, "End the club", "Yes, end it")]:
        visitor.open(f"?club={made['id']}")
        visitor.press(action)
        visitor.press(consent)
        visitor.sees("Clubs")
        visitor.does_not_read("Your clubs")
    ada.expect_failed_requests("404")
    ada.go(f"?club={made['id']}")
    ada.sees("There is no such club")
