"""A watcher's page."""

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.room.pages import (
    TWO_FRAMES,
    chat_lines,
    expect_status,
    press,
    say,
    set_visible,
    type_moves,
    wait_for_panel,
)
from tests.browser.table import card, centre, drag, expect_in, shown_board, slot, top_strip
from tests.support.waiting import wait_until


def test_the_board_shows_before_the_socket_opens_and_a_move_made_meanwhile_arrives(
    room, connection
):
    connection.cut()
    watcher = room.watcher_page(origin=connection.url, live=False)
    expect_in(watcher, "6S", "1")
    expect_status(watcher, "Connecting")
    room.host_socket().move("6S", "a")
    connection.mend()
    expect_in(watcher, "6S", "a")


def test_a_watcher_who_was_offline_catches_up_without_the_api_and_can_then_rewind(room, connection):
    host = room.host_socket()
    watcher = room.watcher_page(origin=connection.url)
    requests = []
    watcher.on("request", lambda request: requests.append(request.url))
    watcher.reload()
    expect_status(watcher, "Live")
    connection.cut()
    expect_status(watcher, "Reconnecting")
    host.move("6S", "a")
    host.play("undo")
    host.move("9C", "a")
    connection.mend()
    expect_in(watcher, "9C", "a")
    assert not [url for url in requests if "/api/" in url]

    press(watcher, "Step back")
    expect(watcher.locator("#caption")).to_contain_text("Undo: 6♠ back to column 1")
    watcher.keyboard.press("ArrowLeft")
    expect_in(watcher, "6S", "a")
    watcher.get_by_label("Position in the game").fill("1")
    expect(watcher.locator("#caption")).to_have_text("3 behind · Cards dealt")


def test_a_connection_that_swallows_frames_is_noticed(room, connection):
    host = room.host_socket()
    watcher = room.watcher_page(origin=connection.url)
    watcher.clock.install()
    watcher.reload()
    expect_status(watcher, "Live")

    connection.swallow()
    connection.gate.clear()
    host.move("6S", "a")
    watcher.clock.fast_forward(13_000)
    expect_status(watcher, "Reconnecting")
    connection.mend()
    expect_in(watcher, "6S", "a")
    expect_status(watcher, "Live")

    # With every timer stopped, only the return to the tab can make the page reconnect.
    connection.swallow()
    host.move("9C", "b")
    now = watcher.evaluate("Date.now()") / 1000
    watcher.clock.pause_at(now + 5)
    watcher.clock.set_system_time(now + 60)
    set_visible(watcher, True)
    expect_in(watcher, "9C", "b")


def test_three_chat_lines_are_still_three_after_a_reconnect(room, connection):
    watcher = room.watcher_page("Bo", origin=connection.url)
    for text in ["one", "два", "三"]:
        say(watcher, text)
    expect(chat_lines(watcher)).to_have_count(3)
    connection.cut()
    expect_status(watcher, "Reconnecting")
    say(watcher, "four")
    expect(watcher.locator("#unsent")).to_contain_text("four Sending")
    connection.mend()
    expect(chat_lines(watcher)).to_have_text(["Bo one", "Bo два", "Bo 三", "Bo four"])


def test_a_watcher_sees_the_host_come_pick_up_a_card_move_it_and_go(room):
    watcher = room.watcher_page()
    expect_status(watcher, "Host away")
    drag(watcher, "6S", "a")
    type_moves(watcher, "1a")
    assert shown_board(watcher) == deal(1)

    host = room.host_page()
    expect_status(watcher, "Live")
    expect(host.locator("#watchers")).to_have_text("1")
    wait_for_panel(host)
    host.mouse.click(*top_strip(host, "9C"))
    expect(card(watcher, "9C")).to_contain_class("held-by-host")
    host.keyboard.press("Escape")
    expect(watcher.locator(".held-by-host")).to_have_count(0)

    type_moves(host, "1a")
    expect(watcher.locator("#caption")).to_have_text("6♠ to cell a")
    expect(card(watcher, "6S")).to_contain_class("last-moved")
    host.close()
    expect_status(watcher, "Host away")


def test_the_first_watcher_does_not_make_the_host_drop_a_card(room):
    host = room.host_page()
    host.mouse.move(*top_strip(host, "6S"))
    host.mouse.down()
    host.mouse.move(*centre(slot(host, "a")), steps=2)
    room.watcher_socket("Bo")
    expect(host.locator("#watchers")).to_have_text("1")
    host.evaluate(TWO_FRAMES)
    host.mouse.up()
    expect_in(host, "6S", "a")
    wait_for_panel(host)


def test_a_deleted_room_says_so_and_stops_reconnecting(room, connection):
    watcher = room.watcher_page(origin=connection.url)
    room.ann.call("DELETE", f"/api/rooms/{room.code}")
    expect(watcher.get_by_role("heading", name="This room has closed")).to_be_visible()
    set_visible(watcher, True)
    expect_status(watcher, "Closed")
    assert connection.sockets_opened == 1


def test_the_screen_is_kept_awake_where_the_browser_allows(room):
    watcher = room.watcher_page(origin=room.server.url)
    watcher.add_init_script(
        "window.locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind);"
    )
    watcher.reload()
    wait_until(lambda: watcher.evaluate("locks") == ["screen"])
    set_visible(watcher, False)
    set_visible(watcher, True)
    assert watcher.evaluate("locks") == ["screen", "screen"]
