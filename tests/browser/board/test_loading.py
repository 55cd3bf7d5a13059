"""A game's code reaches a page only when the page needs it."""

import re

from playwright.sync_api import expect

from tests.browser.board.player import shown_piles
from tests.browser.room.pages import HostedRoom
from tests.browser.table import expect_refusal

GAME_SCRIPT = re.compile(r"/dist/(klondike|spider|pyramid)\.js")


def watch(room, new_page):
    """A watcher's page, and the addresses that it has asked for."""
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(room.path)
    expect(page.locator("#status")).to_have_text("Live")
    return page, asked


def test_a_room_changes_game_and_its_watcher_catches_up_after_a_failed_load(
    server, new_page, allow_errors
):
    allow_errors("ERR_FAILED")
    room = HostedRoom(server, new_page, deal=1)
    host = room.host_socket()
    page, asked = watch(room, new_page)
    assert len(asked) <= 12
    assert not any(map(GAME_SCRIPT.search, asked))

    page.route(GAME_SCRIPT, lambda route: route.abort())
    host.play("deal", deal=1, variant="spider2")
    host.play("move", draw=True)
    expect_refusal(page, "This game could not be loaded. Trying again…")
    expect(page.get_by_role("group", name="FreeCell table")).to_be_visible()
    page.unroute(GAME_SCRIPT)
    expect(page.locator("[data-pile=s]")).to_have_count(40)

    host.play("deal", deal=1, variant="freecell")
    expect(page.locator("[data-card]")).to_have_count(52)
    expect(page.locator("[data-down], .table-badge")).to_have_count(0)
    assert shown_piles(page)["1"] == room.state["board"]["columns"][0]


def test_a_page_that_opens_on_a_game_preloads_it_and_fetches_it_once(server, new_page):
    room = HostedRoom(server, new_page, deal=1, variant="klondike3")
    room.host_socket()
    page, asked = watch(room, new_page)
    [script] = filter(GAME_SCRIPT.search, asked)
    assert script.endswith(page.locator("[rel=modulepreload]").get_attribute("href"))


def test_a_page_whose_version_is_no_longer_served_reloads_to_get_a_game(
    server, new_page, allow_errors
):
    allow_errors("404")
    room = HostedRoom(server, new_page, deal=1)
    host = room.host_socket()
    page, asked = watch(room, new_page)

    def upgraded(route):
        reloaded = sum(url.endswith(room.path) for url in asked) > 1
        route.continue_() if reloaded else route.fulfill(status=404, headers={"FreeCell-Live": "1"})

    page.route("**/dist/*.js*", upgraded)
    host.play("deal", deal=1, variant="pyramid")
    expect(page.get_by_role("group", name="Pyramid table")).to_be_visible()
