"""What lets a room last for an evening: turns, the scoreboard, positions and tidy chat."""

import json

from playwright.sync_api import expect

from games.notation import write_board
from games.rules import Board
from tests.browser.room.pages import (
    HOSTILE,
    PHONE,
    HostedRoom,
    button,
    chat_lines,
    nearly_won,
    press,
    say,
    type_moves,
)
from tests.support.browsing import assert_accessible


def test_a_newcomer_names_themselves_asks_for_a_turn_and_wins(server, new_page):
    room = HostedRoom(server, new_page, board=nearly_won())
    host = room.host_page()
    press(host, "Chat and moves")
    expect(button(host, "Share the link")).to_be_visible()

    guest = room.watcher_page(**PHONE)
    press(guest, "Hide this tip", "Set your name")
    guest.get_by_label("Name", exact=True).fill(HOSTILE)
    press(guest, "Save")
    expect(guest.locator("#prompt")).to_be_hidden()
    press(guest, "Menu", "Ask for a turn")

    expect(host.locator("#prompt")).to_contain_text(f"{HOSTILE} asks for a turn.")
    press(host, "Games", "Hand over")
    expect(guest.locator("#board")).to_have_attribute("data-mode", "host")
    type_moves(guest, "1a")
    expect(host.get_by_role("list", name="Points")).to_have_text(f"{HOSTILE}1 win1 point")
    replay = host.locator("#games-page").get_by_role("link", name="Position")
    expect(replay).to_have_attribute("href", f"/g/{room.state['game']}/")
    assert_accessible(host)

    guest.close()
    expect(button(host, "Take the room back")).to_be_visible()
    with host.context.expect_page() as opened:
        press(host, "Play this deal too")
    expect(opened.value.locator("#board")).to_have_attribute("data-mode", "host")
    assert room.code not in opened.value.url


def test_a_pasted_board_is_named_and_dealt_again_and_a_streak_is_shown(room, allow_errors):
    allow_errors("400")
    host = room.host_page()
    press(host, "New deal", "Deal a position instead")
    host.get_by_label("Paste a board").fill("No board")
    press(host, "Deal")
    expect(host.get_by_role("alert")).not_to_be_empty()
    host.get_by_label("Paste a board").fill(write_board(Board.from_data(nearly_won())))
    host.get_by_label("A name for the board").fill("Last card")
    press(host, "Deal")
    room.expect_saved(2, host)
    type_moves(host, "1a")
    room.expect_saved(3, host)

    press(host, "New deal", "Deal a position instead", "Last card")
    room.expect_saved(4, host)
    # A set position earns no record, so the server's answer is stood in for.
    records = {"fastest": False, "shortest": False, "streak": 2}
    host.route("**/records", lambda route: route.fulfill(json=records))
    type_moves(host, "1a")
    expect(host.locator("#result-records")).to_have_text("A streak of 2 wins.")


def test_a_position_of_a_replay_and_an_imported_board_are_dealt_in_the_room_one_has(room):
    socket = room.host_socket()
    moved = socket.move("6S", "a")
    socket.play("deal", deal=2)
    link = f"/g/{moved['game']}/?at={moved['seq']}"

    host = room.page(room.ann, path=link, live=False)
    expect(host.locator("#share")).to_be_enabled()
    press(host, "More")
    button(host.get_by_role("dialog"), "Deal in my room").click()
    host.get_by_role("button", name="Deal 2").click()
    expect(host.locator("#board")).to_have_attribute("data-mode", "host")
    assert socket.reach(4)["board"] == moved["board"]

    press(host, "New deal", "Deal a position instead")
    host.get_by_label("Paste a board").fill(f"{room.server.url}/g/{moved['game']}/?at=1")
    press(host, "Deal")
    assert socket.reach(5)["deal"] == 1

    host.goto("/import/")
    host.get_by_label("Paste a board").fill(json.dumps(nearly_won()))
    press(host, "Import", "Name it")
    host.get_by_label("Name", exact=True).fill(HOSTILE)
    press(host, "Save")
    expect(host.locator("#outcomes b")).to_have_text(HOSTILE)
    press(host, "Deal in my room")
    host.get_by_role("button", name="Deal 1").click()
    assert socket.reach(6)["board"] == nearly_won()


def test_an_author_deletes_a_line_and_the_host_removes_a_watcher_with_theirs(room):
    host, bo = room.host_page(), room.watcher_page("Bo")
    say(host, "Welcome")
    expect(chat_lines(bo)).to_have_count(1)
    for text in ("Oops", "Rude"):
        say(bo, text)
    expect(chat_lines(bo)).to_have_count(3)

    chat_lines(bo).nth(1).click()
    press(bo, "Delete this line", "Delete")
    expect(chat_lines(host)).to_have_text(["Ann Welcome", "Bo Rude"])

    chat_lines(host).last.click()
    press(host, "Mute or remove", "Remove from the room")
    host.get_by_label("Delete all their chat lines too").check()
    press(host, "Remove")
    expect(chat_lines(host)).to_have_text(["Ann Welcome"])


def test_the_overlay_shows_what_the_invite_dialog_chose(room):
    host = room.host_page()
    press(host, "Invite")
    host.get_by_text("Show more on the stream overlay").click()
    for option in ("Deal and clock", "Verdict", "Top offer"):
        host.get_by_label(option).check()
    address = host.get_by_label("Overlay address").input_value()
    assert f"{room.path}overlay/?show=deal,verdict,offer&key=" in address

    overlay = room.page(path=address[address.index("/r/") :], live=False)
    expect(overlay.locator("#captions")).to_have_text("FreeCell · Deal 1 0:00Winnable")
    room.watcher_socket("Bo").command("suggest", moves=[{"card": "6S", "to": "a"}])
    expect(overlay.locator("#offer-caption")).to_contain_text("1 vote for 6♠")
    room.host_socket().move("9C", "a")
    expect(overlay.locator("#offer-caption")).to_be_hidden()
    expect(overlay.locator("#deal-caption")).not_to_contain_text("0:00")

    overlay.goto(f"{room.path}overlay/")
    expect(overlay.locator("[data-card]").first).to_be_visible()
    expect(overlay.locator("#captions")).to_have_count(0)
