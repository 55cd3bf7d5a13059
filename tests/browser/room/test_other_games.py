"""Klondike, Spider and Pyramid, in all that surrounds the table."""

from playwright.sync_api import expect

from games.rules import DECK
from tests.browser.replay import expect_caption, listed_move, open_replay
from tests.browser.room.pages import PHONE, HostedRoom, expect_status, press, type_moves
from tests.browser.table import card, expect_in
from tests.support.browsing import assert_accessible


def test_the_host_chooses_a_game_at_home_and_another_at_a_new_deal(new_page):
    host = new_page("/")
    host.get_by_text("Choose the game or the deal").click()
    host.get_by_label("Game", exact=True).select_option(label="Pyramid")
    host.get_by_label("Deal number").fill("1")
    press(host, "Host a game")
    expect(host.locator("#deal")).to_have_text("Pyramid · Deal 1")
    watcher, overlay = new_page(host.url, **PHONE), new_page(f"{host.url}overlay/")
    expect_in(watcher, "JD", "1")

    press(host, "New deal")
    expect(host.get_by_label("Game", exact=True)).to_have_value("pyramid")
    host.get_by_label("Game", exact=True).select_option(label="Spider, two suits")
    host.get_by_label("Any deal").check()
    assert_accessible(host)
    press(host, "Deal")
    for page in (host, watcher, overlay):
        expect(page.locator("[data-card]")).to_have_count(104)
    expect(watcher.locator("#deal")).to_contain_text("Spider, two suits · ")

    press(host, "Menu")
    expect(host.get_by_label("Autoplay")).to_have_count(0)
    assert host.get_by_role("link", name="This deal").get_attribute("href").endswith("=spider2")
    press(host, "Rules")
    expect(host.get_by_role("dialog", name="How to play Spider")).to_be_visible()


def test_pairs_and_draws_made_offline_are_saved_rewound_and_replayed(server, new_page, connection):
    room = HostedRoom(server, new_page, variant="pyramid", deal=1)
    host, watcher = room.host_page(origin=connection.url), room.watcher_page()
    connection.cut()
    expect_status(host, "Reconnecting")
    type_moves(host, "36 d d z y z 15")
    expect(host.locator("#caption")).to_have_text("A♠ and Q♥")
    expect(host.locator("#score")).to_have_text("40")
    connection.mend()
    room.expect_seq(8)
    assert (room.state["board"]["waste"], room.state["moves"]) == (["4H"], 3)

    expect_in(watcher, "QH", "h")
    press(watcher, "Step back")
    expect_caption(watcher, "1 behind · Undo: Draw")
    expect_in(watcher, "QH", "28")

    open_replay(watcher, room.state["game"], "embed/")
    press(watcher, "Step forward")
    expect_caption(watcher, "3♣ and 10♠")
    open_replay(watcher, room.state["game"])
    listed_move(watcher, "ace of spades and queen of hearts").click()
    expect(card(watcher, "AS")).to_have_attribute("data-pile", "h")


def test_a_review_names_the_pair_that_lost_and_plays_the_win(server, new_page):
    out = ["9S", "4C", "KH", "4D", "9D"]
    board = {
        "pyramid": out[:3] + [None] * 25,
        "stock": ["4D"],
        "waste": ["9D"],
        "home": [name for name in DECK if name not in out],
        "pass": 1,
    }
    room = HostedRoom(server, new_page, variant="pyramid", board=board)
    game = room.host_socket().move("9D", "4D")["game"]
    page = open_replay(new_page(), game, "?review=1")
    expect(page.locator("#review-result")).to_contain_text("Move 1, 9♦ and 4♦, lost the game.")
    expect(page.get_by_text("knew every card")).to_be_hidden()
    press(page, "Play the win")
    page.keyboard.press("End")
    expect(page.locator("#score")).to_have_text("280")
