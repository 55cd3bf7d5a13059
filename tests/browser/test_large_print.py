"""Every page and dialog on a phone, with the browser's text at its usual size and at twice that."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.race.test_racing import start_race, table_of
from tests.browser.room.pages import TWO_FRAMES, HostedRoom, button, nearly_won, press, type_moves
from tests.browser.table import box_of
from tests.support.scripts import DEAL_1_DEAD_END, host_game

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
CARD_WIDTH = "document.querySelector('.stage [data-card]')?.offsetWidth"
PHONE = {"size": (360, 640), "has_touch": True}
USUAL, DOUBLE = 16, 32


class Reader:
    """Looks at each screen in both sizes of text, and notes what is wrong with it."""

    def __init__(self):
        self.faults = []
        self._sessions = {}

    def set_text_size(self, page, pixels):
        if page not in self._sessions:
            self._sessions[page] = page.context.new_cdp_session(page)
        self._sessions[page].send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        page.wait_for_function(
            "(size) => getComputedStyle(document.body).fontSize === size", arg=f"{pixels}px"
        )
        page.evaluate(TWO_FRAMES)

    def look(self, page, screen):
        widths = {}
        for size in (DOUBLE, USUAL):
            self.set_text_size(page, size)
            self.faults += [f"{screen}, {size} px. {one}" for one in page.evaluate(LAYOUT_FAULTS)]
            widths[size] = page.evaluate(CARD_WIDTH) or 0
        if widths[DOUBLE] < widths[USUAL]:
            self.faults.append(f"{screen}. The cards shrink: {widths}")

    def look_at_dialog(self, page, *buttons):
        press(page, *buttons)
        expect(page.get_by_role("dialog")).to_be_visible()
        self.look(page, buttons[-1])
        press(page, "Close")


@pytest.fixture
def reader():
    return Reader()


def test_the_room_and_its_dialogs_bear_text_of_twice_the_size(server, new_page, reader):
    room = HostedRoom(server, new_page, deal=1)
    bo = server.player("Bo")
    host, watcher = room.host_page(**PHONE), room.page(bo, **PHONE)
    type_moves(host, "1a")
    room.expect_saved(2, watcher)
    reader.look(host, "Host")
    for opener in ("Invite", "New deal", "Menu"):
        reader.look_at_dialog(host, opener)
    for item in ("Race your watchers", "Room settings", "Go through a game", "Preferences"):
        reader.look_at_dialog(host, "Menu", item)

    reader.look_at_dialog(host, "Menu", "Let the crowd play")
    reader.look_at_dialog(watcher, "Menu", "Rules")

    press(watcher, "Explain")
    reader.look(watcher, "Introduction")
    press(watcher, "Hide this tip")
    room.change(vote_seconds=120)
    type_moves(watcher, "3b")
    expect(host.locator("#countdown")).to_be_visible()
    reader.look(host, "Vote")
    reader.look(watcher, "Voter")
    room.change(vote_seconds=None)
    reader.look(watcher, "Watcher")
    for control in ("back", "live", "try"):
        watcher.locator(f"#{control}").click()
        reader.look(watcher, control)
    type_moves(watcher, "2b")
    watcher.locator("#offer").click()
    host.locator("#panel").click()
    expect(host.locator("#offers li")).to_have_count(1)
    for tab in ("Chat", "Moves", "People", "Games"):
        press(host, tab)
        reader.look(host, tab)
    host.locator("#panel").click()

    room.host_socket().command("hand_over", person=bo.get("/api/me")["person"])
    expect(button(watcher, "Decline")).to_be_visible()
    reader.look(watcher, "Hand-over")
    press(watcher, "Decline")

    game = host_game(server.player(), DEAL_1_DEAD_END).state["game"]
    press(host, "Menu", "Go through a game")
    host.get_by_label("Paste the link").fill(f"/g/{game}/")
    press(host, "Open")
    button(host, "Losing move 4").click()
    expect(button(host, "Find the better move")).to_be_visible()
    reader.look(host, "Lesson")
    assert reader.faults == []


def test_a_race_bears_text_of_twice_the_size(server, new_page, reader):
    room = HostedRoom(server, new_page, board=nearly_won())
    host, watcher = room.host_page(**PHONE), room.watcher_page("Bo", **PHONE)
    type_moves(host, "1a")
    expect(host.locator("#next-deal")).to_be_visible()
    reader.look(host, "Won")
    race = start_race(room, [room.ann, server.player("Cy")])
    expect(button(host, "Give up")).to_be_visible()
    reader.look(host, "Racer")
    reader.look(watcher, "Tables")
    table_of(watcher, "Ann").click()
    press(watcher, "Hide this tip")
    reader.look(watcher, "One table")
    room.ann.call("POST", f"{race}/end")
    expect(button(host, "Rematch")).to_be_visible()
    reader.look(host, "Podium")
    watcher.goto(f"{race.removeprefix('/api')}/")
    expect(table_of(watcher, "Ann")).to_be_visible()
    reader.look(watcher, "Race replay")
    assert reader.faults == []


# Four more letters each, which is about what German needs.
LONG_WORDS = """() => document.querySelectorAll("#toolbar .icon + span").forEach((words) => {
    words.prepend(words.textContent.slice(0, 4));
})"""


def test_longer_words_leave_the_toolbar_in_one_row(server, new_page):
    room = HostedRoom(server, new_page, variant="spider2", deal=1)
    host, watcher = room.host_page(), room.watcher_page("Bo")
    type_moves(host, "s")
    room.expect_seq(2)
    expect(watcher.locator("#moves")).to_have_text("1")
    press(watcher, "Step back")
    expect(watcher.locator("#live")).to_be_visible()
    for page in (host, watcher):
        page.evaluate(LONG_WORDS)
        for width, height in [(1260, 800), (1000, 560), (640, 360), (320, 568)]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(TWO_FRAMES)
            assert page.evaluate(LAYOUT_FAULTS) == []
            assert box_of(page.locator("#toolbar"))["height"] < 60, (width, height)


PAGES = ["/", "/games/", "/deals/1/", "/import/", "/rules/", "/rules/pyramid/", "/me/", "/recover/"]
PAGES += ["/offline/", "/daily/"]


def test_every_other_page_bears_text_of_twice_the_size(server, new_page, reader):
    room = HostedRoom(server, new_page, deal=1, public=True)
    room.host_socket().move("6S", "a")
    game = host_game(room.ann, DEAL_1_DEAD_END).state["game"]
    page = room.host_page(**PHONE)
    for path in [*PAGES, f"/g/{game}/embed/", f"/g/{game}/?at=3"]:
        page.goto(path)
        reader.look(page, path)
    page.locator("#show-review").click()
    reader.look(page, "Review")
    for opener in ("Share and export", "More"):
        reader.look_at_dialog(page, opener)
    assert reader.faults == []


def test_the_count_of_unsaved_moves_can_be_read_at_twice_the_size(
    server, new_page, reader, allow_errors
):
    allow_errors("WebSocket")
    host = HostedRoom(server, new_page, deal=1).host_page(**PHONE)
    reader.set_text_size(host, DOUBLE)
    host.context.set_offline(True)
    type_moves(host, "1a 2b 3c")
    status = host.locator("#status")
    expect(status).to_have_text("Reconnecting · 3 unsaved")
    assert status.evaluate(
        "(s) => s.scrollWidth <= s.clientWidth && s.scrollHeight <= s.clientHeight"
    )
    expect(status.locator("span")).to_be_in_viewport(ratio=1)
