"""Back and reload lose nothing, and show nothing that is out of date."""

import re

from playwright.sync_api import expect

from games.notation import write_board
from games.rules import deal
from tests.support.scripts import host_game, sign_in


def test_an_imports_results_outlast_back_and_a_reload(new_page):
    page = new_page("/import/")
    page.get_by_label("Paste a board").fill("#1\n6a 6b\n#1\n1h")
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Replay: Deal 1").click()
    expect(page).to_have_url(re.compile("/g/"))

    for leave in (page.go_back, page.reload):
        leave()
        expect(page.locator("#summary")).to_have_text("1 of 2 games imported")
        expect(page.locator("#outcomes li")).to_have_count(2)


def test_back_shows_the_games_played_meanwhile(server, page):
    player = server.player()
    sign_in(page, player)
    for path in ("/", "/games/", "/deals/1/"):
        page.goto(path)
        page.goto("/rules/")
        socket = host_game(player, "6Sa")
        page.go_back()
        link = socket.hello["room"]["code"] if path == "/" else socket.state["game"]
        expect(page.locator(f"a[href*='{link}']").first).to_be_visible()


def test_back_to_an_import_offers_no_deleted_board_and_shows_a_new_name(server, page):
    player = server.player()
    sign_in(page, player)
    page.goto("/import/")
    page.get_by_label("Paste a board").fill(f"{write_board(deal(1))}\n\n{write_board(deal(2))}")
    page.get_by_role("button", name="Import", exact=True).click()
    # The chat is the last thing that a replay asks for.
    with page.expect_response("**/chat?*"):
        page.get_by_role("link", name="Look").first.click()
    games = player.get("/api/me/games")["games"]
    first, second = sorted((game["id"] for game in games), key=lambda id: id not in page.url)
    player.call("DELETE", f"/api/games/{first}")
    player.call("PATCH", f"/api/games/{second}", {"title": "Tricky"})

    page.go_back()
    deleted, named = page.locator("#outcomes > li").nth(0), page.locator("#outcomes > li").nth(1)
    expect(deleted).to_contain_text("Deleted")
    expect(deleted.locator("a, button")).to_have_count(0)
    expect(named.get_by_role("link", name="Look: Tricky")).to_be_visible()
