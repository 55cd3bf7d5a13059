"""The room on each size of screen: its layout, its accessibility and its weight."""

import pytest
from playwright.sync_api import expect

from tests.browser.room.pages import (
    PHONE,
    HostedRoom,
    button,
    chat_lines,
    expect_status,
    nearly_won,
    press,
    type_moves,
)
from tests.browser.table import box_of
from tests.support.browsing import assert_accessible
from tests.support.scripts import play_script

PHONES = [(360, 640), (640, 360)]
SIZES = [(1440, 900), (768, 1024), *PHONES]
# Where the panel, open beside the table, leaves the controls least room.
TIGHT = [(1250, 800), (1000, 700), (730, 560)]

# Controls that are off the screen, or that something else covers.
OUT_OF_REACH = """() => [...document.querySelectorAll(".room :is(button, input)")]
    .filter((control) => control.checkVisibility())
    .filter((control) => !control.closest(".card-table, #offers, #lines"))
    .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left < 0 || right > innerWidth || bottom > innerHeight || !control.contains(hit);
    })
    .map((control) => control.outerHTML)"""


def assert_fits(page):
    assert page.evaluate(OUT_OF_REACH) == []
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(scrolled) == list(page.viewport_size.values())


def test_every_control_is_in_reach_and_the_board_has_most_of_every_screen(room):
    room.change(title="A title that goes on for far longer than any screen has room for it to")
    host, watcher = room.host_page(**PHONE), room.watcher_page(**PHONE)
    type_moves(host, "1a")
    room.expect_saved(2, watcher)
    press(watcher, "Hide this tip")
    for width, height in SIZES:
        for page in (host, watcher):
            page.set_viewport_size({"width": width, "height": height})
            board = box_of(page.locator("#board"))
            assert board["width"] * board["height"] > 0.75 * width * height
            assert_fits(page)
        place = box_of(button(watcher, "Step back"))
        press(watcher, "Step back")
        assert box_of(button(watcher, "Step back")) == place
        assert_fits(watcher)
        for control in ("Try moves", "Back to live"):
            press(watcher, control)
            assert_fits(watcher)


def test_the_controls_and_the_last_move_fit_beside_the_open_panel(room):
    watcher = room.watcher_page()
    play_script(room.host_socket(), "6Sa TCb")
    room.expect_saved(3, watcher)
    press(watcher, "Step back")
    expect(watcher.locator("#caption")).to_have_text("1 behind · 6♠ to cell a")
    for width, height in TIGHT:
        watcher.set_viewport_size({"width": width, "height": height})
        assert_fits(watcher)
        assert watcher.locator("#caption").evaluate("(p) => p.scrollWidth <= p.clientWidth")


def test_until_its_script_arrives_the_page_shows_a_table_and_no_dead_controls(room):
    page = room.page(path="/healthz", live=False, **PHONE)
    page.route("**/dist/room.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(room.path)
    assert box_of(page.locator("#board"))["height"] > 0.75 * 640
    expect(page.locator(".room :is(button, input):visible")).to_have_count(0)


def test_on_a_phone_neither_a_lost_connection_nor_a_refusal_disturbs_the_page(room, connection):
    host = room.host_page(origin=connection.url, **PHONE)
    table = box_of(host.locator("#board"))
    connection.cut()
    type_moves(host, "1a 2h")
    expect_status(host, "Reconnecting · 1 unsaved")
    assert box_of(host.locator("#board")) == table
    refusal = box_of(host.locator(".toast"))
    assert refusal["y"] + refusal["height"] < table["y"] + table["height"]
    type_moves(host, "2b")
    assert host.locator(".toast").count() == 0


@pytest.mark.parametrize("size", PHONES)
def test_chat_on_a_phone_covers_no_card(room, size):
    watcher, bo = room.watcher_page(size=size, touch=True), room.watcher_socket("Bo")
    for _ in range(12):
        bo.command("chat", text="w" * 300)
    expect(watcher.locator("#unread")).to_have_text("9+")
    press(watcher, "Chat and moves")
    expect(chat_lines(watcher).last).to_be_in_viewport()
    expect(watcher.locator("#unread")).to_have_text("")
    assert_fits(watcher)
    watcher.wait_for_function(
        """() => {
            const panel = document.querySelector("#sheet").getBoundingClientRect();
            return [...document.querySelectorAll("[data-card]")]
                .map((card) => card.getBoundingClientRect())
                .every(({ right, bottom }) => bottom <= panel.top || right <= panel.left);
        }"""
    )


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_nothing_in_the_room(server, new_page, look):
    room = HostedRoom(server, new_page, board=nearly_won())
    host, watcher = room.host_page(**look), room.watcher_page("Bo", **look)
    press(watcher, "Try moves")
    type_moves(watcher, "2a")
    press(watcher, "Offer this line")
    expect(host.locator("#offers li")).to_have_count(1)
    assert_accessible(host)

    host.locator("#crowd").click()
    press(host, "Menu", "Room settings")
    assert_accessible(host)
    press(host, "Close")
    type_moves(host, "1a")
    expect(watcher.get_by_role("heading", name="Ann won")).to_be_visible()
    assert_accessible(host)
    press(watcher, "Step back")
    assert_accessible(watcher)


@pytest.mark.parametrize("role", ["host", "watcher"])
def test_all_that_the_page_needs_to_follow_the_game_weighs_at_most_100_kb_gzipped(room, role):
    page = room.page(room.ann if role == "host" else None, path="/healthz", live=False)
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(room.path, wait_until="networkidle")
    expect(page.locator("[data-card]")).to_have_count(52)

    sizes = {
        each.url.split("/")[-1]: each.request.sizes()["responseBodySize"] for each in responses
    }
    later = sizes.pop("room-later.js")
    print(f"The {role}'s page: {sum(sizes.values()):,} bytes, and {later:,} afterwards.")
    assert {"room-board.js", "room.js", "room-shared.js", "room.css"} <= sizes.keys()
    assert 0 < sum(sizes.values()) <= 100_000
