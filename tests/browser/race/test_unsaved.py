"""A racer's unsaved moves."""

from playwright.sync_api import expect

from tests.browser.race.test_racing import start_race
from tests.browser.room.pages import button, expect_status, new_tab, type_moves
from tests.browser.table import expect_in
from tests.support.waiting import wait_until


def test_they_outlive_the_tab(room, server, connection):
    bob = server.player("Bob")
    path = start_race(room, [bob])
    first = room.page(bob, origin=connection.url)
    expect(button(first, "Give up")).to_be_visible()
    connection.cut()
    type_moves(first, "6a 6b 6h")
    expect_status(first, "Reconnecting · 3 unsaved")
    second = new_tab(first, room.path)
    first.close()

    connection.mend()
    expect_in(second, "AC", "h")
    wait_until(lambda: bob.get(path)["racers"][0]["moves"] == 3)
