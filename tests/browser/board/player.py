"""Plays any game's moves on a page, in each of the ways that a person can."""

from playwright.sync_api import expect

from games.rules.moves import HOME, STOCK
from tests.browser.table import box_of, card, centre, slot

_SHOWN = """() => [...document.querySelectorAll("[data-card]")].map(({ dataset, style }) =>
    [dataset.pile, +style.zIndex, dataset.card, "down" in dataset])"""


def corner(page, name):
    """A point on the card that shows under a card below it or beside it."""
    box = box_of(card(page, name))
    return box["x"] + 8, box["y"] + 4


def shown_piles(page):
    """Each pile that has cards, buried first, with a `#` before each that is face down."""
    piles = {}
    for pile, _, name, down in sorted(page.evaluate(_SHOWN)):
        piles.setdefault(pile, []).append("#" * down + name)
    return piles


def _is_pair(move):
    return not move.to.isdigit() and len(move.to) > 1


def _target(page, move):
    return corner(page, move.to) if _is_pair(move) else centre(slot(page, move.to))


def _press(page, point):
    touch = page.evaluate("navigator.maxTouchPoints")
    (page.touchscreen.tap if touch else page.mouse.click)(*point)


def by_drag(page, move):
    page.mouse.move(*corner(page, move.card))
    page.mouse.down()
    page.mouse.move(*_target(page, move), steps=2)
    page.mouse.up()


def by_taps(page, move):
    _press(page, corner(page, move.card))
    # A king of Pyramid needs no second tap.
    if card(page, move.card).get_attribute("data-pile") != HOME or move.to != HOME:
        _press(page, _target(page, move))


def by_keys(page, move):
    source, target = _key(page, move.card), _key(page, move.to) if _is_pair(move) else move.to[-1]
    page.keyboard.press(source)
    if card(page, move.card).get_attribute("data-pile") == move.to:
        return
    if not _is_pair(move) and move.to != HOME:
        # Each further press leaves a card behind.
        while _first_held(page) != move.card:
            page.keyboard.press(source)
    page.keyboard.press(target)


def _first_held(page):
    held = page.locator(".playing-card.held")
    expect(held.first).to_be_attached()
    return min(held.evaluate_all("(all) => all.map((c) => [+c.style.zIndex, c.dataset.card])"))[1]


def _key(page, name):
    pile = card(page, name).get_attribute("data-pile")
    if not pile.isdigit() or not page.locator(".place-slot").count():
        return pile[-1]
    free = page.locator(".playing-card:not(.blocked)").evaluate_all(
        """(all) => all.filter((each) => +each.dataset.pile)
            .map((each) => [each.getBoundingClientRect().x, each.dataset.card])"""
    )
    return str([each for _, each in sorted(free)].index(name) + 1)


def draw(page, *, keys=False):
    button = page.locator(".table-button")
    if keys:
        page.keyboard.press("d" if button.is_visible() else STOCK)
    else:
        _press(page, centre(button if button.is_visible() else slot(page, STOCK)))


def play_line(page, moves):
    """Takes the three ways in turn, and waits for each move to count."""
    count = page.locator("#moves")
    made = int(count.text_content())
    for number, move in enumerate(moves):
        way = (by_drag, by_taps, by_keys)[number % 3]
        if move.card:
            way(page, move)
        else:
            # Spider takes two quick taps on its stock for one.
            draw(page, keys=way is by_keys or page.locator("[data-card]").count() > 52)
        expect(count).to_have_text(str(made + number + 1))
