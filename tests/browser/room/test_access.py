"""Asking to be let in, a signed-out device, a look at hidden cards, and unsent chat lines."""

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, HostedRoom, button, chat_lines, press, say


def test_a_newcomer_asks_at_a_locked_room_and_is_let_in(room, allow_errors):
    allow_errors("403")
    room.change(locked=True)
    host, late = room.host_page(), room.watcher_page("Bo", live=False, **PHONE)
    press(late, "Ask to be let in")
    expect(late.get_by_text("You have asked as Bo.")).to_be_visible()
    expect(host.locator("#prompt")).to_contain_text("Bo asks to be let in.")
    button(host.locator("#prompt"), "Let in").click()
    expect(late.locator("#status")).to_have_attribute("data-status", "live")


def test_a_device_that_is_signed_out_says_so(room):
    bo = room.server.player("Bo")
    phone = bo.another_device()
    page = room.page(phone)
    bo.sign_out(phone)
    expect(page.locator("#chat-note")).to_contain_text("This device has been signed out.")


def test_a_host_who_goes_through_the_game_in_play_is_told_what_a_turned_card_costs(
    server, new_page
):
    room = HostedRoom(server, new_page, variant="klondike", deal=1)
    host = room.host_page()
    host.locator("#menu").click()
    press(host, "Go through a game")
    host.get_by_label("Paste the link").fill(room.state["game"])
    press(host, "Open")
    expect(host.locator("#toasts")).to_contain_text("marks it as assisted")


def test_lines_said_on_a_dead_connection_are_each_posted_once_even_after_a_reload(room, connection):
    page = room.watcher_page("Bo", origin=connection.url, **PHONE)
    page.locator("#panel").click()
    unsent = page.get_by_role("list", name="Not sent").get_by_role("listitem")
    connection.swallow()
    for text in ("one", "two", "three"):
        say(page, text)
    expect(unsent).to_have_count(3)
    room.host_socket().expect("chat", text="one")
    page.reload()
    page.locator("#panel").click()
    expect(chat_lines(page)).to_have_text(["Bo one", "Bo two", "Bo three"])
    expect(unsent).to_have_count(0)

    room.change(slow_seconds=600)
    for text in ("four", "five"):
        say(page, text)
    expect(unsent).to_contain_text(["five The chat is slowed."])
    room.change(slow_seconds=0)
    button(page, "Send again").click()
    expect(chat_lines(page).last).to_have_text("Bo five")
