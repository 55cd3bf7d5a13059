"""What a second tap does. Clicks carry their own times, so the machine's speed does not matter."""

import time

import pytest
from playwright.sync_api import expect

from games.rules import Board, deal
from games.rules.registry import VARIANTS
from tests.browser.board.positions import position
from tests.browser.table import card, centre, expect_in, expect_marked, shown_board, slot, top_strip

ONE_TAP = {"oneTap": True}

# The result's buttons come up over the lower cards of the middle columns.
WON_FROM_THE_MIDDLE = Board.checked(
    [["KD"], ["KH"], ["KS"], ["KC", "QC", "JC", "TC", "8C", "9C"], [], [], [], []],
    [None] * 4,
    {"C": 7, "D": 12, "H": 12, "S": 12},
)

# The nine has no move, and the jack has one, onto the queen.
CELLS_FULL = Board.checked(
    [["7C", "9C"], ["9D", "JD"], ["8C", "QC"], ["TD", "KH"], ["KC"], ["KS"], ["KD"], ["QD"]],
    ["TC", "JC", "QH", "QS"],
    {"C": 6, "D": 8, "H": 11, "S": 11},
)


def click_at_times(page, point, *times, slip=0):
    """Each time is in milliseconds. The pointer moves by `slip` pixels while it is down."""
    mouse, start, (x, y) = page.context.new_cdp_session(page), time.time(), point
    for ms in times:
        event = {"y": y, "button": "left", "clickCount": 1, "timestamp": start + ms / 1000}
        for kind, aside in [("Pressed", 0), ("Moved", slip), ("Released", slip)]:
            mouse.send("Input.dispatchMouseEvent", event | {"type": f"mouse{kind}", "x": x + aside})


def filled_cells(page):
    return [name for name in shown_board(page).cells if name]


@pytest.mark.parametrize("slip", [0, 8])
def test_with_one_tap_a_double_click_moves_one_card_and_a_later_click_the_next(host, slip):
    page = host(position("KC KD KH KS"), ONE_TAP)
    click_at_times(page, top_strip(page, "KS"), 0, 150, 300, 450, 900, slip=slip)
    assert filled_cells(page) == ["KS", "KH"]


def test_a_second_tap_puts_the_card_down_unless_it_comes_at_once(host):
    page = host(1)
    click_at_times(page, centre(card(page, "6S")), 0, 350)
    expect_marked(page, "held", [])
    assert shown_board(page) == deal(1)
    click_at_times(page, centre(card(page, "TC")), 0, 250)
    expect_in(page, "TC", "a")


def test_with_one_tap_a_double_click_on_something_over_the_table_moves_no_card(host):
    page = host(1, ONE_TAP)
    page.evaluate(
        """() => {
            const cover = document.body.appendChild(document.createElement("button"));
            cover.style = "position: fixed; inset: 0; width: 100%; height: 100%";
            cover.onclick = () => cover.remove();
        }"""
    )
    click_at_times(page, centre(card(page, "6S")), 0, 200)
    assert shown_board(page) == deal(1)
    click_at_times(page, centre(card(page, "TC")), 0)
    expect_in(page, "TC", "a")


def test_with_reduced_motion_the_winning_tap_presses_no_button(host):
    page = host(WON_FROM_THE_MIDDLE, ONE_TAP, size=(360, 640), touch=True)
    page.evaluate("() => addEventListener('click', ({ target }) => (window.clicked = target))")
    browser = page.context.new_cdp_session(page)
    # Animations stand still, so that no time passes for the result however slow the machine is.
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    card(page, "9C").tap()
    expect(page.locator("#score")).to_have_text("520")
    page.wait_for_function("() => window.clicked")
    assert page.evaluate("() => clicked.closest('#result')") is None
    expect(page.get_by_role("button", name="Next deal")).to_be_hidden()
    browser.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(page.get_by_role("button", name="Next deal")).to_be_visible()


def test_with_one_tap_a_card_that_had_no_move_does_not_spoil_the_next_tap(host):
    page = host(CELLS_FULL, ONE_TAP)
    click_at_times(page, centre(card(page, "9C")), 0)
    expect_marked(page, "held", ["9C"])
    click_at_times(page, centre(card(page, "JD")), 0)
    expect_in(page, "JD", "3")
    expect_marked(page, "held", [])


@pytest.mark.parametrize(("variant", "draws"), [("spider1", "2"), ("klondike", "4")])
def test_quick_taps_on_a_stock_deal_one_row_in_spider_and_each_turn_a_card_elsewhere(
    host, variant, draws
):
    page = host(VARIANTS[variant].deal(1))
    click_at_times(page, centre(slot(page, "s")), 0, 150, 300, 900)
    expect(page.locator("#moves")).to_have_text(draws)


def test_turning_the_phone_ends_a_drag_with_no_move(host):
    page = host(1, size=(360, 640))
    page.mouse.move(*centre(card(page, "6S")))
    page.mouse.down()
    page.mouse.move(*centre(slot(page, "a")), steps=2)
    expect_marked(page, "dragged", ["6S"])
    page.set_viewport_size({"width": 640, "height": 360})
    expect_marked(page, "dragged", [])
    page.mouse.move(*centre(slot(page, "b")), steps=2)
    page.mouse.up()
    assert shown_board(page) == deal(1)
