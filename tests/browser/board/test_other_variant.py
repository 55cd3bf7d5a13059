"""The table shows and plays a game that it was not written for. twins.js defines the game."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.rules import deal
from scripts.draw_deck import FRONTEND
from tests.browser.table import card, centre, expect_in, expect_marked, slot, top_strip

PAGE = """<link rel="stylesheet" href="/styles/game/board.css">
<div id="table" style="width: 640px; height: 400px"></div>
<div id="thumbnail"></div><output></output>
<script type="module">
  import "/twins.js";
  import { Table } from "/src/board/table.js";
  import { drawThumbnail } from "/src/board/render/thumbnail.js";
  import { VARIANTS } from "/src/rules/index.js";

  const board = { s: ["KH2", "AS2"], w: [], 10: ["KH1", "AS1"], h: [] };
  window.start = { variant: "twins", board };
  window.table = new Table(document.querySelector("#table"));
  table.onRefusal((message) => (document.querySelector("output").textContent = message));
  table.onMove((move) => {
    const { board, steps } = VARIANTS.twins.play(table.board, move);
    table.show({ variant: "twins", board }, { kind: "move", steps });
  });
  table.show(start);
  table.playable = true;
  drawThumbnail(document.querySelector("#thumbnail"), start);
</script>"""


def from_disk(route):
    path = urlsplit(route.request.url).path.lstrip("/")
    if path:
        route.fulfill(path=(Path(__file__).parent if path == "twins.js" else FRONTEND) / path)
    else:
        route.fulfill(body=PAGE, content_type="text/html")


@pytest.fixture
def page(new_page):
    page = new_page()
    page.route("**", from_disk)
    page.goto("/")
    return page


def test_a_game_with_twins_draws_and_pairs_is_played_by_pointer_and_keys(page):
    said = page.locator(".announcement")
    page.mouse.click(*centre(slot(page, "s")))
    expect_in(page, "AS2", "w")
    expect(card(page, "AS2").locator(".index")).to_be_visible()
    expect(said).to_have_text("Draw, turning up ace of spades")

    page.mouse.move(*top_strip(page, "AS1"))
    page.mouse.down()
    page.mouse.move(*centre(slot(page, "w")), steps=2)
    expect_marked(page, "target", ["AS2"])
    page.mouse.up()
    expect_in(page, "AS1", "h")
    expect_in(page, "AS2", "h")

    page.keyboard.type("0w")
    expect(page.locator("output")).to_have_text("Those are not twins.")
    page.keyboard.type("sw0")
    expect(said).to_have_text("king of hearts home, then king of hearts home. The game is won.")


def test_nothing_gives_a_face_down_card_away(page):
    expect(page.locator("[data-down]")).to_have_count(2)
    expect(page.locator("[data-down] svg")).to_have_count(0)
    expect(page.get_by_role("button", name="stock")).to_have_text("stock: 2 face down")
    page.keyboard.press("f")
    expect_marked(page, "highlighted", ["AS1"])
    expect(page.locator(".announcement")).to_have_text("ace of spades: column 10")
    thumbnail = page.get_by_role("img", name="0 of 4 cards home")
    expect(thumbnail.locator(".card-back")).to_have_count(1)
    expect(thumbnail.locator(".rank")).to_have_count(2)


def test_one_table_changes_from_game_to_game(page):
    page.evaluate("(board) => table.show({ variant: 'freecell', board })", deal(1).to_data())
    freecell = page.get_by_role("group", name="FreeCell table")
    expect(freecell.locator("[data-card]")).to_have_count(52)
    page.keyboard.press("1")
    expect_marked(page, "held", ["6S"])

    page.evaluate("() => table.show(start)")
    twins = page.get_by_role("group", name="Twins table")
    expect(twins.locator("[data-card], [data-slot]")).to_have_count(8)
    page.keyboard.press("0")
    expect_marked(page, "held", ["AS1"])
