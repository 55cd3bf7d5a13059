"""What the room's page keeps right while something else goes on."""

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.race.test_racing import start_race
from tests.browser.room.pages import button, expect_status, press, set_visible, type_moves
from tests.browser.table import expect_in, shown_board
from tests.support.waiting import wait_until


def test_a_number_typed_into_new_deal_is_dealt_although_cancel_had_the_focus(room):
    host = room.host_page()
    type_moves(host, "1a n 617")
    host.keyboard.press("Enter")
    wait_until(lambda: shown_board(host) == deal(617))


def test_settings_are_saved_on_the_way_to_a_new_link_whose_answer_may_be_lost(room, connection):
    host = room.host_page(origin=connection.url)
    press(host, "Menu", "Room settings")
    host.get_by_label("List this room").check()
    host.get_by_label("Lock the room").check()
    expect(host.get_by_label("List this room")).not_to_be_checked()
    expect(host.get_by_role("dialog")).to_contain_text("A locked room is not listed")
    host.get_by_label("Title").fill("Evening")
    press(host, "Replace the link")
    expect(host.get_by_role("dialog")).to_contain_text("Replace the link?")
    saved = room.ann.get(f"/api/rooms/{room.code}")
    assert (saved["title"], saved["locked"], saved["public"]) == ("Evening", True, False)

    connection.cut()
    other_tab = room.host_socket()
    other_tab.command("replace_link")
    code = room.ann.get(f"/api/games/{saved['state']['game']}/room")["code"]
    connection.mend()
    expect(host).to_have_url(f"{connection.url}/r/{code}/")
    expect_status(host, "Live")


def test_the_focus_stays_in_the_lists_while_people_join_and_vote(room):
    host, bo = room.host_page(), room.watcher_socket("Bo")
    offer = {"seq": 1, "moves": [{"card": "6S", "to": "a"}]}
    bo.command("suggest", **offer)
    press(host, "People")
    button(host, "Manage Bo").focus()
    cy = room.watcher_socket("Cy")
    expect(button(host, "Manage Cy")).to_be_visible()
    expect(button(host, "Manage Bo")).to_be_focused()

    first = host.locator("#offers button").first
    first.focus()
    cy.command("suggest", **offer)
    expect(host.locator("#offers")).to_contain_text("2 votes")
    expect(first).to_be_focused()


def test_games_says_why_it_is_empty_without_a_connection_and_fills_in_with_one(
    room, connection, allow_errors
):
    allow_errors("Failed to load resource|WebSocket")
    host = room.host_page(origin=connection.url)
    connection.fail()
    expect_status(host, "Reconnecting")
    press(host, "Chat and moves", "Games")
    expect(host.locator("#games-page")).to_contain_text("The server cannot be reached.")
    connection.mend()
    expect(host.locator("#games-page")).to_contain_text("In play")


def test_the_overlay_stops_its_clock_has_cards_in_a_race_and_follows_a_review_of_it(room, server):
    host, bo = room.host_page(), server.player("Bo")
    overlay = room.page(path=f"{room.path}overlay/?show=deal,standings", live=False)
    type_moves(host, "1a")
    time = overlay.locator("#deal-caption b")
    expect(time).not_to_have_text("0:00")
    other_tab = room.host_socket()
    set_visible(host, False)
    other_tab.expect("game")
    overlay.clock.install()
    overlay.clock.fast_forward(30_000)
    expect(time).to_have_text(host.locator("#time").inner_text())

    race = start_race(room, [bo], deal=617)
    table = bo.join(bo.get(race)["table"])
    top = deal(617).columns[0][-1]
    table.command("move", seq=1, card=top, to="a")
    expect_in(overlay, top, "a")
    expect(overlay.locator("#race")).to_contain_text("Bo has 0 of 52")

    room.ann.call("POST", f"{race}/end")
    expect(host.locator("#race-outcome")).to_be_visible()
    press(host, "Menu", "Go through a game")
    host.get_by_label("Paste the link").fill(f"https://example.test{race.removeprefix('/api')}/")
    press(host, "Open")
    host.get_by_role("dialog").get_by_role("button", name="Deal 617 Bo").click()
    expect(overlay.locator("#race")).to_have_count(0)
    wait_until(lambda: shown_board(overlay) == deal(617))
