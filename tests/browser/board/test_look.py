"""Small screens, and the preferences that change how the table looks and sounds."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.board.positions import position
from tests.browser.table import box_of, card, expect_in, expect_marked, slot
from tests.support.browsing import assert_accessible

LONGEST = "3C 9D QS 4D JH 7C KS QD JC TD 9S 8H 7S 6D 5S 4H 3S 2H AS"

COUNT_SOUNDS = """() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.sounded = true;
        start.call(this, when);
    };
}"""


VOTES_LIE_ON = """(card) => {
    const { x, y } = document.querySelector(".arrows text").getBoundingClientRect();
    return document.elementFromPoint(x, y)?.dataset.card === card;
}"""


def ink(page, name):
    return card(page, name).evaluate("(card) => getComputedStyle(card).color")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_column_of_nineteen_can_be_read_and_played_on_a_phone(host, size):
    page = host(position(LONGEST), size=size, touch=True)
    boxes = [box_of(card(page, name)) for name in LONGEST.split()]
    ranks = [box_of(card(page, name).locator(".index")) for name in LONGEST.split()]
    for (box, cover), rank in zip(pairwise(boxes), ranks, strict=False):
        assert cover["y"] - box["y"] >= 12
        assert rank["height"] >= 9
        assert rank["y"] + rank["height"] / 2 + 4.5 <= cover["y"]
    assert boxes[-1]["y"] + boxes[-1]["height"] <= size[1]
    assert page.evaluate("() => document.documentElement.scrollHeight") == size[1]
    card(page, "AS").tap()
    slot(page, "h").tap()
    expect_in(page, "AS", "h")


@pytest.mark.parametrize("width", [320, 900])
def test_a_deals_page_shows_its_longest_column_whole(new_page, width):
    page = new_page("/deals/1/", size=(width, 900))
    last, frame = box_of(card(page, "6S")), box_of(page.locator(".deal-table"))
    assert last["y"] + last["height"] <= frame["y"] + frame["height"]


def test_a_watcher_sees_the_run_that_the_host_holds(host, new_page):
    page = host(position("9C 8H 7S"))
    watcher = new_page(page.url)
    expect(watcher.locator("#status")).to_have_text("Live")
    page.keyboard.type("11")
    expect_marked(watcher, "held-by-host", ["8H", "7S"])
    page.keyboard.press("Escape")
    expect_marked(watcher, "held-by-host", [])


def test_an_offers_arrow_starts_on_its_card_with_its_votes_at_any_size(host, server):
    page = host(1)
    for name in ("Ann", "Bo"):
        watcher = server.player(name).join(page.url.split("/")[-2])
        watcher.command("suggest", seq=1, moves=[{"card": "6S", "to": "a"}])
    votes = page.locator(".arrows text")
    expect(votes).to_have_text("2")
    page.set_viewport_size({"width": 1100, "height": 360})
    expect(page.locator(".side-piles")).to_be_visible()
    page.wait_for_function(VOTES_LIE_ON, arg="6S")


def test_a_preference_reaches_other_tabs_and_outlasts_a_reload(host):
    page = host(1)
    other = page.context.new_page()
    other.goto(page.url)
    assert ink(other, "AC") == ink(other, "AS")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Preferences").click()
    page.get_by_label("Four-colour deck").check()
    page.get_by_role("button", name="Dark").click()
    assert_accessible(page)

    expect(other.locator("html")).to_have_attribute("data-theme", "dark")
    page.reload()
    for tab in (page, other):
        assert len({ink(tab, f"A{suit}") for suit in "CDHS"}) == 4


def test_the_four_colour_deck_is_in_the_rules_and_in_the_move_list(host, lan_url):
    page = host(position("AC", "AD", "AH", "AS"), {"fourColour": True})
    inks = "(found) => new Set(found.map((each) => getComputedStyle(each).color)).size"
    page.keyboard.type("1h2h3h4h")
    page.locator("#panel").click()
    page.get_by_role("button", name="Moves", exact=True).click()
    expect(page.locator(".move-words b")).to_have_count(4)
    assert page.locator(".move-words b").evaluate_all(inks) == 4
    page.goto(f"{lan_url}/rules/")
    expect(page.locator(".loose-card").first).to_be_visible()
    assert page.locator(".loose-card").evaluate_all(inks) == 4


def test_preferences_work_where_storage_is_forbidden(host):
    page = host(1)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
    page.reload()
    expect_in(page, "AC", "6")
    page.keyboard.type("x")
    expect(page.locator(".highlighted")).to_have_count(4)


def test_a_move_makes_a_sound_once_sound_is_on(host):
    page = host(1, {"sound": True})
    page.evaluate(COUNT_SOUNDS)
    page.keyboard.type("1a")
    page.wait_for_function("() => window.sounded")
