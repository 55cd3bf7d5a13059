"""A double click or tap does what a single one does."""

import pytest
from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, HostedRoom, button, press, type_moves
from tests.browser.table import box_of

# Playwright would wait for the first press's page before it made the second.
PRESS_TWICE = """(button) => {
    let sent = 0;
    addEventListener("submit", (event) => (sent += !event.defaultPrevented));
    button.click();
    button.click();
    return sent;
}"""


@pytest.mark.parametrize(("path", "label"), [("/", "Host a game"), ("/deals/1/", "Host this deal")])
def test_a_form_is_sent_once_and_works_again_after_back(new_page, path, label):
    page = new_page(path)
    games = set()
    for _ in range(2):
        assert button(page, label).evaluate(PRESS_TWICE) == 1
        page.wait_for_url("**/r/*/")
        games.add(page.request.get(f"/api/rooms/{page.url.split('/')[-2]}").json()["state"]["game"])
        page.go_back()
    assert len(games) == 2


def test_a_form_works_again_on_a_page_that_back_restored_from_memory(new_page):
    page = new_page("/")
    # A page stays where it is on a 204, and headless Chromium keeps no pages in memory.
    page.route("**/host/", lambda route: route.fulfill(status=204))
    assert button(page, "Host a game").evaluate(PRESS_TWICE) == 1
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert button(page, "Host a game").evaluate(PRESS_TWICE) == 1


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_a_second_press_neither_answers_a_question_nor_reaches_the_table(server, new_page, device):
    room = HostedRoom(server, new_page, deal=1)
    page = room.host_page(**device)
    type_moves(page, "1a")
    room.expect_saved(2)
    # With the page's time at a standstill, the presses are a double one on any machine.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    tap = page.touchscreen.tap if device else page.mouse.click

    def press_twice(name, dialogs):
        box = box_of(button(page, name))
        for _ in range(2):
            tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(page.locator("dialog")).to_have_count(dialogs)

    press_twice("New deal", dialogs=1)
    page.evaluate("""() => {
        window.presses = 0;
        document.querySelector("#board").addEventListener("pointerdown", () => presses++);
    }""")
    press_twice("Cancel", dialogs=0)
    assert page.evaluate("presses") == 0


def test_reloading_the_page_of_a_carry_link_keeps_the_link(new_page):
    page = new_page("/games/")
    press(page, "Use on another device")
    field = page.get_by_label("One-time link")
    first = field.input_value()
    press(page, "Replace the link")
    expect(field).not_to_have_value(first)
    page.wait_for_load_state()
    second = field.input_value()
    page.reload()
    expect(field).to_have_value(second)
