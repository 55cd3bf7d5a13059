"""Race this game."""

import re

from playwright.sync_api import expect

from tests.browser.room.pages import expect_status, nearly_won, press, type_moves
from tests.support.browsing import assert_accessible


def test_a_replay_of_a_custom_board_is_raced_through_a_reload(server, new_page):
    ann = server.player("Ann")
    table = ann.join(ann.create_room(board=nearly_won())["code"])
    game = table.move("KS", "a")["game"]

    page = new_page(f"/g/{game}/", size=(320, 568), reduced_motion="reduce")
    press(page, "Race this game")
    expect_status(page, "Live")
    page.reload()
    rivals = page.get_by_role("list", name="Racers")
    expect(rivals).to_contain_text("Ann won in 0:")
    expect(page.locator("#time")).not_to_have_text("0:00")
    assert_accessible(page)
    type_moves(page, "1a")
    expect(page.locator("#result")).to_contain_text(re.compile("Ann was|A tie with Ann"))
    press(page, "Next deal")
    expect(rivals).to_be_hidden()
