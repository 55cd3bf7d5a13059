"""What the released pages left in a browser is still read."""

import json

from playwright.sync_api import expect

from tests.browser.room.pages import HostedRoom

PREFERENCES = {
    "theme": "dark",
    "fourColour": True,
    "sound": False,
    "oneTap": False,
    "autoplay": False,
    "clockHidden": True,
    "verdictHidden": False,
    "highlightNext": False,
}
QUEUE = [
    {"type": "move", "card": "6S", "to": "a", "autoplay": False, "clock": 0, "id": "a", "seq": 1},
    {"type": "undo", "clock": 900, "id": "b", "seq": 2, "after": "a"},
    {"type": "redo", "clock": 1500, "id": "c", "seq": 3, "after": "b"},
]


def test_preferences_apply_and_unsaved_moves_are_sent(server, new_page):
    room = HostedRoom(server, new_page, deal=1)
    page = room.host_page(path="/rules/", live=False)
    page.evaluate(
        """([path, preferences, queue]) => {
          localStorage.setItem("freecell.preferences", preferences);
          sessionStorage.setItem(path, queue);
        }""",
        [room.path, json.dumps(PREFERENCES), json.dumps(QUEUE)],
    )
    page.goto(room.path)

    room.expect_saved(4, page)
    assert room.state["board"]["cells"][0] == "6S"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_contain_class("four-colour")
    expect(page.get_by_role("button", name="Show the clock")).to_be_visible()
