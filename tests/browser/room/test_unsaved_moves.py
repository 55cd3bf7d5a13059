"""Unsaved moves on plain HTTP, where there is neither a service worker nor a lock."""

import json

from playwright.sync_api import expect

from games.identity.credentials import COOKIE
from tests.browser.room.pages import (
    HostedRoom,
    expect_status,
    kept_entries,
    nearly_won,
    new_tab,
    press,
    set_visible,
    type_moves,
)
from tests.browser.table import expect_in
from tests.support.browsing import assert_accessible
from tests.support.waiting import wait_until


def test_they_outlive_the_browser_and_the_home_page_saves_them(room, connection, launch, tmp_path):
    with launch(profile=tmp_path) as browser:
        cookie = {"name": COOKIE, "value": room.ann.token, "url": connection.url, "expires": 2**32}
        browser.add_cookies([cookie])
        host = browser.new_page()
        host.goto(connection.url + room.path)
        expect_status(host, "Live")
        assert not host.evaluate("'serviceWorker' in navigator || 'locks' in navigator")
        connection.fail()
        type_moves(host, "1a 2b 3c z")
        expect_status(host, "Reconnecting · 4 unsaved")

    connection.mend()
    with launch(profile=tmp_path) as browser:
        home = browser.new_page()
        home.goto(connection.url)
        expect(home.locator(".toast")).to_have_text("The moves that you made offline are saved.")
        assert not kept_entries(home, "/unsaved/")
    assert (room.state["seq"], room.state["board"]["cells"]) == (5, ["6S", "9C", None, None])


def test_two_tabs_play_on_from_each_other_and_each_move_is_saved_once(room, connection):
    first = room.host_page(origin=connection.url)
    second, third = new_tab(first, room.path), new_tab(first, room.path)
    expect_status(second, "Live")
    connection.cut()
    expect_status(second, "Reconnecting")

    type_moves(first, "1a")
    expect_in(second, "6S", "a")
    type_moves(second, "2b")
    expect_in(first, "9C", "b")
    type_moves(first, "3c")
    first.close()
    expect_status(third, "Reconnecting · 3 unsaved")

    connection.mend()
    room.expect_saved(4, second, third)
    for tab in second, third:
        expect_status(tab, "Live")
        expect(tab.locator(".toast")).to_have_count(0)
    wait_until(lambda: not kept_entries(second, "/unsaved/"))


def test_they_are_saved_for_a_player_who_has_merged_into_another(room, connection):
    host = room.host_page(origin=connection.url)
    connection.cut()
    type_moves(host, "1a")
    expect_status(host, "Reconnecting · 1 unsaved")

    bo = room.server.player("Bo")
    room.ann.use_carry_link(bo, bring="on")
    host.context.add_cookies([{"name": COOKIE, "value": bo.token, "url": connection.url}])
    connection.mend()
    expect(host.locator(".toast").first).to_contain_text("moves that you made offline are saved")
    expect_status(host, "Live")
    assert not kept_entries(host, "/unsaved/")
    type_moves(host, "2b")
    wait_until(lambda: bo.get(f"/api/rooms/{room.code}")["state"]["board"]["cells"][1] == "9C")
    assert bo.get(f"/api/rooms/{room.code}")["state"]["seq"] == 3


def leave_unsaved(room, connection, moves):
    """Returns the blank tab of a browser whose room was closed with these moves unsaved."""
    host = room.host_page(origin=connection.url)
    connection.cut()
    type_moves(host, moves)
    expect_status(host, f"Reconnecting · {len(moves.split())} unsaved")
    tab = host.context.new_page()
    host.close()
    connection.mend()
    return tab


def test_any_page_saves_a_win_after_a_new_link_and_shows_it(server, new_page, connection):
    room = HostedRoom(server, new_page, board=nearly_won())
    game = room.state["game"]
    page = leave_unsaved(room, connection, "1a")
    other = room.host_socket()
    other.move("KH", "b")
    other.command("replace_link")
    page.goto("/games/")
    expect(page.locator(".toast")).to_contain_text("The win that you made offline is saved.")
    expect(page.locator(f".toast a[href='/g/{game}/']")).to_be_visible()
    expect(page.locator(".tile")).to_contain_text("Won in 1 move")
    assert not kept_entries(page, "/unsaved/")
    assert_accessible(page)
    page.set_viewport_size({"width": 360, "height": 640})


def test_a_form_waits_for_them_and_then_asks_before_it_ends_their_game(room, connection):
    page, requests = leave_unsaved(room, connection, "1a 2b"), []
    page.route("**/api/me/unsaved", lambda route: requests.append(route))
    page.goto("/")
    press(page, "Host a game")
    requests[0].continue_()
    expect(page.get_by_role("heading", name="End the game under way?")).to_be_visible()
    expect(page.locator(".toast")).to_have_text("The moves that you made offline are saved.")
    assert room.state["moves"] == 2
    assert_accessible(page)
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "End it and deal")
    page.wait_for_url(room.path)
    assert room.state["last"]["kind"] == "deal"


def test_a_queue_that_release_0_2_left_is_saved_after_a_new_link_and_a_deal(room):
    page = room.host_page(path="/rules/", live=False)
    state, person = room.state, room.ann.get("/api/me")["person"]
    move = {"type": "move", "card": "6S", "to": "a", "autoplay": False, "clock": 0}
    entries = {
        f"opening/{room.code}": {"state": state},
        f"unsaved/{room.code}/one": {"place": 1, "command": move | {"id": "one", "seq": 1}},
    }
    for name, value in entries.items():
        entry = [f"freecell/{person}/{name}", json.dumps(value)]
        page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    other = room.host_socket()
    other.command("deal", seq=1)
    other.command("replace_link")
    page.reload()
    expect(page.locator(".toast")).to_contain_text("saved as a branch")
    assert room.ann.get(f"/api/games/{state['game']}")["moves"] == 1


def test_another_player_is_told_that_they_are_dropped(room, connection, allow_errors):
    allow_errors("404")
    home = leave_unsaved(room, connection, "1a 2b")
    token = room.server.player("Bo").token
    home.context.add_cookies([{"name": COOKIE, "value": token, "url": connection.url}])
    home.goto("/")
    expect(home.locator(".toast")).to_contain_text(
        "same player. So your last 2 moves were not made"
    )
    assert not kept_entries(home, "/unsaved/")


def test_what_a_hidden_tab_learns_is_shown_in_the_tab_that_is_seen(room, connection):
    hidden = room.host_page(origin=connection.url)
    seen = new_tab(hidden, "/")
    connection.cut()
    type_moves(hidden, "1a")
    expect_status(hidden, "Reconnecting · 1 unsaved")
    set_visible(hidden, False)
    room.host_socket().move("9C", "b")
    connection.mend()
    expect(seen.locator(".toast")).to_contain_text("saved as a branch")
