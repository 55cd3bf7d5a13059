"""Playing on a page's main board as a person does, with the pointer."""

from playwright.sync_api import expect

from games.rules import CELLS, COLUMNS, HOME, Board
from games.rules.cards import SUITS
from tests.support.waiting import wait_until

_PLACES = """() => [...document.querySelectorAll("[data-card]")].map((card) =>
    [card.getBoundingClientRect().top, card.dataset.card, card.dataset.pile])"""

_ROOM_STATE = """async () =>
    (await (await fetch(`/api/rooms/${location.pathname.split("/")[2]}`)).json()).state"""

_STILL = """() => [...document.querySelectorAll(".card-face")].every((face) =>
    !face.getAnimations().length && getComputedStyle(face).transform === "none")"""


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def slot(page, pile):
    return page.locator(f'[data-slot="{pile}"]').first


def box_of(locator):
    """Playwright gives no box if a redraw replaces the element between finding and measuring it."""
    return wait_until(locator.bounding_box, f"a box for {locator}")


def top_strip(page, name):
    """A point on the part of a card that shows even when it is covered."""
    box = box_of(card(page, name))
    return box["x"] + box["width"] / 2, box["y"] + 6


def centre(locator):
    box = box_of(locator)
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


def expect_marked(page, mark, names):
    """These cards and slots, and no others, have the class `mark`."""
    read = "(found) => found.map(({ dataset }) => dataset.card ?? dataset.slot).sort()"
    expect(page.locator(f".card-table .{mark}")).to_have_count(len(names))
    assert page.locator(f".card-table .{mark}").evaluate_all(read) == sorted(names)


def expect_refusal(page, message):
    expect(page.get_by_role("status").get_by_text(message)).to_be_visible()


def expect_saved(page, seq=None):
    """The room's board on the server comes to be the one on show."""

    def saved():
        state = page.evaluate(_ROOM_STATE)
        return state["board"] == shown_board(page).to_data() and seq in (None, state["seq"])

    wait_until(saved)


def expect_still(page):
    """Nothing is moving, and every face lies on its card."""
    page.wait_for_function(_STILL)
