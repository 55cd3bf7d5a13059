"""The whole path: host, watch, win, restart the server, replay."""

from playwright.sync_api import expect

from games.rules import deal, play
from games.solver import solve
from tests.browser.room.pages import expect_status, press, wait_for_panel
from tests.browser.table import drag, expect_in, shown_board
from tests.support.browsing import LAN_HOST


def test_deal_617_is_won_before_a_watcher_through_a_restart_and_then_replays(
    start_server, new_page, allow_errors
):
    allow_errors("WebSocket")
    server = start_server()
    options = {"base_url": f"http://{LAN_HOST}:{server.port}", "reduced_motion": "reduce"}
    host = new_page("/deals/617/", **options)
    press(host, "Host this deal")
    expect_status(host, "Live")
    watcher = new_page(host.url, size=(360, 640), **options)
    expect_status(watcher, "Live")
    wait_for_panel(host)
    loads = []
    for page in (host, watcher):
        page.on("load", lambda page: loads.append(page))

    boards = [deal(617)]
    for number, move in enumerate(solve(boards[0]).moves, 1):
        if number == 10:
            server.stop()
            expect_status(watcher, "Reconnecting")
        drag(host, move.card, move.to)
        if number == 10:
            expect_status(host, "Reconnecting · 1 unsaved")
            server.start()
        boards.append(play(boards[-1], move).board)
        expect(watcher.locator("#moves")).to_have_text(str(number))
        assert shown_board(watcher) == boards[-1]

    expect(host.get_by_role("heading", name="You won")).to_be_visible()
    expect(watcher.locator("#result")).to_contain_text(f"Deal 617 in {number} moves")
    expect(watcher.locator("#score")).to_have_text("520")
    assert loads == []

    server.restart()
    watcher.get_by_role("link", name="Replay", exact=True).click()
    expect(watcher.get_by_role("slider")).to_be_enabled()
    watcher.keyboard.press("Home")
    expect_in(watcher, "QH", "8")
    for board in boards:
        assert shown_board(watcher) == board
        watcher.keyboard.press("ArrowRight")
    host.reload()
    press(host, "Next deal")
    expect(host.locator("#score")).to_have_text("0")
