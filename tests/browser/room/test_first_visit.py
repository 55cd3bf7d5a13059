"""A room's page opens its socket first, follows the game next, and fetches the rest last."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import Board
from tests.browser.table import expect_refusal, shown_board

LATER_PART = re.compile(r"/dist/room-later\.js")


def page_without_its_script(room, player=None):
    page = room.page(player, path="/healthz", live=False)
    held, sockets = [], []
    page.route("**/dist/room.js", lambda route: held.append(route))
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(room.path, wait_until="commit")
    page.wait_for_function("() => window.freecellSocket?.heard.length > 1")
    return page, held, sockets


def test_a_watcher_follows_the_cards_before_the_script_arrives_and_no_frame_is_lost(room):
    host = room.host_socket()
    page, held, sockets = page_without_its_script(room)
    expect(page.locator("[data-card]")).to_have_count(52)
    host.play("deal", variant="klondike", deal=1)
    expect(page.locator("[data-down]:empty, [data-down] > :empty")).to_have_count(45)
    host.play("deal", variant="freecell", deal=1)
    host.play("move", card="6S", to="a")
    expect(page.locator("[data-card='6S']")).to_have_attribute("data-pile", "a")
    assert shown_board(page) == Board.from_data(room.state["board"])

    held[0].continue_()
    expect(page.locator("#status")).to_have_text("Live")
    expect(page.locator("#deal")).to_have_text(re.compile(r"\D1$"))
    expect(page.locator("[data-card]")).to_have_count(52)
    expect(page.locator("[data-card='6S']")).to_have_attribute("data-pile", "a")
    assert len(sockets) == 1


@pytest.mark.parametrize("change", ["a race", "a new link", "the room is theirs"])
def test_the_early_cards_go_when_they_may_no_longer_be_the_board_on_show(room, server, change):
    host, bo = room.host_socket(), server.player("Bo")
    page, held, _ = page_without_its_script(room, bo)
    expect(page.locator("[data-card]")).to_have_count(52)
    if change == "a race":
        room.ann.call("POST", f"/api/rooms/{room.code}/races", {})
    elif change == "a new link":
        host.command("replace_link")
    else:
        heir = bo.join(room.code)
        host.command("hand_over", person=heir.hello["you"]["person"])
        heir.command("answer_hand_over", accept=True)
    expect(page.locator("[data-card]")).to_have_count(0)
    held[0].continue_()
    expect(page.locator(".room.ready")).to_be_visible()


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
