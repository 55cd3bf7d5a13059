"""Face-down cards reach no player's screen or screen reader."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.cards import label, rank, rank_name, suit
from tests.browser.race.test_racing import start_race
from tests.browser.replay import listed_move, open_replay
from tests.browser.room.pages import PHONE, HostedRoom, button, press, preview, type_moves
from tests.browser.table import card, expect_in
from tests.support.browsing import assert_accessible

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SEE_THROUGH = "See through the cards"

_PAGE = """() => ({
    down: [...document.querySelectorAll("[data-down]")].map(({ dataset }) => dataset.card),
    up: [...document.querySelectorAll("[data-card]:not([data-down])")].map((c) => c.dataset.card),
    faces: document.querySelectorAll("[data-down] .card-face > *").length,
    markup: document.documentElement.outerHTML,
    text: document.body.textContent,
})"""


@pytest.fixture
def room(server, new_page):
    """The A♥ covers the Q♦, the A♠ the J♠, and the stock starts with the 4♥ and the A♣."""
    return HostedRoom(server, new_page, variant="klondike", deal=1)


def given_away(page):
    """The face-down cards that the page names, in sight or out of it, and whether it draws any."""
    found = page.evaluate(_PAGE)
    words = found["markup"] + found["text"] + page.locator("body").aria_snapshot()
    # A Spider card is not given away by the name of a twin that lies face up.
    hidden = {name[:2] for name in found["down"]} - {name[:2] for name in found["up"]}
    assert hidden
    named = {
        name
        for name in hidden
        if label(name) in words or f"{rank_name(rank(name))} of {SUIT_NAMES[suit(name)]}" in words
    }
    return named | ({"faces"} if found["faces"] else set())


def test_cards_that_an_undo_turns_back_are_not_named_to_the_player(room):
    host, bo = room.host_page(), room.watcher_socket("Bo")
    press(host, "Moves")
    type_moves(host, "7h")
    bo.reach(2)
    bo.command("suggest", seq=2, moves=[{"card": "JS", "to": "1"}])
    expect(host.locator("#offers")).to_contain_text("J♠ to column 1")
    type_moves(host, "71 s s wh")
    expect(listed_move(host, "ace of clubs home")).to_be_visible()
    assert given_away(host) == set()

    type_moves(host, "z z z z z 6h")
    room.expect_seq(12)
    host.locator(".move-fold").click()
    expect(listed_move(host, "Hidden card to column 1")).to_be_visible()
    assert given_away(host) == set()
    expect(button(host, SEE_THROUGH)).to_be_hidden()
    press(host, "Hint")
    expect(host.get_by_role("dialog")).to_contain_text("a player who knew every card")
    press(host, "Show a hint")
    expect(host.locator(".toast")).to_contain_text(re.compile("Hint|Unclear"))
    assert given_away(host) == set()

    open_replay(host, room.state["game"])
    expect(listed_move(host, "ace of hearts home")).to_be_visible()
    assert given_away(host) == set()
    expect(button(host, SEE_THROUGH)).to_have_count(0)


def test_an_offer_and_its_preview_stop_short_of_a_card_that_the_watcher_turned(room):
    host, bo = room.host_page(), room.watcher_page("Bo")
    press(bo, "Try moves")
    type_moves(bo, "7h 71 o")
    expect(bo.get_by_text("An offer ends at the move that turns up a card.")).to_be_visible()
    expect(host.locator("#offers b")).to_have_text("A♠ home")
    preview(host)
    expect_in(host, "AS", "h")
    expect(card(host, "JS")).to_have_attribute("data-down", "")
    assert given_away(host) == set()

    press(host, "Play this line")
    expect(host.locator("#caption")).to_have_text("A♠ home, turning up J♠")
    expect_in(bo, "AS", "h")
    type_moves(bo, "p s o")
    expect(host.locator("#offers b")).to_have_text("Draw")
    preview(host)
    expect(host.locator("#caption")).to_have_text("Preview 1 of 1 · Draw")
    expect(card(host, "4H")).to_have_attribute("data-down", "")
    assert given_away(host) == set()


def test_a_watcher_may_see_through_the_cards_until_they_take_over(room):
    host, player = room.host_socket(), room.server.player("Bo")
    bo = room.page(player, **PHONE)
    assert given_away(bo) == set()
    press(bo, "Menu", SEE_THROUGH)
    assert {"faces", "JS"} <= given_away(bo)
    assert_accessible(bo)
    for query, leaks in (("", False), ("?show=cards", True)):
        overlay = room.page(path=f"{room.path}overlay/{query}", live=False)
        expect_in(overlay, "AS", "7")
        assert bool(given_away(overlay)) is leaks
    press(bo, "Chat and moves")
    expect(bo.get_by_text("Verdicts are for a player who knew every card.")).to_be_visible()

    host.command("hand_over", person=player.get("/api/me")["person"])
    press(bo, "Take over")
    expect(button(bo, "Undo")).to_be_visible()
    bo.keyboard.press("e")
    assert given_away(bo) == set()
    expect(button(bo, SEE_THROUGH)).to_be_hidden()


def test_a_watcher_who_races_at_spider_sees_through_no_card(server, new_page):
    room, player = HostedRoom(server, new_page, variant="spider4", deal=1), server.player("Bo")
    bo = room.page(player)
    assert given_away(bo) == set()
    press(bo, SEE_THROUGH)
    assert "faces" in given_away(bo)

    start_race(room, [player], variant="spider4")
    expect(button(bo, "Give up")).to_be_visible()
    bo.keyboard.press("e")
    type_moves(bo, "s z")
    expect(button(bo, "Redo")).to_be_enabled()
    expect(button(bo, SEE_THROUGH)).to_be_hidden()
    assert given_away(bo) == set()


def test_a_replay_names_a_later_move_only_to_one_who_sees_through_the_cards(room, page):
    host = room.host_socket()
    host.move("AS", "h")
    game = host.move("JS", "1")["game"]
    open_replay(page, game)
    expect(listed_move(page, "Hidden card to column 1")).to_be_visible()
    assert given_away(page) == set()
    press(page, SEE_THROUGH)
    expect(listed_move(page, "jack of spades to column 1")).to_be_visible()
    assert_accessible(page)
