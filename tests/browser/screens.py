"""Every screen of the page, for the checks that hold for all of them."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DOUBLE_THREE, HOST_AND_GUEST, IGNORED_THREE, TWO_HUMANS

CLOCK = {"seconds": 300, "increment": 3}


def tour(you, friend):
    """Brings up each screen in `you`, and yields its name."""
    your_id, friend_id = you.sign_in("Ada"), friend.sign_in("Bo")
    yield from _starting(you, friend)
    yield from _boards(you)
    yield from _puzzles(you)
    yield from _together(you, friend, your_id, friend_id)
    yield from _tournament(you, friend, friend_id)
    yield from _club(you, friend)
    yield from _lists(you, friend, friend_id)


def _starting(you, friend):
    you.open()
    you.choose("Gomoku")
    expect(you.select("Level")).to_contain_text("1: ")
    yield "set-up"
    you.choose("Connect Four")
    you.page.get_by_text("More options").click()
    yield "more options"
    seek = friend.api("POST", "matches", size=7, clock=CLOCK)
    you.choose("Stranger")
    you.press("Play a stranger")
    you.sees("Looking for an opponent")
    you.reads("1 waiting")
    yield "stranger"
    you.press("Cancel")
    expect(you.button("Play a stranger")).to_be_visible()
    you.reads("1 waiting")
    yield "who waits"
    friend.api("DELETE", f"games/{seek['id']}")
    you.go("?view=sign-in")
    you.reads("Recovery code")
    yield "sign in"
    you.follow("Open a record")
    you.press("Open")
    you.is_told("Choose a file")
    yield "open a record"
    you.expect_failed_requests("422")
    you.field("Or paste it").fill("(;PB[Ada]PW[Bo]RE[W+R];B[hh])(;B[hh];W[ig])")
    you.press("Open")
    you.reads("There are 2 games")
    yield "choice of games"


def _boards(you):
    you.go_to_game(players=[{}, {"level": 3}], moves=[4, 1, 0, 2])
    you.press("Hint")
    you.reads("Proven:")
    yield "hint"
    you.play(3, 3)
    you.sees("You won")
    yield "won"
    you.go_to_game(size=15, players=[{}, {"level": 6}], moves=IGNORED_THREE)
    you.press("Review")
    you.reads("higher is better")
    yield "review"
    you.press("Evaluation")
    you.play(4, 4)
    you.reads("What each move brings")
    you.page.get_by_text("Another board").click()
    yield "side line"
    you.go_to_game(variant="renju", players=TWO_HUMANS, moves=DOUBLE_THREE)
    you.field("Move numbers").check()
    you.cell(8, 8).click(force=True)
    you.is_told("may not play")
    yield "renju"
    you.field("Move numbers").uncheck()
    game = you.go_to_game(size=13, opening="swap2", players=TWO_HUMANS)
    for cell in (84, 85, 97):
        you.call(f"/{game['id']}/moves", cell=cell)
    you.reads("Add two stones")
    yield "swap2"
    you.go_to_game(variant="gravity", players=TWO_HUMANS, moves=[38, 31, 39, 37, 32, 40, 24])
    yield "connect four"
    marks = [{"mark": mark} for mark in ("Cat", "Cow", "C", "⚫", "⚪")]
    you.go_to_game(size=6, win_length=4, players=marks, moves=[14, 15, 20, 21, 8, 9, 13])
    yield "five players"
    you.press("Resign")
    yield "question"


def _puzzles(you):
    you.go("?view=puzzle&daily=on&variant=gravity")
    you.press("Hint")
    you.reads(re.compile(r"ringed pieces|^Play column"))
    yield "puzzle"
    you.press("Solution")
    you.reads("The solution")
    yield "solution"


def _together(you, friend, your_id, friend_id):
    you.go_to_game(players=HOST_AND_GUEST, clock=CLOCK, join_seconds=3600)
    you.press("QR code for O")
    expect(you.page.get_by_alt_text("QR code")).to_be_visible()
    yield "invite"
    you.open_invite(friend.call("", size=15, players=HOST_AND_GUEST, clock=CLOCK, allow_hints=False))
    you.reads("You are invited")
    yield "join"
    game = you.start_against(friend, clock=CLOCK)
    for player, cell in [(you, 4), (friend, 0), (you, 8)]:
        player.call(f"/{game['id']}/moves", cell=cell)
    friend.call(f"/{game['id']}/undo")
    friend.call("", players=[{}, {"kind": "guest", "session_id": your_id}])
    friend.call(f"/{game['id']}/draw")
    you.go(f"?game={game['id']}")
    you.reads("Bo challenges you")
    yield "request"
    you.press("Not now")


def _tournament(you, friend, friend_id):
    you.go("?view=organise")
    yield "new tournament"
    cup = you.api("POST", "tournaments", name="Club night", system="swiss", rounds=2, game={"rated": True})
    path = f"tournaments/{cup['id']}"
    you.api("POST", f"{path}/entrants", session_id=friend_id)
    you.go(f"?tournament={cup['id']}")
    you.press("Play too")
    expect(you.page.get_by_alt_text("QR code")).to_be_visible()
    yield "open tournament"
    you.press("Enter")
    you.reads("You are in")
    game = you.api("POST", f"{path}/rounds")["pairings"][0]["games"][0]["id"]
    for player in (you, friend):
        seats = player.call(f"/{game}/join")["players"]
    for player, cell in zip((friend, you) if seats[0]["yours"] else (you, friend), (4, 0), strict=True):
        player.call(f"/{game}/moves", cell=cell)
    friend.call(f"/{game}/resign")
    you.reads("game 2 of 2")
    yield "running tournament"
    you.go(f"?game={game}")
    you.reads("Play next game")
    yield "rated game of a tournament"
    friend.api("DELETE", f"{path}/entrants/{friend_id}")
    you.follow("Club night")
    you.reads("Final standings")
    yield "finished tournament"
    you.follow("Leaderboards")
    you.reads("Margin")
    yield "leaderboard"


def _club(you, friend):
    club = you.api("POST", "clubs", name="Class 7b")
    friend.api("POST", f"clubs/{club['id']}/members", invite=club["invite"])
    you.go("?view=clubs")
    you.reads("Your clubs")
    yield "clubs"
    you.follow("Class 7b")
    you.page.get_by_text("Invite members").click()
    you.reads("Nobody has a rating")
    yield "club"
    you.press("Remove Bo")
    yield "removing a member"
    you.press("Cancel")


def _lists(you, friend, friend_id):
    rival = {"kind": "guest", "session_id": friend_id}
    games = [you.call("", tag="Club night", players=[rival, {"kind": "guest", "name": name}]) for name in ("Cy", "Di")]
    you.call(f"/{games[0]['id']}/ruling", forfeit="O")
    you.go(f"?game={games[1]['id']}")
    you.reads("Rule on this game")
    yield "ruling"
    you.follow("Standings of Club night")
    expect(you.page.get_by_role("rowheader", name="Bo")).to_be_visible()
    yield "competition"
    you.follow("My games")
    you.reads("Other games")
    yield "my games"
    you.page.get_by_role("link", name="You", exact=True).click()
    you.press("Use on another device")
    expect(you.page.get_by_alt_text("QR code")).to_be_visible()
    you.press("Make a recovery code")
    you.reads("Save it now")
    yield "you"
    you.go("#link=of-another-device")
    you.sees("Use this device too")
    yield "device link"
    you.expect_failed_requests("404")
    you.go("?game=mistyped")
    you.sees("There is no such game")
    yield "dead end"
