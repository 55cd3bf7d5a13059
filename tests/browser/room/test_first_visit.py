"""A room's page opens its socket first, follows the game next, and fetches the rest last."""

import re

from playwright.sync_api import expect

from tests.browser.table import expect_refusal

LATER_PART = re.compile(r"/dist/room-later\.js")


def test_the_socket_is_greeted_before_the_script_arrives_and_no_frame_is_lost(room):
    host = room.host_socket()
    page = room.page(path="/healthz", live=False)
    held, sockets = [], []
    page.route("**/dist/room.js", lambda route: held.append(route))
    page.on("websocket", lambda socket: sockets.append(socket))
    with page.expect_websocket():
        page.goto(room.path, wait_until="commit")
    page.wait_for_function("() => freecellSocket?.heard.some(({ data }) => data.includes('board'))")
    host.play("deal", deal=2)
    page.wait_for_function(
        """() => freecellSocket.heard.some(({ data }) => /"deal":2\\b/.test(data))"""
    )

    held[0].continue_()
    expect(page.locator("#status")).to_have_text("Live")
    expect(page.locator("#deal")).to_have_text(re.compile(r"\D2$"))
    assert len(sockets) == 1


def test_a_menu_asked_for_while_the_later_part_fails_opens_once_it_has_come(room, allow_errors):
    allow_errors("ERR_FAILED")
    room.host_socket()
    page = room.page(path="/healthz", live=False)
    page.route(LATER_PART, lambda route: route.abort())
    page.goto(room.path)
    expect(page.locator("#status")).to_have_text("Live")
    expect(page.locator("[data-card]")).to_have_count(52)

    page.locator("#invite").click()
    page.locator("#menu").click()
    expect_refusal(page, "Part of this page could not be loaded. Trying again…")
    page.unroute(LATER_PART)
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
