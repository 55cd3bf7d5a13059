"""Opening and reading a replay page."""

from playwright.sync_api import expect

# Three moves given up, then two kept. Its events have the seqs 1 to 8.
BRANCHED = "6Sa 9Cb 2Hc undo undo 6Hb 8Cc"


def open_replay(page, game, rest=""):
    page.goto(f"/g/{game}/{rest}")
    expect(button(page, "Step forward")).to_be_enabled()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def listed_move(page, words):
    return page.get_by_role("treeitem", name=words)


def expect_caption(page, text):
    expect(page.locator("#caption")).to_contain_text(text)
