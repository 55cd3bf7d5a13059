"""The host's page."""

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.room.pages import (
    HostedRoom,
    button,
    expect_status,
    nearly_won,
    press,
    type_moves,
)
from tests.browser.table import box_of, drag, expect_in, shown_board, slot, top_strip

# Presses keys on a timer, and notes where a card is before anything else can happen.
PLAY_AT_A_PACE = """async ([turns, pause]) => {
    const piles = [];
    for (const [keys, card] of turns) {
        for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
        await null;
        piles.push(document.querySelector(`[data-card="${card}"]`).dataset.pile);
        if (pause) await new Promise((go) => setTimeout(go, pause));
    }
    return piles;
}"""


def test_five_moves_a_second_show_at_once_and_all_arrive_over_a_slow_connection(room, connection):
    connection.latency = 0.3
    host = room.host_page(origin=connection.url)
    turns = [("1a", "6S", "a"), ("2b", "9C", "b"), ("z", "9C", "2"), ("y", "9C", "b")]
    turns = [*turns, ("r", "6S", "1")] * 3

    piles = host.evaluate(PLAY_AT_A_PACE, [turns, 200])

    assert piles == [pile for *_, pile in turns]
    room.expect_saved(16, host)
    expect(host.locator(".toast")).to_have_count(0)
    assert connection.sockets_opened == 1


def test_twenty_undos_and_redos_at_once_leave_every_card_in_place(room):
    host = room.host_page(reduced_motion="no-preference")
    type_moves(host, "1a 2b")
    host.evaluate(PLAY_AT_A_PACE, [[(key, "6S") for key in "zzyy" * 5], 0])
    room.expect_saved(23, host)
    assert shown_board(host).cells == ("6S", "9C", None, None)


def test_autoplay_is_part_of_the_move_and_leaves_a_card_taken_back_alone(room):
    host = room.host_page()
    press(host, "Menu")
    host.get_by_label("Autoplay").check()
    press(host, "Close")
    type_moves(host, "6a 6b")
    expect(host.locator("#score")).to_have_text("30")

    press(host, "Undo")
    room.expect_saved(4, host)
    assert shown_board(host).column("6")[-1] == "2C"
    expect(host.locator("#score")).to_have_text("0")

    press(host, "Redo")
    drag(host, "AS", "3")
    room.expect_saved(6, host)
    expect_in(host, "AS", "3")
    expect(host.locator("#score")).to_have_text("20")


def test_typing_a_move_in_the_chat_box_moves_no_card(room):
    host = room.host_page()
    press(host, "Chat and moves")
    host.get_by_label("Chat message").press_sequentially("1a z r n")
    expect(host.get_by_label("Chat message")).to_have_value("1a z r n")
    assert shown_board(host) == deal(1)
    host.keyboard.press("Escape")
    type_moves(host, "2a")
    room.expect_saved(2, host)


def test_moves_made_without_a_connection_outlive_a_reload(room, connection):
    host = room.host_page(origin=connection.url)
    connection.cut()
    type_moves(host, "1a 2b z 3b")
    expect_status(host, "Reconnecting · 4 unsaved")
    warnings = []
    host.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    host.reload()
    expect_in(host, "2H", "b")
    assert warnings == ["beforeunload"]
    assert room.state["seq"] == 1
    connection.mend()
    room.expect_saved(5, host)


def test_the_move_list_returns_the_host_to_an_earlier_position_after_a_reload(room):
    socket = room.host_socket()
    for card, cell in [("6S", "a"), ("9C", "b"), ("2H", "c")]:
        socket.move(card, cell)
    host = room.host_page()
    press(host, "Chat and moves", "Moves")
    host.get_by_role("treeitem").filter(has_text="6♠").click()
    room.expect_saved(5, host)
    assert shown_board(host).cells == ("6S", None, None, None)
    press(host, "Redo")
    expect_in(host, "9C", "b")
    press(host, "Restart")
    room.expect_saved(7, host)
    expect(host.locator("#caption")).to_have_text("Back to the deal")
    expect(button(host, "Undo")).to_be_disabled()


def test_a_new_deal_asks_first_and_a_deal_can_be_typed(room):
    host = room.host_page()
    type_moves(host, "1a")
    press(host, "New deal", "Cancel", "New deal", "Deal")
    room.expect_saved(3, host)

    press(host, "New deal")
    host.get_by_label("Deal number").fill("twelve")
    press(host, "Deal")
    expect(host.get_by_role("alert")).to_contain_text("whole number")
    host.get_by_label("Deal number").fill("#11,982")
    press(host, "Deal")
    expect(host.locator("#deal")).to_have_text("FreeCell · Deal 11982")
    assert shown_board(host) == deal(11982)


def test_the_clock_waits_for_the_first_move_and_can_be_hidden(room):
    host = room.host_page()
    host.clock.install()
    host.reload()
    expect_status(host, "Live")
    time = host.locator("#time")
    host.clock.fast_forward("10:00")
    expect(time).to_have_text("0:00")

    host.get_by_role("button", name="Hide the clock").click()
    host.reload()
    expect(button(host, "Show the clock")).to_be_visible()
    expect(time).to_have_text("")


def test_a_drag_during_the_finish_leaves_one_win(server, new_page):
    room = HostedRoom(server, new_page, board=nearly_won())
    host = room.host_page(reduced_motion="no-preference")
    start, cell = top_strip(host, "KC"), box_of(slot(host, "b"))
    type_moves(host, "1a")
    host.mouse.move(*start)
    host.mouse.down()
    host.mouse.move(cell["x"] + 9, cell["y"] + 9)
    host.mouse.up()
    type_moves(host, "z")

    expect(host.get_by_role("heading", name="You won")).to_be_visible()
    room.expect_saved(2, host)
    assert room.state["status"] == "won"
    press(host, "Next deal")
    room.expect_saved(3, host)
    expect(host.locator("#result")).to_be_hidden()
