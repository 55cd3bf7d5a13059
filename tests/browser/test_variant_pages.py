import json
import re

from playwright.sync_api import expect

from games.rules.registry import VARIANTS
from tests.support.browsing import assert_accessible


def test_an_imported_klondike_board_is_hosted_and_listed_under_its_game(new_page):
    page = new_page("/import/", size=(320, 640))
    page.get_by_label("Paste a board").fill(json.dumps(VARIANTS["klondike"].deal(1).to_data()))
    page.get_by_label("Klondike, if").select_option("klondike3")
    page.get_by_role("button", name="Import", exact=True).click()
    outcome = page.locator("#outcomes")
    expect(outcome).to_contain_text("Klondike, turn three · Position")
    page.reload()
    expect(outcome).to_contain_text("Klondike, turn three · Position")
    page.get_by_role("button", name="Host this board").click()
    expect(page.locator("[data-down]")).to_have_count(45)

    page.goto("/deals/617/")
    page.get_by_role("link", name="Spider, two suits").click()
    expect(page.locator("#table [data-down]")).to_have_count(94)
    assert_accessible(page)
    page.get_by_role("button", name="Host this deal").click()
    expect(page).to_have_url(re.compile("/r/"))

    page.goto("/games/")
    expect(page.locator("#statistics tbody th")).to_have_text(
        [re.compile("Klondike"), re.compile("Spider")]
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)
    page.get_by_label("Filter by game").get_by_role("link", name="Spider, two suits").click()
    expect(page.locator("#games tbody th")).to_contain_text(["Deal 617 Spider, two suits"])
