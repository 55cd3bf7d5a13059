"""What a second tap does. Clicks carry their own times, so the machine's speed does not matter."""

import time

import pytest
from playwright.sync_api import expect

from games.rules import Board, deal
from tests.browser.board.positions import position
from tests.browser.table import card, centre, expect_in, expect_marked, shown_board, top_strip

ONE_TAP = {"oneTap": True}

# The result's buttons come up over the lower cards of the middle columns.
WON_FROM_THE_MIDDLE = Board.checked(
    [["KD"], ["KH"], ["KS"], ["KC", "QC", "JC", "TC", "8C", "9C"], [], [], [], []],
    [None] * 4,
    {"C": 7, "D": 12, "H": 12, "S": 12},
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
