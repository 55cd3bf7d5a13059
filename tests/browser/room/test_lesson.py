"""A teacher goes through a game with a class, and everyone points."""

from playwright.sync_api import expect

from games.rules import Board
from tests.browser.room.pages import (
    PHONE,
    HostedRoom,
    nearly_won,
    press,
    type_moves,
    wait_for_panel,
)
from tests.browser.table import card, centre, drag, expect_in, shown_board, slot, top_strip
from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_DEAD_END, host_game
from tests.support.waiting import wait_until

BEHIND_LABEL_AND_GRAPH = """(graph) => {
  const fill = (...what) => getComputedStyle(...what).backgroundColor;
  let panel = graph;
  while (fill(panel) === "rgba(0, 0, 0, 0)") panel = panel.parentElement;
  return [fill(graph, "::before"), fill(panel)];
}"""


def expect_board(data, *pages):
    for page in pages:
        wait_until(lambda page=page: shown_board(page) == Board.from_data(data))


def right_drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down(button="right")
    page.mouse.move(*end, steps=3)
    page.mouse.up(button="right")


def test_a_class_follows_its_teacher_and_each_looks_for_the_better_move(room):
    game = host_game(room.server.player(), DEAL_1_DEAD_END).state["game"]
    events = room.ann.get(f"/api/games/{game}/events")["events"]
    host, pupil = room.host_page(), room.watcher_page("Bo", **PHONE)
    overlay = room.page(path=f"{room.path}overlay/", live=False)
    press(host, "Menu", "Go through a game")
    host.get_by_label("Paste the link").fill(f"https://example.test/g/{game}/?at=2")
    press(host, "Open")
    expect_board(events[1]["board"], host, pupil, overlay)

    press(host, "Find the better move")
    [seq] = room.ann.get(f"/api/games/{game}/review")["losing_moves"]
    expect_board(events[seq - 2]["board"], host, pupil, overlay)
    expect(pupil.locator("#try-result")).to_contain_text("Find one.")
    [losing] = events[seq - 1]["steps"]
    drag(pupil, losing["cards"][0], losing["to"])
    expect(pupil.locator("#try-result")).to_contain_text("loses the game.")
    assert_accessible(pupil)
    behind_label, behind_graph = host.locator(".graph").evaluate(BEHIND_LABEL_AND_GRAPH)
    assert behind_label == behind_graph
    press(pupil, "Try another")
    drag(pupil, "TC", "d")
    press(pupil, "Show the host")
    expect(host.locator(".mark-name")).to_have_text("Bo")
    expect(host.locator(".mark-arrow")).to_have_count(1)
    drag(pupil, losing["cards"][0], losing["to"])

    press(host, "Show the answer")
    wait_until(lambda: shown_board(overlay) == shown_board(host))
    expect_board(events[seq - 1]["board"], pupil)
    press(pupil, "Follow the host")
    expect(pupil.locator("#try-result")).to_contain_text("keeps the win.")
    host.reload()
    expect(host.locator("#try-result")).to_contain_text("keeps the win.")
    for _ in range(3):
        host.keyboard.press("ArrowLeft")
    expect_board(events[seq - 4]["board"], host, pupil, overlay)

    press(host, "Deal in my room")
    room.expect_saved(2, host, pupil, overlay)
    expect_board(events[seq - 4]["board"], host, pupil, overlay)


def test_review_stays_in_the_room_and_a_watcher_who_missed_its_end_catches_up(
    server, new_page, connection
):
    room = HostedRoom(server, new_page, board=nearly_won())
    host, watcher = room.host_page(), room.watcher_page(origin=connection.url)
    type_moves(host, "1a")
    host.get_by_role("link", name="Review").click()
    expect_board(nearly_won(), host, watcher)
    assert host.url.endswith(room.path)
    present = room.host_socket()
    connection.cut()
    press(host, "Back to live")
    present.expect("presenting", game=None)
    connection.mend()
    expect(watcher.locator("#result")).to_be_visible()


def test_marks_are_drawn_by_mouse_finger_and_keys_and_go_with_the_board(room):
    host, pupil = room.host_page(), room.watcher_page("Bo", **PHONE)
    overlay = room.page(path=f"{room.path}overlay/", live=False)
    wait_for_panel(host)
    host.mouse.click(*top_strip(host, "JD"), button="right")
    expect(card(host, "JD")).to_contain_class("peeked")
    right_drag(host, top_strip(host, "6S"), centre(slot(host, "a")))
    press(pupil, "Menu", "Point at cards")
    pupil.touchscreen.tap(*top_strip(pupil, "9C"))
    for page in (host, pupil, overlay):
        expect(page.locator(".mark-name")).to_have_text("Bo")
        expect(page.locator(".mark-arrow")).to_have_count(1)
        expect(page.locator(".mark-ring")).to_have_count(1)
    expect(host.locator(".announcement")).to_contain_text("Bo points at the 9 of clubs")

    for key in ("m", "3", "ArrowUp", "Enter", "h", "Enter", "Escape"):
        host.keyboard.press(key)
    expect(pupil.locator(".announcement")).to_have_text(
        "Ann points from the 8 of diamonds to home."
    )
    expect(overlay.locator(".mark-arrow")).to_have_count(2)
    type_moves(host, "1a")
    for page in (host, pupil, overlay):
        expect_in(page, "6S", "a")
        expect(page.locator(".marking")).to_have_count(0)


def test_the_question_about_a_game_in_play_closes_with_its_lesson(room):
    game = host_game(room.ann, DEAL_1_DEAD_END).state["game"]
    host, other_tab = room.host_page(), room.host_socket()
    other_tab.command("present", game=game, at=1)
    expect(host.get_by_role("dialog")).to_contain_text("Review a game in play?")
    other_tab.command("present", game=None)
    expect(host.get_by_role("dialog")).to_have_count(0)
