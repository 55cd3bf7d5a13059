"""The home page, my games and a deal's page."""

import pytest
from playwright.sync_api import expect

from games import rules
from tests.browser.replay import BRANCHED, button
from tests.browser.table import expect_in, shown_board
from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_WIN, host_game, play_script, sign_in
from tests.support.waiting import wait_until

OVERFLOWING = """() => [...document.querySelectorAll("a, button, input, select, h1, td")]
  .filter((part) => part.checkVisibility() && !part.closest(".visually-hidden"))
  .filter((part) => part.getBoundingClientRect().right > innerWidth)
  .map((part) => part.outerHTML)"""


def test_a_typed_deal_is_hosted_without_javascript(server, new_page, allow_errors):
    allow_errors("400")
    page = new_page("/", java_script_enabled=False)
    page.get_by_text("Choose the game or the deal").click()
    page.get_by_label("Deal number").fill("six")
    button(page, "Host a game").click()
    expect(page.get_by_role("alert")).to_contain_text("A deal is a whole number")
    page.get_by_label("Deal number").fill("#617")
    page.keyboard.press("Enter")
    page.wait_for_url("**/r/*/")
    code = page.url.split("/")[-2]
    assert server.client().get(f"/api/rooms/{code}")["state"]["deal"] == 617


def test_a_deals_page_shows_its_layout_and_hosts_it(page):
    page.goto("/deals/1/")
    expect_in(page, "6S", "1")
    assert shown_board(page) == rules.deal(1)
    button(page, "Host this deal").click()
    page.wait_for_url("**/r/*/")
    expect_in(page, "6S", "1")
    page.goto("/")
    page.get_by_role("link", name="Resume Deal 1").click()
    page.wait_for_url("**/r/*/")


def test_a_public_rooms_tile_stays_current_and_goes_when_it_turns_private(server, page):
    host, title = server.player("<i>Ann"), "<img src=x> on the home page"
    table = host_game(host, "3Da 2Cb", public=True, title=title)
    code = table.hello["room"]["code"]
    page.goto("/")
    tile = page.get_by_role("listitem").filter(has_text=title)
    expect(tile).to_contain_text("<i>Ann")
    server.client().join(code)
    play_script(table, "ACh")
    expect(tile).to_contain_text("1 watching · 1 of 52 home")
    expect(tile.get_by_role("img", name="A board: 1 of 52 home")).to_be_visible()
    host.call("PATCH", f"/api/rooms/{code}", {"public": False})
    expect(tile).to_have_count(0)


def test_i_can_rename_myself_and_delete_a_game_and_a_room(server, page, allow_errors):
    allow_errors("400")
    me = server.player()
    table = host_game(me, DEAL_1_WIN)
    table.play("deal", deal=617)
    sign_in(page, me).goto("/games/")
    expect(page.locator("#wins")).to_have_text("1")

    button(page, "Rename").click()
    page.get_by_label("The name that others see").fill(" ")
    button(page, "Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    page.get_by_label("The name that others see").fill("<b>Ann")
    button(page, "Save").click()
    expect(page.locator("#name")).to_have_text("<b>Ann")

    button(page, "Delete this game of deal 1").click()
    button(page, "Delete").click()
    expect(page.locator("#wins")).to_have_text("0")
    page.get_by_role("button", name="Delete the room").click()
    button(page, "Delete").click()
    expect(page.get_by_text("Rooms to resume")).to_have_count(0)
    assert table.expect_close() == 4504


def test_another_device_becomes_the_host_by_the_one_time_link(server, new_page):
    me = server.player("Ann")
    host_game(me, "6Sa")
    desk = sign_in(new_page(), me)
    desk.goto("/games/")
    button(desk, "Use on another device").click()
    expect(desk.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(desk)

    phone = new_page(desk.get_by_label("One-time link").input_value())
    assert_accessible(phone)
    button(phone, "Continue").click()
    phone.get_by_role("link", name="Resume Deal 1").click()
    expect_in(phone, "6S", "a")
    phone.keyboard.type("2b")
    expect_in(phone, "9C", "b")


def test_a_chosen_theme_is_set_before_any_module_runs(new_page, allow_errors):
    allow_errors("ERR_FAILED")
    page = new_page(color_scheme="light")
    page.add_init_script("localStorage['freecell.preferences'] = '{\"theme\": \"dark\"}'")
    page.route("**/dist/rules.js", lambda route: route.abort())
    page.goto("/rules/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", (1440, 900)), ("dark", (360, 640))], ids=["light", "dark"]
)
def test_every_page_is_accessible_and_fits_its_screen(server, new_page, allow_errors, scheme, size):
    allow_errors("404")
    me = server.player("W" * 30)
    table = host_game(me, f"{BRANCHED} undo undo undo {DEAL_1_WIN}", public=True, title="W" * 80)
    table.command("chat", text="W" * 300)
    replay = f"/g/{table.state['game']}/"
    page = sign_in(new_page(size=size, color_scheme=scheme, reduced_motion="reduce"), me)
    for path in ("/", "/games/", "/deals/1/", "/rules/", "/nowhere/", f"{replay}embed/", replay):
        page.goto(f"{path}?at=4")
        expect(page.get_by_text("Loading").or_(page.get_by_text("Looking for"))).to_have_count(0)
        assert_accessible(page)
        assert page.evaluate(OVERFLOWING) == []
    for name in ("Share and export", "More"):
        button(page, name).click()
        assert_accessible(page)
        page.keyboard.press("Escape")
    for other in ((640, 360), (768, 1024)):
        page.set_viewport_size({"width": other[0], "height": other[1]})
        # The page lays itself out anew only once it has heard of the resize.
        wait_until(lambda: page.evaluate(OVERFLOWING) == [], f"the page to fit {other}")
    assert_accessible(page)
