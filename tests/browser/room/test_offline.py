"""A room's page while the server cannot be reached."""

import json

from playwright.sync_api import expect

from tests.browser.room.pages import button, expect_status, press, preview, type_moves
from tests.browser.table import expect_in


def test_unanswered_moves_show_as_unsaved_and_leaving_asks_at_once(room, connection):
    host = room.host_page(origin=connection.url)
    connection.swallow()
    type_moves(host, "1a")
    assert not host.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    type_moves(host, "2b 3c")
    expect(host.locator("#status")).to_contain_text("3 unsaved")


def test_moves_that_wait_behind_an_undo_are_counted_and_can_be_taken_back(
    room, connection, allow_errors
):
    allow_errors("Failed to load resource")
    room.host_socket().move("6S", "a")
    room.host_socket().move("9C", "b")
    host = room.host_page(origin=connection.url)
    host.route("**/events?*", lambda route: route.abort())
    host.reload()
    expect_status(host, "Live")
    connection.cut()
    expect_status(host, "Reconnecting")

    type_moves(host, "z z")
    press(host, "Take back 2 moves")
    connection.mend()
    expect_status(host, "Live")
    type_moves(host, "3c")
    room.expect_saved(4, host)
    assert room.state["board"]["cells"] == ["6S", "9C", "2H", None]


def test_the_room_works_offline_and_keeps_overruled_moves_as_a_branch(
    room, connection, allow_errors
):
    allow_errors("Failed to load resource")
    other = room.host_socket()
    other.move("6S", "a")
    host = room.host_page(origin=connection.url)
    host.route("**/events?*", lambda route: route.abort())
    host.reload()
    expect_status(host, "Live")
    host.route("**/static/**", lambda route: route.abort())
    connection.cut()

    type_moves(host, "2b 3c")
    press(host, "Chat and moves", "People")
    expect(host.get_by_role("list", name="People")).to_contain_text("Ann")
    press(host, "Menu", "Keys", "Close", "Moves")
    expect(host.get_by_role("list", name="Recent moves").locator("li")).to_have_count(3)
    expect(host.locator("#moves-note")).to_contain_text("Earlier moves appear")

    press(host, "New deal", "Deal")
    expect(host.get_by_role("heading", name="Waiting for the server")).to_be_visible()
    press(host, "Stay here")
    host.unroute("**/events?*")
    type_moves(host, "8d z")
    moves = host.get_by_role("treeitem")
    expect(moves.filter(has_text="2♥")).to_be_visible()
    expect(host.locator("#moves-note")).to_have_text("4 moves not saved yet.")

    other.move("TC", "b")
    connection.mend()
    expect(host.locator(".toast")).to_contain_text("saved as a branch")
    room.expect_saved(9, host)
    assert room.state["board"]["cells"] == ["6S", "TC", None, None]
    expect(moves.filter(has_text="10♣")).to_be_visible()
    log = room.ann.get(f"/api/games/{room.state['game']}/events")["events"]
    assert ["6S", "9C", "2H", None] in [event["board"]["cells"] for event in log]


def test_a_queue_that_the_first_release_stored_is_sent(room):
    host = room.host_page()
    move = {"type": "move", "autoplay": False, "clock": 0}
    queue = [
        move | {"card": "6S", "to": "a", "id": "one", "seq": 1},
        move | {"card": "9C", "to": "b", "id": "two", "seq": 2, "after": "one"},
    ]
    host.add_init_script(f"sessionStorage[location.pathname] = {json.dumps(json.dumps(queue))}")
    host.reload()
    room.expect_saved(3, host)
    expect_in(host, "9C", "b")


def test_a_game_that_was_restarted_is_not_left_without_a_question(room):
    host = room.host_page()
    type_moves(host, "1a r")
    press(host, "New deal")
    expect(host.get_by_role("dialog")).to_contain_text("stays among your games as unfinished")
    expect(button(host, "Cancel")).to_be_focused()
    host.get_by_label("Deal number").fill("617")
    press(host, "Deal")
    expect(host.locator("#deal")).to_have_text("FreeCell · Deal 617")
    room.expect_saved(4, host)


def test_a_watcher_keeps_their_copy_through_a_preview_and_end_leaves_the_slider(room):
    host = room.host_socket()
    host.move("6S", "a")
    watcher = room.watcher_page("Bo")
    press(watcher, "Try moves")
    type_moves(watcher, "2b")
    press(watcher, "Offer this line")
    # It appears under the pointer, where a click so soon would be half of a double one.
    button(watcher, "Try moves").press("Enter")
    type_moves(watcher, "8d")
    preview(watcher)
    expect_in(watcher, "9C", "b")
    press(watcher, "Back to copy")
    expect_in(watcher, "TC", "d")

    press(watcher, "Back to live", "Step back")
    watcher.get_by_role("slider").press("End")
    expect(watcher.locator("#board")).to_have_attribute("data-mode", "watch")
