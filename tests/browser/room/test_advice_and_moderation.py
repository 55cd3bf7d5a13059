"""Talk, advice and moderation, with several browsers at once."""

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.room.pages import HOSTILE, button, chat_lines, press, preview, say, type_moves
from tests.browser.table import drag, expect_in, shown_board


def offers(page):
    return page.get_by_role("list", name="Offered lines").get_by_role("listitem")


def offer(socket, *moves):
    line = [{"card": card, "to": to} for card, to in moves]
    assert socket.command("suggest", moves=line)["type"] == "ack"


def test_two_watchers_offer_a_line_and_the_host_previews_and_plays_it(room):
    host, bo, cy = room.host_page(), room.watcher_page("Bo"), room.watcher_page("Cy")
    press(bo, "Try moves")
    drag(bo, "3D", "a")
    type_moves(bo, "1b")
    press(bo, "Undo")
    type_moves(bo, "6b")
    assert shown_board(host) == shown_board(cy) == deal(1)
    press(bo, "Offer this line")
    expect_in(bo, "3D", "6")

    press(cy, "Vote")
    expect(offers(host)).to_contain_text(["3♦ to cell a, then 1 more 2 votes Bo, Cy"])
    expect(host.locator(".arrows")).to_have_text("2")
    preview(host)
    press(host, "Step forward")
    expect_in(host, "2C", "b")
    assert room.state["seq"] == 1

    press(host, "Play this line")
    room.expect_saved(3, host, bo, cy)
    assert room.state["advised"]
    expect(offers(cy)).to_have_count(0)

    press(cy, "Applaud")
    for page in (host, bo):
        expect(page.locator("#floats svg")).to_have_attribute("data-reaction", "clap")


def test_an_offer_can_be_dismissed_and_lapses_unless_its_first_move_is_made(room):
    host, bo, cy = room.host_page(), room.watcher_socket("Bo"), room.watcher_socket("Cy")
    offer(bo, ("TC", "d"))
    preview(host)
    press(host, "Dismiss")
    expect(offers(host)).to_have_count(0)

    offer(bo, ("6S", "a"), ("9C", "b"))
    offer(cy, ("2H", "a"))
    expect(offers(host)).to_have_count(2)
    type_moves(host, "1a")
    expect(offers(host)).to_contain_text(["9♣ to cell b"])
    expect(offers(host)).to_have_count(1)
    press(host, "Play")
    room.expect_saved(3, host)


def test_a_private_copy_outlives_the_hosts_moves(room):
    host, bo = room.host_socket(), room.watcher_page("Bo")
    press(bo, "Try moves")
    type_moves(bo, "1a 2b")
    host.move("TC", "b")
    host.command("chat", text="moved")
    expect(chat_lines(bo)).to_have_count(1)
    assert shown_board(bo).cells == ("6S", "9C", None, None)
    press(bo, "Offer this line")
    expect(bo.locator(".toast")).to_contain_text("no longer fits")

    host.play("undo")
    host.move("6S", "a")
    host.command("chat", text="moved again")
    expect(chat_lines(bo)).to_have_count(2)
    press(bo, "Offer this line")
    assert host.expect("suggestion")["moves"] == [{"card": "9C", "to": "b"}]


def test_held_advice_reaches_the_host_when_the_game_ends_and_advice_can_be_off(room):
    host, bo = room.host_page(), room.watcher_page("Bo")
    press(host, "Menu", "Room settings")
    host.get_by_label("Held:").check()
    press(host, "Save")
    expect(bo.locator("#chat-note")).to_contain_text("Advice is held")
    say(bo, "dig for the ace")
    expect(chat_lines(bo)).to_have_count(1)
    say(host, "no spoilers")
    expect(chat_lines(bo)).to_have_count(2)
    host.reload()
    expect(chat_lines(host)).to_have_text(["Ann no spoilers"])
    assert "dig for" not in host.content()

    press(host, "New deal", "Deal")
    expect(chat_lines(host)).to_have_text(["Bo dig for the ace", "Ann no spoilers"])
    room.change(advice="off")
    expect(bo.get_by_label("Chat message")).to_be_hidden()
    press(bo, "Try moves")
    expect(button(bo, "Offer this line")).to_be_hidden()


def test_the_host_mutes_clears_removes_and_replaces_the_link(room):
    host, bo, cy = room.host_page(), room.watcher_page("Bo"), room.watcher_page("Cy")
    say(bo, "noise")
    expect(chat_lines(cy)).to_have_count(1)
    chat_lines(host).click()
    press(host, "Mute or remove", "Mute", "People")
    expect(bo.locator("#chat-note")).to_have_text("The host has muted you.")
    press(host, "Menu", "Room settings", "Clear the chat", "Clear")
    expect(chat_lines(cy)).to_have_count(0)
    press(host, "Manage Bo", "Remove from the room", "Remove")
    expect(bo.get_by_text("The host has removed you")).to_be_visible()

    press(host, "Menu", "Room settings", "Replace the link", "Replace")
    expect(cy.get_by_role("heading", name="This room has closed")).to_be_visible()
    expect(cy.get_by_label("Chat message")).to_be_hidden()
    expect(host).not_to_have_url(room.path)
    type_moves(host, "1a")
    cy.goto(host.url)
    expect_in(cy, "6S", "a")


def test_a_watcher_who_accepts_the_room_plays_on_and_the_old_host_watches(room):
    ann, bo = room.host_page(), room.watcher_page("Bo")
    type_moves(ann, "1a")
    press(ann, "People", "Manage Bo", "Hand over the room", "Offer the room")
    expect(ann.get_by_text("offered the room")).to_be_visible()
    press(bo, "Decline")
    expect(ann.get_by_text("offered the room")).to_be_hidden()

    press(ann, "Manage Bo", "Hand over the room", "Offer the room")
    press(bo, "Take over", "Undo")
    room.expect_saved(3, ann, bo)
    expect(button(ann, "Try moves")).to_be_visible()
    expect(button(ann, "Undo")).to_be_hidden()
    expect(bo.locator("#verdict")).to_be_hidden()


def test_hostile_names_titles_and_chat_stay_text(room):
    room.change(title=f"</title></script>{HOSTILE}")
    host, bo = room.host_page(), room.watcher_page()
    press(bo, "People", "Change name")
    bo.get_by_label("Name", exact=True).fill("   ")
    press(bo, "Save")
    expect(bo.get_by_role("alert")).to_contain_text("name")
    bo.get_by_label("Name", exact=True).fill(HOSTILE)
    press(bo, "Save", "Chat")
    say(bo, HOSTILE)
    press(bo, "Try moves")
    type_moves(bo, "1a")
    press(bo, "Offer this line")

    expect(chat_lines(host).first).to_have_text(f"{HOSTILE} {HOSTILE}")
    expect(offers(host)).to_contain_text([HOSTILE])
    expect(host.get_by_role("heading", level=1)).to_have_text(f"</title></script>{HOSTILE}")
    press(host, "People", f"Manage {HOSTILE}")
    expect(host.get_by_role("dialog").get_by_role("heading")).to_have_text(HOSTILE)
    for page in (host, bo):
        expect(page.locator("img[src=x], [onerror]")).to_have_count(0)
