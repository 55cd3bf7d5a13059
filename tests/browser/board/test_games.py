"""Klondike, Spider and Pyramid on the table."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.rules.cards import RANKS
from games.rules.moves import DRAW, Move
from games.rules.registry import VARIANTS
from tests.browser.board.player import by_taps, corner, draw, play_line, shown_piles
from tests.browser.table import box_of, card, centre, expect_in, expect_marked, expect_refusal, slot
from tests.support.browsing import assert_accessible
from tests.support.waiting import wait_until

PHONE = {"size": (360, 640), "touch": True}
KLONDIKE, SPIDER, PYRAMID = (VARIANTS[name] for name in ("klondike3", "spider1", "pyramid"))


def line(text):
    return [DRAW if move == "draw" else Move(*move.split(">")) for move in text.split()]


def run(twin, ranks):
    return [f"{rank}S{twin}" for rank in ranks]


def klondike_ending():
    return KLONDIKE.from_data(
        {
            "columns": [["QS", "JH"], ["KS"], ["KH", "QC", "JD"], [], [], [], []],
            "down": [1, 0, 1, 0, 0, 0, 0],
            "stock": ["KC", "KD", "QH", "QD", "JS"],
            "waste": [],
            "foundations": {"C": 11, "D": 10, "H": 10, "S": 10},
        }
    )


def spider_board(columns, down=(), stock=(), runs_home=0):
    """These first columns, with the cards that are left spread over the others."""
    home = [name for twin in range(runs_home) for name in run(8 - twin, RANKS)]
    placed = {*home, *stock, *(name for column in columns for name in column)}
    rest = [name for name in SPIDER.deck if name not in placed]
    others = 10 - len(columns)
    return SPIDER.from_data(
        {
            "columns": [*columns, *(rest[i::others] for i in range(others))],
            "down": [*down, *[0] * (10 - len(down))],
            "stock": list(stock),
            "home": home,
        }
    )


def spider_ending():
    columns = [run(1, "KQJT987"), run(2, "KQJT98765"), run(1, "65432"), run(2, "24"), ["3S2"]]
    return spider_board([*columns, ["AS1"]], down=(0, 0, 0, 1), runs_home=6)


def pyramid_ending():
    left, stock, waste = ["2C", "KD", "5H", "9S", "4D", "KC"], ["8C", "3H"], ["JD"]
    home = [name for name in PYRAMID.deck if name not in left + stock + waste]
    data = {"pyramid": left + [None] * 22, "stock": stock, "waste": waste, "home": home, "pass": 1}
    return PYRAMID.from_data(data)


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (klondike_ending, "JH>h draw QH>2 JD>h QD>h JS>2 draw KC>4 KD>5 QC>5"),
        (spider_ending, "4S2>2 3S2>2 6S1>1 2S2>2 AS2>2 AS1>1"),
        (pyramid_ending, "9S>4D draw KC>h draw 5H>8C KD>h draw 2C>JD"),
    ],
    ids=["klondike", "spider", "pyramid"],
)
def test_an_ending_is_won_by_drags_taps_and_keys_while_a_phone_watches(
    host, new_page, start, moves
):
    page = host(start(), size=(640, 360), touch=True)
    phone = new_page(page.url, **PHONE)
    play_line(page, line(moves))
    expect(page.locator(".announcement")).to_contain_text("The game is won.")
    expect(phone.locator(".announcement")).to_contain_text("The game is won.")
    assert shown_piles(phone) == shown_piles(page)


def test_nothing_gives_a_face_down_card_away(host):
    start = KLONDIKE.deal(1)
    page = host(start, {"highlightNext": True}, reduced_motion="no-preference")
    expect(page.locator("[data-down]")).to_have_count(45)
    expect(page.get_by_role("button", name="stock")).to_have_text("the stock: 24 face down")
    expect_marked(page, "highlighted", ["AH", "AS"])
    page.keyboard.press("f")
    expect(page.locator(".announcement")).to_have_text(
        "ace of hearts: column 6. ace of spades: column 7"
    )
    buried = start.columns[6][-2]
    page.mouse.click(*corner(page, buried), button="right")
    expect_marked(page, "peeked", [])
    page.mouse.click(*corner(page, buried))
    expect_refusal(page, "face down")

    page.keyboard.type("7h")
    expect_marked(page, "last-moved", ["AS", buried])
    expect(card(page, buried).locator(".index")).to_be_visible()
    page.keyboard.press("z")
    expect(card(page, buried)).to_have_attribute("data-down", "")
    expect(
        page.locator("[data-down] svg, [data-down][class*=suit], [data-down][title]")
    ).to_have_count(0)
    assert_accessible(page)


def test_the_stock_draws_however_it_is_pressed_and_three_cards_of_the_waste_show(host):
    page = host(klondike_ending(), {"oneTap": True}, size=(360, 640))
    page.keyboard.press("1")
    x, y = centre(slot(page, "s"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y)
    page.mouse.up()
    expect_marked(page, "last-moved", ["JS", "QD", "QH"])
    expect(page.locator(".table-badge")).to_have_text("2")
    lefts = [corner(page, name)[0] for name in ("JS", "QD", "QH")]
    assert lefts[0] + 20 < lefts[1] < lefts[2] - 20

    page.mouse.dblclick(x, y)
    expect(page.get_by_role("button", name="stock")).to_have_text("the stock: 5 face down")
    expect(page.locator("#moves")).to_have_text("3")


def test_a_double_click_on_the_stocks_last_king_spends_no_pass(host):
    data = pyramid_ending().to_data()
    data |= {"pyramid": [*data["pyramid"][:5], *[None] * 23], "stock": ["KC"]}
    page = host(PYRAMID.from_data(data | {"waste": ["JD", "8C", "3H"]}))
    page.mouse.dblclick(*centre(slot(page, "s")))
    by_taps(page, Move("9S", "4D"))
    expect_in(page, "9S", "h")
    expect(page.locator("#moves")).to_have_text("2")
    expect_in(page, "JD", "w")


def test_a_double_click_on_a_card_with_two_partners_leaves_the_choice_open(host):
    data = pyramid_ending().to_data()
    home = [name for name in data["home"] if name != "4H"]
    page = host(PYRAMID.from_data(data | {"waste": ["JD", "4H"], "home": home}))
    page.mouse.dblclick(*corner(page, "9S"))
    page.mouse.click(*corner(page, "4H"))
    expect_in(page, "9S", "h")
    expect_in(page, "4H", "h")


def test_an_arrow_rings_what_draws_and_joins_the_cards_of_a_pair(host, server):
    page = host(pyramid_ending(), {"stockRight": True})
    watcher = server.player("Bo").join(page.url.split("/")[-2])
    watcher.command("suggest", seq=watcher.seq, moves=[{"card": "9S", "to": "4D"}])

    def lies_on(part, name):
        box, (x, _) = box_of(card(page, name)), centre(page.locator(f".offer-arrow {part}"))
        return box["x"] < x < box["x"] + box["width"]

    # The panel opens for the first watcher, and the cards then move over.
    expect(page.locator("#offers")).to_be_visible()
    wait_until(lambda: lies_on("circle", "9S") and lies_on(".tip", "4D"))

    watcher.command("suggest", seq=watcher.seq, moves=[{"draw": True}])
    ring = centre(page.locator(".offer-arrow rect"))
    assert ring == pytest.approx(centre(page.get_by_role("button", name="Draw", exact=True)), abs=1)
    assert ring[0] > corner(page, "KC")[0]


def test_a_pyramid_marks_partners_and_its_cursor_visits_only_free_cards(host):
    page = host(pyramid_ending())
    said = page.locator(".announcement")
    expect_marked(page, "blocked", ["2C", "KD", "5H"])
    expect(page.get_by_role("button", name="place 3")).to_have_text("place 3: 5 of hearts, covered")
    # The second click lands on the five, and must not pick it up.
    page.mouse.dblclick(*corner(page, "KC"))
    expect_in(page, "KC", "h")
    expect_marked(page, "held", [])
    expect(page.get_by_role("button", name="place 6")).to_have_count(0)

    page.keyboard.press("ArrowRight")
    expect(said).to_have_text("place 5, 4 of diamonds")
    page.keyboard.press("Enter")
    expect_marked(page, "target", ["9S"])
    page.mouse.click(*corner(page, "5H"))
    expect_refusal(page, "covered")

    for key in ("Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(said).to_have_text("place 4, 9 of spades, fits")
    page.keyboard.press("Enter")
    expect_marked(page, "last-moved", ["9S", "4D"])
    page.keyboard.press("ArrowUp")
    expect(said).to_have_text("the waste, jack of diamonds")

    for _ in range(3):
        draw(page)
    expect(page.get_by_text("Pass 2 of 3").first).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_spider_column_of_thirty_is_read_and_played_on_a_phone(host, size):
    long = [*run(1, "A2345"), *run(2, "KQJT98765432"), *run(3, "QJT98765432"), "7S4", "AS4"]
    page = host(spider_board([long, ["2S5"], ["9S5"], ["8S5"]], down=[5]), size=size, touch=True)
    tops = [corner(page, name)[1] for name in long[5:]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 11
    expect(card(page, "AS4")).to_be_in_viewport(ratio=1)
    by_taps(page, Move("AS4", "2"))
    expect_in(page, "AS4", "2")
    page.keyboard.type("14")
    expect_in(page, "7S4", "4")
    # The finger takes the nine, a card too high, for a target that needs the eight.
    by_taps(page, Move("9S3", "3"))
    expect_in(page, "8S3", "3")
    expect_in(page, "9S3", "1")
