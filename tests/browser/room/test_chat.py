"""Reading the chat, however long, and answering offers with one press each."""

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, button, chat_lines, press, say
from tests.browser.room.test_advice_and_moderation import offer, offers
from tests.browser.table import box_of

EARLIER = "Show earlier messages"


def chatter(socket, count):
    for number in range(count):
        assert socket.command("chat", text=str(number))["type"] == "ack"


def test_all_held_chat_is_reachable_live_after_a_reload_and_in_the_replay(room):
    room.change(advice="held")
    host, bo, game = room.host_page(), room.watcher_socket("Bo"), room.state["game"]
    say(host, "quiet")
    bo.expect("chat")
    chatter(bo, 205)
    offer(bo, ("6S", "a"))
    everything = ["Ann quiet", *(f"Bo {n}" for n in range(205))]

    press(host, "New deal", "Deal")
    expect(chat_lines(host)).to_have_count(206)
    assert chat_lines(host).all_inner_texts() == everything
    expect(button(host, EARLIER)).to_have_count(0)

    host.reload()
    expect(chat_lines(host)).to_have_count(49)
    press(host, EARLIER)
    expect(chat_lines(host)).to_have_count(206)
    assert chat_lines(host).all_inner_texts() == everything
    expect(chat_lines(host).nth(-49)).to_be_in_viewport()

    host.goto(f"/g/{game}/")
    press(host, EARLIER)
    assert host.locator("#chat-lines li").all_inner_texts() == everything


def test_the_badge_counts_released_advice_and_only_unread_lines_after_a_reload(room):
    host, bo = room.host_page(**PHONE), room.watcher_socket("Bo")
    badge, toggle = host.locator("#unread"), host.locator("#panel")
    chatter(bo, 3)
    expect(badge).to_have_text("3")
    room.change(advice="held")
    chatter(bo, 2)
    toggle.click()
    say(host, "last")
    expect(badge).to_have_text("")
    toggle.click()

    room.change(advice="open")
    expect(badge).to_have_text("2")
    host.reload()
    expect(host.locator("#ticker")).to_have_text("Ann last")
    expect(badge).to_have_text("2")


def test_the_chat_follows_past_offers_and_stays_put_for_someone_reading_back(room):
    host, bo, dismisser = room.host_page(), room.watcher_socket("Bo"), room.host_socket()
    chatter(bo, 40)
    for seq, cell in enumerate("abcd"):
        offer(bo, ("6S", cell))
        shown = dismisser.expect("offers", lambda frame: frame["offers"])["offers"][0]
        bo.command("chat", text=f"after {seq}")
        expect(chat_lines(host).get_by_text(f"after {seq}")).to_be_in_viewport()
        dismisser.command("dismiss", offer=shown["offer"])
        expect(offers(host)).to_have_count(0)

    host.locator("#lines").hover()
    host.mouse.wheel(0, -5000)
    expect(chat_lines(host).first).to_be_in_viewport()
    bo.command("chat", text="unseen")
    expect(host.locator("#unread")).to_have_text("1")
    expect(chat_lines(host).first).to_be_in_viewport()
    host.mouse.wheel(0, 5000)
    expect(host.locator("#unread")).to_have_text("")


def test_a_second_click_answers_no_second_offer(room):
    host = room.host_page()
    offer(room.watcher_socket("Cy"), ("6S", "a"), ("9C", "b"))
    offer(room.watcher_socket("Di"), ("6S", "a"), ("9C", "b"), ("2H", "c"))
    expect(offers(host)).to_have_count(2)
    # The page's time stands still, so that the two clicks are a double click on any machine.
    host.evaluate("() => { performance.now = () => 1e9; }")
    box = box_of(button(host, "Play").first)
    spot = box["x"] + 5, box["y"] + 5
    host.mouse.click(*spot)
    expect(offers(host)).to_contain_text(["2♥ to cell c"])
    host.mouse.click(*spot)
    say(host, "Played")
    expect(chat_lines(host).last).to_have_text("Ann Played")
    expect(offers(host)).to_have_count(1)
    room.expect_saved(3, host)


def test_a_watcher_sees_their_vote_also_after_a_reload(room):
    offer(room.watcher_socket("Bo"), ("6S", "a"))
    cy = room.watcher_page("Cy")
    button(cy, "Vote").dblclick()
    expect(button(cy, "Voted")).to_be_disabled()
    cy.reload()
    expect(button(cy, "Voted")).to_be_disabled()
    expect(offers(cy)).to_contain_text(["2 votes Bo, Cy"])


def test_replacing_a_listed_rooms_link_says_what_stays_visible_and_unlists_it(room):
    room.change(public=True)
    host = room.host_page()
    press(host, "Menu", "Room settings", "Replace the link")
    expect(host.get_by_role("dialog", name="Replace the link?")).to_contain_text("chat up to now")
    press(host, "Replace")
    expect(host).not_to_have_url(room.path)
    assert room.ann.get(f"/api/rooms/{host.url.split('/')[-2]}")["public"] is False


def test_offers_do_not_push_the_chat_out_of_a_newcomers_view(room):
    bo = room.watcher_socket("Bo")
    chatter(bo, 2)
    for _ in range(30):
        offer(bo, ("6S", "a"))
        offer(bo, ("9C", "a"))
    expect(chat_lines(room.watcher_page())).to_have_text(["Bo 0", "Bo 1"])
