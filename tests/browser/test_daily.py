"""The daily deal and coming back, as a player meets them."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from games.identity.credentials import COOKIE
from games.rules import deal
from games.rules.deal_tables import graded_deals
from games.solver import solve
from tests.support.browsing import assert_accessible

ROOM = re.compile("/r/")


def socket_of(page, server):
    """The host's socket in the room that the page is about to show."""
    page.wait_for_url(ROOM)
    token = next(each["value"] for each in page.context.cookies() if each["name"] == COOKIE)
    return server.client(token).join(page.url.split("/")[-2])


def test_a_player_wins_the_deal_of_their_own_date_and_shares_the_result(server, new_page):
    # Between them these zones always hold a date that is not the server's.
    zone = "Pacific/Kiritimati" if datetime.now(ZoneInfo("UTC")).hour > 10 else "Etc/GMT+12"
    before = datetime.now(ZoneInfo(zone)).date().isoformat()
    page = new_page("/", timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Play today’s deal").click()
    socket = socket_of(page, server)
    assert socket.state["daily"] in {before, datetime.now(ZoneInfo(zone)).date().isoformat()}
    line = solve(deal(socket.state["deal"])).moves
    for move in line:
        socket.move(move.card, move.to)

    page.get_by_role("link", name="Standings and sharing").click()
    expect(page.locator("#streak")).to_have_text("Streak: 1 day.")
    expect(page.get_by_role("link", name="won on the day")).to_have_count(1)
    page.get_by_label("Show my name").check()
    expect(page.locator(f"#standings a[href='/g/{socket.state['game']}/']")).to_be_visible()
    page.get_by_role("button", name="Share my result").click()
    expect(page.locator(".toast")).to_contain_text("copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert f"Won in {len(line)} moves" in shared
    assert str(socket.state["deal"]) not in shared.replace(server.url, "")
    assert f"{server.url}/daily/" in shared
    assert_accessible(page)


def test_the_page_keeps_to_the_players_date_when_it_is_left_open(server, new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2026-03-10T10:59Z")
    page.goto("/daily/?date=2026-03-11")
    expect(page.locator("#day-note")).to_have_text("That day has not begun for you yet.")
    expect(page.locator("#day-play")).to_be_disabled()

    page.goto("/daily/")
    expect(page.locator("#day-title")).to_contain_text("March 10")
    page.clock.set_fixed_time("2026-03-10T11:00Z")
    with page.expect_request(lambda request: request.method == "POST") as posted:
        page.locator("#day-play").click()
    assert "date=2026-03-11&utc_offset=780" in posted.value.post_data


def test_a_player_who_comes_back_continues_or_deals_in_the_same_room(server, new_page):
    page = new_page("/", size=(360, 640))
    page.get_by_text("Choose the game or the deal").click()
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_role("button", name="Host a game").click()
    socket, room = socket_of(page, server), page.url
    assert socket.state["deal"] in graded_deals("freecell", "easy")
    socket.move(deal(socket.state["deal"]).columns[0][-1], "a")

    page.goto("/")
    assert page.get_by_role("link", name="Continue your game").get_attribute("href") in room
    page.get_by_role("button", name="Host a game").click()
    page.get_by_role("button", name="End it and deal").click()
    page.wait_for_url(room)
    assert socket.reach(3)["last"]["kind"] == "deal"

    page.get_by_role("button", name="New deal").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Difficulty").select_option("hard")
    dialog.get_by_label("Game").select_option("pyramid")
    expect(dialog.get_by_label("Difficulty")).to_be_hidden()
    dialog.get_by_label("Any deal").check()
    dialog.get_by_label("Game").select_option("freecell")
    expect(dialog.get_by_label("Any deal")).to_be_hidden()
    dialog.get_by_role("button", name="Deal", exact=True).click()
    assert socket.reach(4)["deal"] in graded_deals("freecell", "hard")


def test_next_deal_keeps_the_difficulty_that_was_chosen_on_the_home_page(server, new_page):
    page = new_page("/")
    page.get_by_text("Choose the game or the deal").click()
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_role("button", name="Host a game").click()
    socket = socket_of(page, server)
    line = solve(deal(socket.state["deal"])).moves
    for move in line:
        socket.move(move.card, move.to)
    page.get_by_role("button", name="Next deal").click()
    state = socket.reach(len(line) + 2)
    assert state["difficulty"] == "easy"
    assert state["deal"] in graded_deals("freecell", "easy")
