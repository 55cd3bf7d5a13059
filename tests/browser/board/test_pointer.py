"""Moving with a mouse or a finger."""

import pytest
from playwright.sync_api import expect

from games.rules import deal
from tests.browser.board.positions import position
from tests.browser.table import (
    box_of,
    card,
    centre,
    drag,
    expect_in,
    expect_marked,
    expect_refusal,
    expect_saved,
    shown_board,
    slot,
    tap_tap,
    top_strip,
)


@pytest.mark.parametrize("move", [drag, tap_tap])
def test_cards_go_to_cells_columns_and_home_and_come_back(host, move):
    page = host(position("9C 8H 7S", "TD", "", "AS", "2H"))
    # Home's first slot is the clubs', and takes the spade to its own.
    for name, to in [("9C", "2"), ("7S", "b"), ("7S", "3"), ("AS", "h"), ("AS", "5")]:
        move(page, name, to)
        assert card(page, name).get_attribute("data-pile") == to
    assert shown_board(page).columns[:5] == ((), ("TD", "9C", "8H"), ("7S",), (), ("2H", "AS"))
    expect_saved(page)


def test_the_whole_column_takes_a_drop_down_to_the_foot_of_the_table(host):
    page = host(position("9C", "TD"))
    table = box_of(page.locator(".card-table"))
    page.mouse.move(*centre(card(page, "9C")))
    page.mouse.down()
    page.mouse.move(centre(slot(page, "2"))[0], table["y"] + table["height"] - 5)
    expect_marked(page, "aimed-at", ["TD"])
    page.mouse.up()
    expect_in(page, "9C", "2")


def test_a_refused_drop_goes_back_and_says_why(host):
    page = host(1)
    before = box_of(card(page, "6S"))
    drag(page, "6S", "2")
    expect_refusal(page, "The 6♠ cannot go on the 9♣, which takes a red 8.")
    assert box_of(card(page, "6S")) == before
    drag(page, "KD", "a")
    expect_refusal(page, "The K♦ is covered by the 2♠.")
    assert shown_board(page) == deal(1)


def test_escape_ends_a_drag(host):
    page = host(1)
    page.mouse.move(*centre(card(page, "6S")))
    page.mouse.down()
    page.mouse.move(*centre(slot(page, "a")))
    page.keyboard.press("Escape")
    page.mouse.up()
    assert shown_board(page) == deal(1)


def test_taps_that_slip_a_little_still_move_the_card(host):
    page = host(position("9C", "TD"))
    for name in ("9C", "TD"):
        x, y = centre(card(page, name))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 8, y + 3)
        page.mouse.up()
    expect_in(page, "9C", "2")


def test_a_held_card_marks_where_it_can_go(host):
    page = host(position("AS", "2H", "", cells="KC - KD KH"))
    card(page, "AS").click()
    expect_marked(page, "target", ["b", "h", "3", "2H"])
    page.keyboard.press("Escape")
    expect_marked(page, "target", [])


def test_a_double_click_goes_home_and_else_to_a_cell(host):
    page = host(1)
    for name, pile in [("3D", "a"), ("2C", "b"), ("AC", "h"), ("2C", "h")]:
        card(page, name).dblclick()
        expect_in(page, name, pile)


def test_one_tap_builds_on_a_column_before_sending_a_needed_card_home(host):
    start = position("9D 5H", "6S", home={"H": 4, "C": 2, "S": 2})
    page = host(start, {"oneTap": True}, size=(360, 640), touch=True)
    card(page, "5H").tap()
    expect_in(page, "5H", "2")


def test_with_one_tap_a_long_press_picks_the_card_up_for_a_target_of_choice(host):
    page = host(1, {"oneTap": True})
    page.mouse.move(*centre(card(page, "6S")))
    page.mouse.down()
    expect_marked(page, "peeked", ["6S"])
    page.mouse.up()
    slot(page, "c").click()
    expect_in(page, "6S", "c")


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_long_press_or_right_click_shows_a_covered_card_and_its_rank(host, button):
    page = host(1)
    page.mouse.move(*top_strip(page, "KD"))
    page.mouse.down(button=button)
    expect_marked(page, "same-rank", ["KC", "KD", "KH", "KS"])
    on_top = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
    assert page.evaluate(on_top, centre(card(page, "KD"))) == "KD"
    page.mouse.up(button=button)
    expect_marked(page, "peeked", [])
    expect(page.locator(".toast")).to_have_count(0)


def test_after_a_run_is_undone_its_last_card_drags_alone(host):
    page = host(position("9C 8H 7S", "TD"))
    drag(page, "9C", "2")
    page.keyboard.press("z")
    expect_in(page, "7S", "1")
    drag(page, "7S", "a")
    assert shown_board(page).columns[:2] == (("9C", "8H"), ("TD",))


def test_a_touch_drag_from_a_cell_down_to_a_column_does_not_scroll_the_page(host):
    page = host(position("TD", cells="9C - - -"), size=(360, 640), touch=True)
    page.evaluate("() => addEventListener('pointercancel', () => console.error('Scrolled'), true)")
    x, top = centre(card(page, "9C"))
    touch = page.context.new_cdp_session(page)
    for kind, down in [("Start", 0), ("Move", 20), ("Move", 120), ("Move", 260)]:
        points = [{"x": x, "y": top + down}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_in(page, "9C", "1")
    assert page.evaluate("() => scrollY") == 0


def test_a_watcher_offers_the_move_that_they_make_and_no_card_moves(host, new_page):
    watcher = new_page(host(1).url)
    expect_in(watcher, "6S", "1")
    drag(watcher, "6S", "a")
    expect(watcher.locator("#offers b")).to_have_text("6♠ to cell a")
    watcher.keyboard.type("2a")
    expect(watcher.locator("#offers b")).to_have_text("9♣ to cell a")
    assert shown_board(watcher) == deal(1)
