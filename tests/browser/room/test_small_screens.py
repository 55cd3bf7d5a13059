"""What must stay in view on a phone when the chat, offers and messages all want room."""

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, button, press, type_moves
from tests.browser.table import box_of

LEAST_CHAT = {(320, 568): 50, (360, 640): 80, (640, 360): 80}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def test_an_open_chat_with_offers_leaves_its_lines_and_the_bar_in_view(room):
    host = room.host_page(**PHONE)
    for name, card in [("Bo", "6S"), ("Cy", "TC"), ("Di", "9C")]:
        moves = [{"card": card, "to": "a"}, {"card": "3D", "to": "b"}]
        room.watcher_socket(name).command("suggest", seq=1, moves=moves)
    press(host, "Chat and moves")
    expect(host.locator("#offers li")).to_have_count(3)
    for size, least in LEAST_CHAT.items():
        resize(host, size)
        assert box_of(host.locator("#lines"))["height"] >= least
        for part in ("#status", "#invite", "#menu", "#panel", "#words"):
            expect(host.locator(part)).to_be_in_viewport(ratio=1)
        expect(button(host, "Play").first).to_be_in_viewport(ratio=1)


def test_a_refusal_covers_no_part_of_the_table(room):
    host = room.host_page(**PHONE)
    for size in [*LEAST_CHAT, (1440, 900)]:
        resize(host, size)
        type_moves(host, "12")
        message, table = (box_of(host.locator(part)) for part in (".toast", "#board"))
        above = message["y"] + message["height"] <= table["y"]
        assert above or message["x"] >= table["x"] + table["width"]


def test_reactions_are_pictures_that_need_no_emoji_font(room):
    watcher = room.watcher_page("Bo")
    expect(watcher.locator("#reactions svg")).to_have_count(6)
    expect(watcher.locator("#reactions")).to_have_text("")
    press(watcher, "Applaud")
    expect(watcher.locator("#floats svg")).to_have_attribute("data-reaction", "clap")


def test_the_count_of_unsaved_moves_runs_under_no_button(room, connection):
    host = room.host_page(origin=connection.url, **PHONE)
    connection.cut()
    type_moves(host, "1a 2b 3c")
    expect(host.locator("#status")).to_have_text("Reconnecting · 3 unsaved")
    for width in (320, 360, 375):
        resize(host, (width, 640))
        status = box_of(host.locator("#status"))
        neighbour = box_of(host.locator(".stage-bar button:visible").first)
        assert status["x"] + status["width"] <= neighbour["x"]
