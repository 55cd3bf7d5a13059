"""What the solver tells watchers, and the host only on request."""

import re

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, expect_status, press, type_moves
from tests.browser.table import expect_in
from tests.support.browsing import assert_accessible
from tests.support.waiting import wait_until

DEAD_END = [("6S", "a"), ("9C", "b"), ("2H", "c"), ("6H", "d")]


def test_a_watcher_sees_what_is_at_stake_and_where_the_game_turned_and_can_hide_it(room):
    host, watcher = room.host_socket(), room.watcher_page(**PHONE)
    overlay = room.page(path=f"{room.path}overlay/?show=stakes", live=False)
    press(watcher, "All 8 moves keep the win")
    expect(watcher.locator(".safe-arrow")).to_have_count(8)
    for card, cell in DEAD_END[:3]:
        host.move(card, cell)
    expect(watcher.locator(".losing-arrow").first).to_be_attached()
    assert_accessible(watcher)
    press(watcher, "Close")
    expect(watcher.locator(".arrow")).to_have_count(0)

    host.move(*DEAD_END[3])
    expect(watcher.locator("#spoken-stakes")).to_contain_text("That lost the game")
    for page in (watcher, overlay):
        expect(page.locator("#comment")).to_contain_text("would have kept the win")
    strip = watcher.get_by_role("img", name="The game so far: winnable, then lost")
    expect(strip).to_be_visible()

    watcher.reload()
    press(watcher, "Lost, unless the host undoes")
    expect_in(watcher, "6H", "4")
    expect(watcher.locator(".arrow")).to_have_class(["arrow losing-arrow", "arrow safe-arrow"])
    expect(watcher.locator("#stakes")).to_contain_text("Move 4 lost the game.")
    expect(watcher.locator("#stakes")).to_contain_text("The host can still undo.")
    press(watcher, "Hide")
    expect_in(watcher, "6H", "d")
    expect(strip).to_be_hidden()
    press(watcher, "Show verdict")
    expect(strip).to_be_visible()
    room.change(verdicts=False)
    for gone in (watcher.locator("#verdict"), strip, overlay.locator("#comment")):
        expect(gone).to_be_hidden()


def test_a_private_copy_is_judged_on_request(room):
    watcher = room.watcher_page()
    press(watcher, "Try moves")
    type_moves(watcher, "1a 2b 3c 4d")
    expect(watcher.locator("#verdict")).to_be_hidden()
    press(watcher, "Winnable?")
    expect(watcher.locator("#verdict")).to_have_text("Lost")
    press(watcher, "Undo")
    expect(watcher.locator("#verdict")).to_be_hidden()


def test_a_hint_comes_only_after_a_word_that_it_marks_the_game(room):
    host = room.host_page()
    press(host, "Hint")
    expect(host.get_by_role("dialog")).to_contain_text("marks the game as assisted")
    press(host, "Cancel")
    assert not room.state["assisted"]

    room.watcher_socket("Bo").command("suggest", seq=1, moves=[{"card": "9C", "to": "d"}])
    expect(host.locator(".arrow")).to_have_class(["arrow offer-arrow"])
    press(host, "Hint", "Show a hint")
    expect(host.locator(".toast")).to_contain_text(re.compile(r"Hint: .+\. It .+\."))
    expect(host.locator(".arrow")).to_have_class(["arrow offer-arrow", "arrow hint-arrow"])
    expect(host.locator("#deal")).to_have_text("FreeCell · Deal 1, assisted")

    type_moves(host, "1a")
    assert host.locator(".toast").count() == 0
    type_moves(host, "2b 3c 4d")
    press(host, "Hint")
    expect(host.get_by_role("dialog")).to_contain_text("no win from here")
    press(host, "Take me back")
    expect_in(host, "6H", "4")
    expect(host.locator("#caption")).to_have_text("Back to move 3")
    room.expect_saved(6, host)


def test_take_me_back_says_why_nothing_moved_and_watchers_see_that_it_was_asked(room):
    host, watcher = room.host_page(), room.watcher_page()

    def ask():
        press(host, "Menu", "Take me back to where I could still win", "Take me back")

    ask()
    expect(host.locator(".toast")).to_contain_text("You can still win from here")
    expect(watcher.locator("#deal")).to_have_text("FreeCell · Deal 1, assisted")
    room.host_socket().play("deal", deal=781948)
    expect(host.locator("#deal")).to_have_text("FreeCell · Deal 781948")
    ask()
    expect(host.locator(".toast")).to_contain_text("could never be won")


def test_nothing_tells_the_host_that_no_move_is_left(room):
    host, watcher = room.host_page(), room.watcher_socket("Bo")
    frames = []
    host.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    host.reload()
    expect_status(host, "Live")
    type_moves(host, "1a 2b 3c 4d")
    watcher.expect("verdict", seq=5, verdict="lost")

    words = host.locator("body").inner_text()
    assert not re.search("stuck|lost|no (legal |more )?moves?|winnable|game over", words, re.I)
    press(host, "Undo")
    expect_in(host, "6H", "4")
    # Playwright hands over frames only while it is being asked for something.
    wait_until(lambda: host.title() and any('"undo"' in frame for frame in frames))
    assert not [frame for frame in frames if re.search('"(verdict|strip|choices)"', frame)]
