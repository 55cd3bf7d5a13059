"""Playing on a page's main board as a person does, with the pointer."""

from playwright.sync_api import expect

from games.rules import CELLS, COLUMNS, HOME, Board
from games.rules.cards import SUITS

_PLACES = """() => [...document.querySelectorAll("[data-card]")].map((card) =>
    [card.getBoundingClientRect().top, card.dataset.card, card.dataset.pile])"""


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def slot(page, pile):
    return page.locator(f'[data-slot="{pile}"]').first


def top_strip(page, name):
    """A point on the part of a card that shows even when it is covered."""
    box = card(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, name, to):
    page.mouse.move(*top_strip(page, name))
    page.mouse.down()
    page.mouse.move(*centre(slot(page, to)), steps=2)
    page.mouse.up()


def tap_tap(page, name, to):
    page.mouse.click(*top_strip(page, name))
    page.mouse.click(*centre(slot(page, to)))


def expect_in(page, name, pile):
    expect(card(page, name)).to_have_attribute("data-pile", pile)


def shown_board(page):
    """The board as the page has it, which must hold each card once."""
    places = sorted(page.evaluate(_PLACES))

    def cards_in(pile):
        return [name for _, name, where in places if where == pile]

    return Board.checked(
        [cards_in(pile) for pile in COLUMNS],
        [next(iter(cards_in(pile)), None) for pile in CELLS],
        {suit: sum(name[1] == suit for name in cards_in(HOME)) for suit in SUITS},
    )
