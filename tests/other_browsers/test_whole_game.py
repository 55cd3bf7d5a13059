"""The main path through the site, in the engines that Chromium's tests say nothing about."""

import pytest
from selenium.webdriver import Keys

from tests.other_browsers.page import Page

RED, BLACK = (196, 32, 43), (30, 33, 41)
PAGE = {"light": (246, 241, 230), "dark": (15, 23, 20)}
CARD = {"light": (255, 253, 246), "dark": (236, 230, 214)}


def test_one_hosts_and_drags_while_another_watches_and_chats_and_then_replays(browser, server):
    host = Page(browser, server.url)
    host.find("form summary").click()
    host.find("#deal").send_keys("1")
    host.find("button", "Host a game").click()
    host.find('#status[data-status="live"]')
    host.note_errors()
    path = host.browser.current_url.removeprefix(server.url)
    # Another name for the server has other cookies.
    elsewhere = f"http://localhost:{server.port}"
    watcher = Page(browser, elsewhere + path)
    watcher.find("#try")
    host.wait_for_panel()

    host.drag(host.card("6S", "1"), "a")
    host.card("6S", "a")
    watcher.card("6S", "a")
    watcher.find("#words").send_keys("Good start", Keys.ENTER)
    watcher.find("#lines p", "Good start")
    host.find("#lines p", "Good start")
    host.find("#moves-tab").click()
    host.find(".move", "6♠")
    host.find("#menu").click()
    host.find("dialog[open]")
    assert host.errors == watcher.errors == []

    state = server.client().get(f"/api/rooms/{path.split('/')[2]}")["state"]
    assert state["board"]["cells"] == ["6S", None, None, None]
    watcher.go(f"{elsewhere}/g/{state['game']}/?at=1")
    watcher.card("6S", "1")
    watcher.find("#transport:enabled #forward").click()
    watcher.card("6S", "a")
    watcher.find(".move[aria-selected=true]", "6♠")
    assert watcher.errors == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_room_is_painted_in_its_theme_with_solid_cards(driver, browser, server, theme):
    room = server.player().create_room(deal=1)
    page = Page(browser, f"{server.url}/rules/")
    browser.execute_script(f"""localStorage["freecell.preferences"] = '{{"theme": "{theme}"}}'""")
    page.go(room["url"])
    for name, pile, ink in [("6S", "1", BLACK), ("6H", "4", RED)]:
        card = page.card(name, pile)
        page.expect_painted(driver, card, CARD[theme], share=0.5)
        page.expect_painted(driver, card, ink, share=0.05)
    page.expect_painted(driver, page.find(".stage-side"), PAGE[theme], share=0.5)
