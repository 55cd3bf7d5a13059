"""Sequences that have broken other solitaire programs."""

from playwright.sync_api import expect

from games.rules import Move, deal, play
from games.rules.registry import VARIANTS
from tests.browser.board.positions import ONE_MOVE_FROM_WINNING, position
from tests.browser.table import (
    card,
    centre,
    drag,
    expect_in,
    expect_refusal,
    expect_saved,
    expect_still,
    shown_board,
    slot,
)
from tests.support.waiting import wait_until

LIVELY = {"reduced_motion": "no-preference"}
ONE_CELL = "KD KH KS -"


def test_one_cell_and_two_columns_move_eight_cards_and_not_nine(host):
    page = host(position("JD TC 9H 8C 7H 6C 5H 4C 3H", "QS", "JH", "", "", cells=ONE_CELL))
    expect(page.locator(".table-caption")).to_have_text(
        "Up to 8 cards at once · 4 into an empty column"
    )
    drag(page, "JD", "2")
    expect_refusal(page, "That run is 9 cards; there is room to move 8.")
    drag(page, "TC", "3")
    expect_in(page, "3H", "3")


def test_the_run_limit_is_not_written_while_every_run_is_within_it(host):
    page = host(ONE_MOVE_FROM_WINNING)
    expect(page.get_by_text("Cards that can move at once: 13")).to_be_attached()
    expect(page.locator(".table-caption")).to_have_text("")
    expect(slot(page, "8")).to_have_attribute("data-note", "")


def test_the_column_moved_into_does_not_double_the_run(host):
    page = host(position("QC 9H 8C 7H 6C", "TS", "", cells=ONE_CELL))
    drag(page, "9H", "3")
    expect_refusal(page, "That run is 4 cards; there is room to move 2.")
    drag(page, "9H", "2")
    expect_in(page, "6C", "2")


def test_autoplay_leaves_alone_an_undo_and_a_card_taken_back(host):
    page = host(1, {"autoplay": True})
    page.keyboard.type("6a6bz")
    expect(page.locator("#score")).to_have_text("0")
    assert shown_board(page) == play(deal(1), Move("3D", "a")).board
    page.keyboard.type("6b")
    expect(page.locator("#score")).to_have_text("30")
    drag(page, "AS", "3")
    expect_saved(page)
    expect(page.locator("#score")).to_have_text("20")
    expect_in(page, "AS", "3")


def test_sending_an_ace_home_again_and_again_scores_it_once(host):
    page = host(24)
    two = deal(24).pile_of("2H")
    for _ in range(4):
        for pile, score in [("h", "10"), (two, "0")]:
            drag(page, "AS", pile)
            expect(page.locator("#score")).to_have_text(score)


def test_nothing_says_that_no_move_is_left_and_undo_works(host):
    page = host(1)
    page.keyboard.type("1a2b3c4d")
    expect_saved(page)
    expect(page.locator(".toast, dialog, .notice:visible")).to_have_count(0)
    page.keyboard.type("z")
    expect_in(page, "6H", "4")


def test_a_flurry_of_undo_and_redo_leaves_every_card_in_its_place(host):
    page = host(1, {"autoplay": True}, **LIVELY)
    page.keyboard.type("6a6b")
    expect_saved(page)
    board = shown_board(page)
    page.keyboard.type("zzyy" * 5)
    expect_saved(page, seq=23)
    expect_still(page)
    assert shown_board(page) == board


def test_a_drag_during_the_finish_changes_nothing(host):
    page = host(ONE_MOVE_FROM_WINNING, **LIVELY)
    drag(page, "5C", "a")
    drag(page, "KS", "5")
    expect_saved(page, seq=2)
    expect_still(page)
    assert shown_board(page).won


def test_a_card_can_be_moved_again_while_it_is_still_in_the_air(host):
    page = host(1, **LIVELY)
    expect_still(page)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    drag(page, "6S", "a")
    assert card(page, "6S").evaluate("(card) => card.getAnimations({ subtree: true }).length")
    drag(page, "6S", "d")
    expect_in(page, "6S", "d")


def test_with_reduced_motion_nothing_on_the_table_is_animated(host):
    page = host(ONE_MOVE_FROM_WINNING)
    page.evaluate("() => { Element.prototype.animate = () => console.error('Animated') }")
    drag(page, "5C", "2")
    drag(page, "5C", "a")
    expect_saved(page, seq=2)
    assert shown_board(page).won


def test_a_drawn_card_keeps_its_back_until_it_is_edge_on_and_travels_over_the_others(host):
    page = host(VARIANTS["klondike"].deal(1), **LIVELY)
    expect_still(page)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.mouse.click(*centre(slot(page, "s")))
    drawn = page.locator('[data-pile="w"]')
    look_at = """(card, time) => {
      for (const each of card.getAnimations({ subtree: true })) each.currentTime = time;
      return card.firstChild.getBoundingClientRect().width / card.offsetWidth;
    }"""
    has_back = "(card) => getComputedStyle(card.firstChild, '::after').content !== 'none'"

    assert drawn.evaluate(look_at, 0) > 0.9
    assert drawn.evaluate(has_back)
    assert drawn.evaluate(look_at, 94) < 0.1
    assert drawn.evaluate("(card) => +getComputedStyle(card).zIndex") > 100
    assert drawn.evaluate(look_at, 1000) > 0.9
    wait_until(lambda: not drawn.evaluate(has_back))
    assert drawn.evaluate("(card) => +getComputedStyle(card).zIndex") < 100
