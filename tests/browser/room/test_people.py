"""Who is who in a room: identities, names, offers of the room, removals and settings."""

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, button, chat_lines, expect_status, press, type_moves
from tests.support.browsing import assert_accessible


def person(player):
    return player.get("/api/me")["person"]


def test_an_open_tab_becomes_the_host_when_its_browser_uses_the_hosts_link(room):
    tab = room.watcher_page()
    expect(tab.locator("#verdict")).to_be_visible()
    other_tab = tab.context.new_page()
    link = room.ann.call("POST", "/api/me/links")["url"]
    other_tab.goto(link.removeprefix(room.server.url))
    press(other_tab, "Continue")
    expect(button(tab, "Undo")).to_be_visible()
    expect(tab.locator("#verdict")).to_be_hidden()
    type_moves(tab, "1a")
    room.expect_saved(2, tab)


def test_a_word_tells_the_host_from_a_watcher_of_the_same_name(room):
    host = room.host_socket()
    host.command("chat", text="one")
    room.watcher_socket("Ann").command("chat", text="two")
    page = room.watcher_page()
    expect(chat_lines(page)).to_have_count(2)
    heard = page.get_by_role("log", name="Chat").aria_snapshot()
    room.ann.call("PATCH", f"/api/games/{host.state['game']}", {"share_chat": True})
    page.goto(f"/g/{host.state['game']}/")
    expect(page.locator("#chat-lines li")).to_have_count(2)
    for chat in (heard, page.locator("#chat-lines").aria_snapshot()):
        assert "Ann host one" in chat
        assert "Ann two" in chat


def test_an_offer_of_the_room_leaves_typing_alone_and_its_host_hears_the_answer(room):
    player = room.server.player("Bo")
    ann, host, bo = room.host_page(), room.host_socket(), room.page(player)
    question = bo.get_by_role("dialog", name="Take over as host?")
    bo.get_by_label("Chat message").press_sequentially("good")
    host.command("hand_over", person=person(player))
    expect(question).to_be_visible()
    bo.keyboard.type(" move")
    expect(bo.get_by_label("Chat message")).to_have_value("good move")
    assert_accessible(bo)

    host.command("hand_over", person=None)
    expect(question).to_be_hidden()
    expect(bo.locator(".toast")).to_contain_text("withdrawn")

    press(ann, "People")
    expect(button(ann, "Manage Bo")).to_be_visible()
    host.command("hand_over", person=person(player))
    press(bo, "Decline")
    expect(ann.locator(".toast")).to_have_text(["Bo declined the room."])
    expect(ann.locator(".people")).to_contain_text("declined the room")


def test_an_offer_of_the_room_outlasts_an_answer_that_could_not_be_sent(room, connection):
    player = room.server.player("Bo")
    room.host_socket().command("hand_over", person=person(player))
    bo = room.page(player, origin=connection.url, **PHONE)
    connection.cut()
    expect_status(bo, "Reconnecting")
    press(bo, "Decline")
    expect(bo.locator(".toast")).to_be_visible()
    connection.mend()
    expect_status(bo, "Live")
    press(bo, "Take over")
    expect(button(bo, "Undo")).to_be_visible()


def test_the_host_lets_a_removed_watcher_back_in(room):
    bo = room.server.player("Bo")
    room.host_socket().command("remove", person=person(bo))
    host = room.host_page()
    press(host, "Chat and moves", "People")
    expect(host.locator(".people li").last).to_contain_text("Boremoved")
    press(host, "Let back in")
    expect(button(host, "Let back in")).to_be_hidden()
    assert bo.join(room.code).hello["role"] == "watcher"


def test_an_open_settings_form_follows_the_room_and_saves_only_what_was_edited(room):
    host = room.host_page()
    press(host, "Menu", "Room settings")
    host.get_by_label("Title").fill("Mine")
    room.change(advice="held", title="Theirs")
    expect(host.get_by_label("Held:")).to_be_checked()
    with host.expect_response("**/api/rooms/*") as saving:
        press(host, "Save")
    assert saving.value.request.post_data_json == {"title": "Mine"}
    assert saving.value.json()["advice"] == "held"
