"""Playing by keys, and with a screen reader."""

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.board.positions import position
from tests.browser.table import expect_in, expect_marked, expect_refusal, expect_saved, shown_board
from tests.support.browsing import assert_accessible

LISTEN = """() => {
    window.heard = [];
    const regions = "[aria-live], [role=status], [role=alert], [role=log]";
    const note = (changes) => heard.push(...changes.map((change) => change.target.textContent));
    for (const region of document.querySelectorAll(regions)) {
        new MutationObserver(note).observe(region, { childList: true, subtree: true });
    }
}"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_source_then_target_moves_as_much_of_a_run_as_fits(host):
    page = host(position("9C 8H 7S", "9S", ""))
    page.keyboard.type("12" + "23" + "3a")
    assert shown_board(page).columns[:3] == (("9C",), (), ("9S", "8H"))
    expect_in(page, "7S", "a")
    expect_saved(page)


def test_naming_the_source_again_takes_fewer_cards_into_an_empty_column(host):
    page = host(position("9C 8H 7S", ""))
    page.keyboard.type("11")
    expect_marked(page, "held", ["7S", "8H"])
    page.keyboard.type("2")
    assert shown_board(page).columns[:2] == (("9C",), ("8H", "7S"))


def test_any_foundation_card_can_come_back(host):
    page = host(position("4H", "", home={"C": 1, "D": 2, "S": 3}))
    page.keyboard.type("h1" + "hha" + "h2")
    for name, pile in [("3S", "1"), ("2D", "a"), ("AC", "2")]:
        expect_in(page, name, pile)


def test_arrows_and_enter_choose_a_run_and_its_target_even_after_a_button_had_the_focus(host):
    page = host(position("9C 8H 7S", ""))
    page.get_by_role("button", name="Undo").focus()
    press(page, "ArrowUp", "Enter", "ArrowRight", "Enter")
    assert shown_board(page).columns[:2] == (("9C",), ("8H", "7S"))
    press(page, "Enter", "ArrowLeft", "ArrowUp", "Enter")
    expect_in(page, "7S", "a")
    press(page, "Enter", "Escape", "ArrowRight", "Enter")
    expect_in(page, "7S", "a")


def test_a_refused_key_move_says_why(host):
    page = host(1)
    page.keyboard.type("1h")
    expect_refusal(page, "The 6♠ cannot go home before the 5♠.")


def test_typing_in_the_chat_box_moves_no_card(host):
    page = host(1)
    page.locator("#panel").click()
    page.get_by_label("Chat message").press_sequentially("1a")
    expect(page.get_by_label("Chat message")).to_have_value("1a")
    assert shown_board(page) == deal(1)


def test_the_list_of_keys_has_the_tables_and_the_pages_and_holds_play_while_open(host):
    page = host(1)
    page.keyboard.press("?")
    keys = page.get_by_role("dialog", name="Keys")
    for does in ("Name the source", "Let go", "Undo"):
        expect(keys).to_contain_text(does)
    expect(keys.get_by_role("heading", level=3)).to_have_text(["Cards", "Pointing", "Room"])
    assert_accessible(page)
    page.keyboard.type("1a")
    assert shown_board(page) == deal(1)


def test_keys_highlight_a_rank_or_the_next_cards(host):
    page = host(position(home={"C": 2}))
    page.keyboard.type("x")
    expect_marked(page, "highlighted", ["AD", "AH", "AS", "3C"])
    page.keyboard.press("Shift+F")
    expect_marked(page, "highlighted", ["KC", "KD", "KH", "KS"])
    page.keyboard.type("fx")
    expect_marked(page, "highlighted", [])


def test_a_screen_reader_plays_on_the_text_board(host):
    page = host(1)
    page.get_by_role("button", name="column 1: jack of diamonds, king of").dispatch_event("click")
    page.get_by_role("button", name="cell b: empty").dispatch_event("click")
    expect(page.get_by_role("button", name="cell b: 6 of spades")).to_be_attached()


def test_a_watcher_hears_each_move_once(host, new_page):
    page = host(1)
    watcher = new_page(page.url)
    expect(watcher.locator("#status")).to_have_text("Live")
    watcher.evaluate(LISTEN)
    for keys, pile in [("1a", "a"), ("z", "1")]:
        page.keyboard.type(keys)
        expect_in(watcher, "6S", pile)
    assert [text for text in watcher.evaluate("() => heard") if "6" in text] == [
        "6 of spades to cell a",
        "Undo: 6 of spades back to column 1",
    ]
