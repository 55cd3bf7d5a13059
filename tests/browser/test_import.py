import json
import re

import pytest
from playwright.sync_api import expect

from games.notation import write_board
from tests.browser.table import expect_in, shown_board
from tests.notation.games import ENDGAME, ENDGAME_WIN, MIDGAME
from tests.support.browsing import assert_accessible

CATALOG = "#1 A. Player\n6a 6b 6b\n\n#2\n1a 2b <b>x\n\n" + ENDGAME + ENDGAME_WIN


def paste(page, text):
    page.get_by_label("Paste a board").fill(text)
    submit(page)


def submit(page):
    page.get_by_role("button", name="Import", exact=True).click()


def test_a_pasted_board_is_hosted_with_one_click(new_page):
    page = new_page("/import/")
    paste(page, write_board(MIDGAME))
    page.get_by_role("button", name="Host this board").click()

    expect(page).to_have_url(re.compile("/r/"))
    expect_in(page, "7D", "b")
    assert shown_board(page) == MIDGAME


def test_a_board_that_comes_as_a_record_is_named_and_hosted_like_any_other(server, new_page):
    player = server.player()
    game = player.create_room(board=MIDGAME.to_data())["state"]["game"]
    page = new_page("/import/")
    paste(page, json.dumps(player.get(f"/api/games/{game}/export")))
    page.get_by_role("button", name="Name it").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Tricky")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#outcomes")).to_contain_text("Tricky")
    page.get_by_role("button", name="Host this board").click()

    expect(page).to_have_url(re.compile("/r/"))
    expect_in(page, "7D", "b")
    assert shown_board(page) == MIDGAME


@pytest.mark.parametrize(("size", "scheme"), [((1280, 800), "light"), ((360, 640), "dark")])
def test_an_uploaded_catalog_has_a_result_for_each_game(new_page, size, scheme):
    page = new_page("/import/", size=size, color_scheme=scheme)
    file = {"name": "games.txt", "mimeType": "text/plain", "buffer": CATALOG.encode("utf-16")}
    page.get_by_label("choose a file").set_input_files(file)
    submit(page)

    expect(page.get_by_role("heading", name="2 of 3 games imported")).to_be_focused()
    expect(page.locator("#outcomes > li")).to_contain_text(
        ["Line 5: move 3, <b>x, is not a move", "Read with autoplay", "Won in 2 moves"]
    )
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    assert_accessible(page)
    page.get_by_role("link", name="Replay: Deal 1").click()
    expect_in(page, "3D", "6")


def test_moves_with_no_header_are_imported_once_their_deal_is_given(new_page):
    page = new_page("/import/")
    paste(page, "1a 2b")
    expect(page.locator("#outcomes")).to_contain_text("these moves name no deal")
    page.get_by_label("Deal number").fill("#617")
    submit(page)
    expect(page.locator("#outcomes")).to_contain_text("Deal 617")


def test_a_dropped_file_takes_the_place_of_the_pasted_text(new_page):
    page = new_page("/import/")
    page.get_by_label("Paste a board").fill("#1\n1a")
    dragged = page.evaluate_handle("""() => {
        const dragged = new DataTransfer();
        dragged.items.add(new File(["#5\\n1a"], "five.txt"));
        return dragged;
    }""")
    page.dispatch_event("body", "drop", {"dataTransfer": dragged})
    expect(page.get_by_label("Paste a board")).to_have_value("")
    submit(page)
    expect(page.locator("#outcomes")).to_contain_text("Deal 5")


def test_a_fault_of_the_whole_file_is_told_beside_the_form(new_page, allow_errors):
    allow_errors("400")
    page = new_page("/import/")
    submit(page)
    expect(page.get_by_role("alert")).to_have_text("Paste something, or choose a file.")
    paste(page, "Dear diary")
    expect(page.get_by_role("alert")).to_contain_text("no board, solution or record")
    file = {"name": "big.txt", "mimeType": "text/plain", "buffer": b" " * (10 * 2**20 + 1)}
    page.get_by_label("choose a file").set_input_files(file)
    submit(page)
    expect(page.get_by_role("alert")).to_contain_text("at most 10,485,760 bytes")
