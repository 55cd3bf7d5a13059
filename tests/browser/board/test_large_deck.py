"""The large-print deck and the high-contrast table, in every game."""

import pytest
from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, HostedRoom, press

# The least height of a rank among the face-up cards, and those whose rank or suit is covered.
INDEXES = """() => {
    const cards = [...document.querySelectorAll("[data-card]:not([data-down], .buried)")];
    const isCovered = (card) => [...card.querySelectorAll(".index > *")].some((part) => {
        const { left, right, bottom } = part.getBoundingClientRect();
        return [left, right].some((x) => document.elementFromPoint(x, bottom) !== card);
    });
    const heightOf = (card) => card.querySelector(".rank").getBoundingClientRect().height;
    return {
        least: Math.min(...cards.map(heightOf)),
        covered: cards.filter(isCovered).map((card) => card.dataset.card),
    };
}"""


@pytest.mark.parametrize("variant", ["freecell", "klondike", "spider2", "pyramid"])
def test_large_print_makes_every_rank_larger_and_covers_none(server, new_page, variant):
    page = HostedRoom(server, new_page, variant=variant, deal=1).host_page(**PHONE)
    usual = page.evaluate(INDEXES)
    press(page, "Menu", "Preferences")
    page.get_by_label("Large-print cards").check()
    page.get_by_label("High-contrast table").check()
    press(page, "Close")
    large = page.evaluate(INDEXES)
    assert large["least"] > 1.3 * usual["least"]
    assert large["covered"] == []
    expect(page.locator(".card-table")).to_have_css("background-color", "rgb(0, 0, 0)")
