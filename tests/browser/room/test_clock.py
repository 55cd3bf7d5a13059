"""One clock and one winner on every page."""

from playwright.sync_api import expect

from games.templatetags.figures import clock
from tests.browser.room.pages import (
    HostedRoom,
    expect_status,
    nearly_won,
    set_visible,
    type_moves,
)
from tests.support.waiting import wait_until


def test_every_page_shows_the_servers_clock_which_stops_while_the_host_is_away(room):
    host = room.host_page()
    expect(host.locator("#time")).to_have_text("0:00")
    type_moves(host, "1a")
    room.expect_saved(2)
    expect(host.locator("#time")).not_to_have_text("0:00")

    def stopped():
        live = room.state["live_clock"]
        return live["since"] == live["until"] and live

    # A tab that is still on show starts the clock again.
    other_tab = room.host_socket()
    other_tab.command("clock", running=False)
    wait_until(lambda: not stopped())

    host.reload()
    expect_status(host, "Live")
    set_visible(host, False)
    reading = wait_until(stopped)["reading"]
    late = room.watcher_page(live=False)
    late.clock.set_fixed_time("1999-01-01")
    late.reload()
    for page in (host, late):
        expect(page.locator("#time")).to_have_text(clock(room.state["live_clock"]["reading"]))

    set_visible(host, True)
    expect(late.locator("#time")).not_to_have_text(clock(reading))
    type_moves(host, "2b")
    room.expect_saved(3)
    assert room.state["clock"] > reading


def test_the_winner_is_still_named_after_handing_the_room_over(server, new_page):
    room = HostedRoom(server, new_page, board=nearly_won())
    ann, bo = room.host_page(), server.player("Bo")
    type_moves(ann, "1a")
    room.expect_saved(2)
    heir = bo.join(room.code)
    room.host_socket().command("hand_over", person=heir.hello["you"]["person"])
    heir.command("answer_hand_over", accept=True)

    expect(ann.locator("#board")).to_have_attribute("data-mode", "watch")
    expect(ann.locator("#result-title")).to_have_text("You won")
    expect(room.page(bo).locator("#result-title")).to_have_text("Ann won")


def test_a_compared_games_clock_runs_from_the_deal_and_behind_a_hidden_tab(server, new_page):
    room = HostedRoom(server, new_page, deal=1, public=True)
    host = room.host_page()
    time = host.locator("#time")
    expect(time).not_to_have_text("0:00")
    type_moves(host, "1a")
    room.expect_saved(2)
    set_visible(host, False)
    for _ in range(2):
        expect(time).not_to_have_text(time.inner_text())
