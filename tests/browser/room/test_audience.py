"""The audience's own game, a newcomer's first look, and how few controls are on show."""

from playwright.sync_api import expect

from games.rules import deal
from games.rules.moves import Move
from tests.browser.room.pages import PHONE, button, chat_lines, press
from tests.browser.table import card, centre, drag, expect_in, slot, tap_tap, top_strip

_CONTROLS = """() => [...document.querySelectorAll("a[href], button, input, select, summary")]
    .filter((each) => each.offsetWidth > 1 && !each.closest(".visually-hidden"))
    .map((each) => each.id || each.ariaLabel || each.textContent)"""


def expect_controls(page, most):
    assert len(controls := page.evaluate(_CONTROLS)) <= most, controls


def test_a_watcher_guesses_on_the_live_cards_and_scores(room):
    host, page = room.host_socket(), room.watcher_page("Bo", **PHONE)
    press(page, "Hide this tip")
    tap_tap(page, "6S", "a")
    expect(page.locator("#ticker p")).to_have_text("Your guess: 6♠ to cell a")
    expect(page.locator(".offer-arrow")).to_have_text("B")
    expect_in(page, "6S", "1")
    host.expect("offers")

    page.mouse.click(*top_strip(page, "9C"))
    host.move("6S", "b")
    expect(page.get_by_text("Right! You have 1 point.")).to_be_visible()
    expect(page.locator("#ticker li")).to_have_text("Bo 1 point")
    # The card that was picked up before the host's move is still in hand.
    page.mouse.click(*centre(slot(page, "a")))
    assert (
        host.expect("offers", lambda each: each["offers"], seq=2)["tally"][0]["move"]["card"]
        == "9C"
    )
    press(page, "Chat and moves")
    expect(page.locator("#offers li")).to_have_count(1)
    expect(chat_lines(page)).to_have_count(0)


def test_the_crowd_plays_on_the_pages_and_the_overlay(room):
    host, watcher = room.host_page(), room.watcher_page("Bo")
    overlay = room.page(path=f"{room.path}overlay/?show=vote,guessers,join", live=False)
    expect(card(overlay, "6S")).to_be_visible()
    press(host, "Menu", "Let the crowd play")
    host.get_by_label("Time for each vote").select_option("5")
    press(host, "Start")
    expect(watcher.locator("#audience-line p")).to_have_text("Move a card to vote.")
    drag(watcher, "6S", "c")
    for page in (overlay, host, watcher):
        expect(page.get_by_text("Next move in")).to_be_visible()
    room.expect_saved(2, host, watcher, overlay)
    expect_in(host, "6S", "c")
    expect(overlay.get_by_role("list", name="Best guessers")).to_have_text("Bo 1 point")
    overlay.wait_for_function("() => document.querySelector('#join img').naturalWidth > 0")
    press(host, "Stop")
    expect(overlay.locator("#vote-caption")).to_have_count(0)


def test_a_newcomer_is_told_the_game_its_parts_and_its_rules_once(room):
    page = room.watcher_page(**PHONE)
    expect(page.locator("#introduction p")).to_have_text(
        "FreeCell · Send all 52 cards home, from ace to king."
    )
    for name, caption in [("Explain", "Home:"), ("Next", "Columns:"), ("Next", "Free cells:")]:
        press(page, name)
        expect(page.locator("#part p")).to_contain_text(caption)
        expect(page.locator("#part p")).to_be_in_viewport(ratio=1)
    press(page, "Rules")
    rules = page.get_by_role("dialog", name="How to play FreeCell")
    expect(rules.locator(".loose-card").first).to_be_visible()
    press(page, "Close", "Hide this tip")
    expect(page.locator("#part")).to_have_count(0)
    page.reload()
    expect(page.locator("#deal")).to_have_text("FreeCell · Deal 1")
    expect(page.locator("#introduction")).to_have_count(0)

    press(page, "Menu")
    expect(button(page, "Keys")).to_have_count(0)
    press(page, "Preferences")
    expect(page.get_by_label("Corner marks")).to_be_visible()
    expect(page.get_by_label("Stock on the right")).to_have_count(0)


def test_few_controls_are_on_show(room):
    host = room.host_page(size=(1440, 900))
    expect(host.locator("#sheet")).to_be_hidden()
    expect_controls(host, 15)

    moves = [Move(column[-1], "a") for column in deal(1).columns]
    for number in range(12):
        watcher, move = room.watcher_socket(f"Watcher {number}"), moves[number % 8]
        watcher.command("suggest", moves=[{"card": move.card, "to": move.to}])
        watcher.command("chat", text="Go on!")
    watcher.command("ask_turn")
    expect(button(host, "Hand over")).to_be_visible()
    expect(chat_lines(host)).to_have_count(12)
    expect(host.locator("#offers")).to_be_visible()
    expect_controls(host, 30)

    phone = room.watcher_page(**PHONE)
    for variant in ("freecell", "klondike"):
        socket = room.host_socket()
        socket.play("deal", deal=1, variant=variant)
        expect(phone.locator("#introduction")).to_be_visible()
        expect_controls(phone, 10)
        press(phone, "Hide this tip")
        expect_controls(phone, 10)


def test_a_host_gives_their_name_while_inviting(server, new_page):
    host = new_page("/")
    host.get_by_role("button", name="Host a game").first.click()
    expect(host.locator("#status")).to_have_attribute("data-status", "live")
    press(host, "Invite")
    host.get_by_label("Your name, as friends will see it").fill("Ann")
    host.get_by_label("Link", exact=True).click()
    expect(host.locator("#title")).to_have_text("Ann’s table")
