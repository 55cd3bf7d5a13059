"""What the released pages left in a browser is still read."""

import json

from playwright.sync_api import expect

from tests.browser.room.pages import HostedRoom, kept_entries
from tests.release.fixtures import LATEST, unpacked
from tests.support.waiting import wait_until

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


def test_the_preferences_and_the_queue_of_0_1_are_read(server, new_page):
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


def test_a_game_and_a_deal_that_0_2_left_unsaved_are_saved(start_server, new_page, tmp_path):
    unpacked(LATEST, "freecell.sqlite3", tmp_path / "freecell.sqlite3")
    server = start_server(data_dir=tmp_path)
    kept, browser = (json.loads((LATEST / f"{n}.json").read_text()) for n in ("players", "browser"))
    page = new_page(base_url=server.url)
    page.context.add_cookies(
        [{"name": n, "value": value, "url": server.url} for n, value in kept["cookies"].items()]
    )
    page.goto("/healthz")
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", browser["localStorage"])
    page.goto(f"/r/{kept['browser_room']}/")

    state = server.client().join(kept["browser_room"]).reach(6)
    assert (state["seq"], state["deal"], state["board"]) == (6, 617, browser["board"])
    wait_until(lambda: not kept_entries(page, "unsaved"))
    expect(page.get_by_role("button", name="Show the clock")).to_be_visible()
