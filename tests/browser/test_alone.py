"""What a visitor who comes alone finds to watch and to play."""

from playwright.sync_api import expect

from tests.browser.replay import button
from tests.browser.table import drag, expect_in
from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_WIN, host_game, play_script, sign_in


def test_the_home_page_plays_a_famous_deal_until_a_room_is_public(start_server, new_page):
    server = start_server()
    page = new_page(server.url, reduced_motion="reduce")
    showcase = page.locator("#showcase")
    expect(showcase.get_by_role("link")).to_have_text("The solver plays deal 1941")
    expect(page.get_by_label("Deal number")).to_be_hidden()
    showcase.get_by_role("button", name="Play").click()
    expect_in(page, "KH", "a")

    table = host_game(server.player("Ann"), "6Sa", public=True)
    expect(showcase.get_by_role("link")).to_contain_text("Ann")
    play_script(table, "9Cb")
    expect_in(page, "9C", "b")
    assert_accessible(page)
    showcase.click()
    page.wait_for_url(f"**/r/{table.hello['room']['code']}/")


def test_a_deals_page_warns_before_it_shows_a_win(new_page):
    page = new_page("/deals/617/", size=(360, 640), reduced_motion="reduce")
    expect(page.locator("#deal-facts")).to_contain_text("Difficulty: Hard Best known win:")
    button(page, "Watch a win").click()
    expect(page.get_by_role("dialog")).to_contain_text("This spoils the deal")
    button(page, "Watch the win").click()
    page.get_by_role("slider").press("End")
    expect(page.locator('[data-card][data-pile="h"]')).to_have_count(52)
    assert_accessible(page)


def test_a_room_whose_host_is_away_offers_its_last_game(server, new_page):
    host = server.player("Ann")
    table = host_game(host, DEAL_1_WIN)
    won, code = table.state["game"], table.hello["room"]["code"]
    home = sign_in(new_page(), host)
    home.goto("/games/")
    expect(home.locator(".board-thumbnail .won-fan")).to_be_visible()
    table.play("deal", deal=2)
    watcher = server.client().join(code)
    table.close()
    watcher.expect("crowd", host_online=False)

    page = new_page(f"/r/{code}/")
    replay = page.get_by_role("link", name="Replay the last game")
    expect(replay).to_have_attribute("href", f"/g/{won}/")
    assert_accessible(page)
    host.join(code)
    expect(replay).to_have_count(0)


def test_a_position_on_the_rules_page_is_played_and_leads_to_the_next(new_page):
    page = new_page("/rules/", size=(1280, 1000), reduced_motion="reduce")
    for name, to in (("JC", "a"), ("JS", "b"), ("9H", "h")):
        drag(page, name, to)
        expect_in(page, name, to)
    expect(page.locator("#exercise-result")).to_have_text("Well done.")
    assert_accessible(page)
    button(page, "Next position").click()
    expect(page.locator("#exercise-title")).to_have_text("Building")
    page.get_by_role("heading", name="Deal numbers").click()
    before = page.evaluate("scrollY")
    page.keyboard.press("ArrowUp")
    page.wait_for_function("(before) => scrollY < before", arg=before)
