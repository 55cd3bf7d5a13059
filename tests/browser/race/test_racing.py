"""A race in a room, from the Race button to its replay."""

import re

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.room.pages import HOSTILE, PHONE, button, expect_status, press, type_moves
from tests.browser.table import expect_in, shown_board
from tests.races.contest import TWO_HOME
from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_WIN, play_script
from tests.support.waiting import wait_until

WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + 3_600_000; }"


def start_race(room, racers, **choices):
    """Returns the race's path in the API, once it is running."""
    race = room.ann.call("POST", f"/api/rooms/{room.code}/races", {"deal": 1} | choices)
    path = f"/api/races/{race['id']}"
    for racer in racers:
        racer.call("POST", f"{path}/join")
    room.ann.call("POST", f"{path}/start")
    wait_until(lambda: room.ann.get(path)["status"] == "running")
    return path


def table_of(page, name):
    """The featured table comes before its bar."""
    buttons = page.get_by_role("region", name="Tables").get_by_role("button")
    return buttons.filter(has_text=name).last


def rivals(page):
    return page.get_by_role("list", name="Racers")


def test_a_race_is_opened_raced_watched_and_replayed(room, server):
    bob = server.player("Bob")
    host, watcher = room.host_page(), room.watcher_page(size=(320, 568), touch=True)
    racer = room.page(bob, **PHONE)
    racer.add_init_script(WRONG_CLOCK)
    racer.reload()

    press(host, "Race")
    host.get_by_label("Deal number").fill("one")
    press(host, "Open the race")
    expect(host.get_by_role("dialog")).to_contain_text("A deal is a whole number")
    host.get_by_label("Deal number").fill("1")
    host.get_by_label("Time limit").select_option("5 minutes")
    press(host, "Open the race")
    button(racer, "Join").dblclick()
    expect(button(racer, "Leave")).to_be_visible()
    expect(racer.get_by_text("Stay to watch it, or join in.")).to_be_hidden()
    press(host, "Join")
    expect(watcher.get_by_text("2 racers have joined.")).to_be_visible()
    expect(button(watcher, "Start")).to_be_hidden()
    assert_accessible(watcher)
    press(host, "Start")

    expect(button(host, "Give up")).to_be_visible()
    expect(racer.locator("#race-left")).to_have_text(re.compile(r"^4:\d\d$"))
    expect(table_of(watcher, "Bob")).to_be_visible()
    featured = watcher.locator(".race-featured")
    expect(featured).to_contain_text("Still racing")
    type_moves(host, "1a z 6a 6b 6h")
    expect(rivals(racer)).to_contain_text("Ann has 1 of 52 cards home.")
    expect(watcher.get_by_role("status").get_by_text("Ann takes the lead.")).to_be_visible()
    expect(featured).to_contain_text("In the lead")
    expect(table_of(watcher, "Bob")).to_contain_text("Winnable")
    assert shown_board(racer) == deal(1)
    assert_accessible(watcher)
    assert_accessible(racer)
    table_of(watcher, "Ann").tap()
    expect_in(watcher, "AC", "h")
    type_moves(host, "6h")
    expect_in(watcher, "AS", "h")
    watcher.keyboard.press("Escape")
    expect(table_of(watcher, "Ann")).to_be_focused()

    race_id = room.watcher_socket("Cy").expect("race")["id"]
    play_script(bob.join(bob.get(f"/api/races/{race_id}")["table"]), DEAL_1_WIN)
    expect(table_of(racer, "Ann")).to_contain_text("2 of 52")
    press(host, "Give up")
    host.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(racer.get_by_role("heading", name="You won the race")).to_be_visible()
    expect(watcher.get_by_role("heading", name="Bob won the race")).to_be_visible()
    assert_accessible(watcher)

    press(racer, "Back to the game")
    racer.reload()
    expect(button(racer, "Try moves")).to_be_visible()
    watcher.get_by_role("link", name="Replay", exact=True).click()
    table_of(watcher, "Ann").tap()
    assert shown_board(watcher) == deal(1)
    watcher.keyboard.press("ArrowRight")
    expect_in(watcher, "6S", "a")
    watcher.get_by_label("Speed").select_option("16×")
    press(watcher, "Play", "All tables")
    expect(table_of(watcher, "Bob")).to_contain_text("Won")
    assert_accessible(watcher)
    watcher.get_by_role("link", name="Review the game of Ann").click()
    expect(watcher).to_have_url(re.compile(r"/g/\w+/\?.*review=1"))

    press(host, "Rematch")
    expect(racer.get_by_text("FreeCell, 5 minutes.")).to_be_visible()
    press(host, "End race")
    expect(button(host, "New deal")).to_be_visible()
    type_moves(host, "1a")
    expect_in(racer, "6S", "a")


def test_a_racer_carries_on_offline_after_a_reload_and_on_another_device(room, server, connection):
    bob, cy = server.player("Bob"), server.player(HOSTILE)
    path = start_race(room, [bob, cy])
    overlay = room.page(path=f"{room.path}overlay/?show=tables,standings", live=False)
    plain = room.page(path=f"{room.path}overlay/", live=False)
    laptop = room.page(bob, origin=connection.url)
    expect(button(laptop, "Give up")).to_be_visible()
    laptop.on("dialog", lambda dialog: dialog.accept())

    connection.cut()
    type_moves(laptop, "6a 6b 6h")
    expect_status(laptop, "Reconnecting · 3 unsaved")
    laptop.reload()
    connection.mend()
    expect_in(laptop, "AC", "h")
    expect(overlay.locator(".race-table").filter(has_text="Bob")).to_contain_text("1/52")
    expect(overlay.locator(".standings bdi")).to_have_text(["Bob", HOSTILE])
    assert shown_board(plain) == deal(1)
    expect(plain.locator("#board")).to_be_visible()

    phone = room.page(bob, **PHONE)
    press(phone, "Undo")
    expect_in(laptop, "AC", "6")
    room.ann.call("POST", f"{path}/end")
    expect(phone.get_by_role("heading", name="Nobody sent a card home")).to_be_visible()
    room.host_socket().move("6S", "a")
    expect(button(phone, "Try moves")).to_be_visible()
    expect(overlay.locator("#board")).to_be_visible()


def test_a_race_that_runs_out_names_who_was_furthest_and_outlasts_their_game(room, server):
    bob, host = server.player("Bob"), room.host_page()
    path = start_race(room, [bob, room.ann], seconds=10)
    game = play_script(bob.join(bob.get(path)["table"]), TWO_HOME)["game"]
    outcome = host.get_by_role("heading", name="Time is up. Bob was furthest")
    expect(outcome).to_be_visible(timeout=30_000)

    bob.call("DELETE", f"/api/games/{game}")
    press(host, "Chat and moves", "Games")
    expect(host.get_by_role("list", name="Points")).to_have_text("Bob1 win1 point")
    expect(host.locator("#games-page")).to_contain_text("Race: Deal 1BobFirst of 2 racers")
