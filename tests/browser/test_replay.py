import json
import re

import pytest
from playwright.sync_api import expect

from games import rules
from tests.browser.replay import BRANCHED, button, expect_caption, listed_move, open_replay
from tests.browser.table import expect_in, shown_board
from tests.support.scripts import DEAL_1_WIN, host_game, play_script, sign_in

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def game(server):
    return host_game(server.player(), BRANCHED).state["game"]


def boards_of(server, game):
    events = server.client().get(f"/api/games/{game}/events")["events"]
    return [rules.Board.from_data(event["board"]) for event in events]


def test_keys_step_through_every_board_as_played(server, page, game):
    boards = boards_of(server, game)
    open_replay(page, game)
    for key, expected in (("ArrowRight", boards[1:]), ("ArrowLeft", boards[-2::-1])):
        for board in expected:
            page.keyboard.press(key)
            assert shown_board(page) == board
    page.keyboard.press("End")
    expect(page.locator(".announcement")).to_have_text("8 of clubs to cell c. Move 3.")
    page.keyboard.press("v")
    expect(page.get_by_role("slider")).to_have_attribute("max", "3")


def test_keys_still_drive_the_replay_after_a_click_in_the_list_or_on_the_speed(page, game):
    listed_move(open_replay(page, game), "6 of spades to cell a").click()
    page.keyboard.press("End")
    expect_caption(page, "8♣ to cell c")
    page.get_by_label("Speed").dispatch_event("pointerdown")
    page.get_by_label("Speed").focus()
    page.get_by_label("Speed").select_option("2×")
    page.keyboard.press("ArrowLeft")
    expect_caption(page, "6♥ to cell b")


def test_a_won_game_plays_to_its_end(server, page):
    game = host_game(server.player(), DEAL_1_WIN).state["game"]
    open_replay(page, game, "?at=60")
    page.get_by_label("Speed").select_option("8×")
    button(page, "Play").click()
    expect(page.locator("#score")).to_have_text("520")
    assert shown_board(page).won
    expect(button(page, "Play")).to_be_visible()
    expect(button(page, "Play from here")).to_be_disabled()
    button(page, "Play from here").click(force=True)
    expect(page.get_by_text("The game is won here.")).to_be_visible()


def test_an_abandoned_branch_unfolds_and_is_entered(page, game):
    open_replay(page, game, "?view=final")
    expect(page.get_by_role("treeitem")).to_have_count(5)
    listed_move(page, "9 of clubs to cell b").click()
    listed_move(page, "2 of hearts to cell c").click()
    expect_in(page, "2H", "c")
    expect(page.get_by_text("An abandoned line")).to_be_visible()
    button(page, "Back to the game").click()
    assert shown_board(page).cells == ("6S", None, None, None)
    expect(page.get_by_role("treeitem")).to_have_count(5)


def test_the_address_and_the_copied_link_lead_back_to_the_position(page, game, lan_url):
    page.goto(f"{lan_url}/g/{game}/")
    page.get_by_role("slider").fill("4")
    expect(page).to_have_url(re.compile(r"\?at=5$"))
    button(page, "Share and export").click()
    button(page, "Copy: Link to this position").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.goto(page.get_by_role("textbox", name="Link to this position").input_value())
    expect_caption(page, "Undo: 2♥ back to column 3")


def test_a_link_to_no_position_opens_at_the_deal_and_says_so(page, game):
    open_replay(page, game, "?at=99")
    expect(page.get_by_text("no such position")).to_be_visible()
    assert shown_board(page) == rules.deal(1)


def test_play_from_here_opens_the_position_in_a_room_of_my_own(server, page, game):
    open_replay(page, game)
    page.get_by_role("slider").fill("3")
    button(page, "Play from here").click()
    page.wait_for_url("**/r/*/")
    expect_in(page, "2H", "c")
    assert shown_board(page) == boards_of(server, game)[3]
    page.keyboard.type("4d")
    expect_in(page, "6H", "d")


def test_shared_chat_appears_at_its_moment_until_the_host_leaves_it_out(server, new_page):
    host = server.player()
    table = host_game(host, "6Sa")
    watcher = server.player("<b>Bo").join(table.hello["room"]["code"])
    watcher.command("chat", text=HOSTILE)
    watcher.command("suggest", moves=[{"card": "9C", "to": "b"}])
    game = play_script(table, "2Hb")["game"]
    table.command("chat", text="No thanks")
    host.call("PATCH", f"/api/games/{game}", {"share_chat": True})

    stranger = open_replay(new_page(), game)
    lines = stranger.get_by_label("Chat so far").get_by_role("listitem")
    expect(stranger.get_by_text("0 of 2")).to_be_visible()
    expect(lines).to_have_count(0)
    stranger.keyboard.press("ArrowRight")
    expect(lines).to_have_text([f"<b>Bo {HOSTILE}"])
    stranger.keyboard.press("ArrowRight")
    expect(lines.last).to_contain_text("No thanks")

    owner = open_replay(sign_in(new_page(), host), game)
    button(owner, "More").click()
    owner.get_by_label("Show the private chat").uncheck()
    expect(owner.get_by_text("The private chat is no longer shared.")).to_be_visible()
    with stranger.expect_response("**/chat?*") as answer:
        open_replay(stranger, game, "?at=3")
    assert answer.value.json()["lines"] == []
    expect(stranger.get_by_label("Show the private chat")).to_have_count(0)


def test_each_download_is_of_this_game_and_position(page, game):
    open_replay(page, game, "?at=3")
    button(page, "Share and export").click()

    def download(name):
        with page.expect_download() as saving:
            page.get_by_role("link", name=name).click()
        return saving.value.path().read_bytes()

    assert download("Picture").startswith(b"\x89PNG")
    assert download("Animation").startswith(b"GIF8")
    assert b"Freecells: 6S 9C" in download("Board")
    assert b"1a 4b 7c" in download("Solution")
    assert len(json.loads(download("Record"))["games"][0]["events"]) == 8


def test_an_imported_board_is_hosted_in_one_click(server, page):
    columns = "\n".join(" ".join(column) for column in rules.deal(24).columns)
    [game] = server.player().http.post("/api/games/import", content=columns).json()["games"]
    page.goto(game["url"])
    button(page, "Review this game").click()
    expect(page.get_by_text("This board can be won.")).to_be_visible()
    expect(button(page, "Play")).to_be_disabled()
    button(page, "Host this board").click()
    page.wait_for_url("**/r/*/")
    expect(page.locator("[data-card]")).to_have_count(52)
    page.keyboard.type("1a")
    expect_in(page, rules.deal(24).columns[0][-1], "a")


def test_the_embed_plays_inside_another_sites_page(server, page, game, tmp_path):
    blog = tmp_path / "blog.html"
    blog.write_text(f'<iframe src="{server.url}/g/{game}/embed/?at=2" width=640 height=560>')
    page.goto(blog.as_uri())
    embed = page.frame_locator("iframe")
    button(embed, "Step forward").click()
    expect_in(embed, "9C", "b")
    expect(embed.get_by_role("link")).to_have_attribute("href", re.compile(rf"/g/{game}/\?at=3"))


def test_a_replay_that_cannot_be_fetched_says_so(page, game, allow_errors):
    allow_errors("ERR_FAILED")
    page.route("**/events?*", lambda route: route.abort())
    page.goto(f"/g/{game}/")
    expect(page.get_by_text("The replay could not be loaded")).to_be_visible()


def test_a_game_of_ten_thousand_events_scrubs_with_a_short_list(server, page):
    # 6S wanders between the cells, and every third move is taken back.
    events, cell, nodes = [["deal", 0], ["move", 1, "1a:6S"]], "a", 2
    while len(events) < 10_000:
        onward = "b" if cell == "a" else "a"
        events += [["move", nodes, f"{cell}c:6S"], ["undo", nodes - 1]]
        events += [["move", nodes + 1, f"{cell}{onward}:6S"]]
        cell, nodes = onward, nodes + 2
    rows = [[kind, node, "2026-01-01T00:00:00Z", 0, False, *steps] for kind, node, *steps in events]
    end = rules.play(rules.deal(1), rules.Move("6S", "a")).board
    game = {"variant": "freecell", "deal": 1, "status": "unfinished", "assisted": False}
    game |= {"start": rules.deal(1).to_data(), "board": end.to_data(), "events": rows[:10_000]}
    record = {"format": "freecell-live-record", "version": 1, "games": [game]}
    [imported] = server.player().call("POST", "/api/games/import", record)["games"]

    slider = open_replay(page, imported["id"]).get_by_role("slider")
    for index, pile, moves in ((9999, "a", 3333), (5000, "c", 1668), (4, "b", 2)):
        slider.fill(str(index))
        expect_in(page, "6S", pile)
        chosen = page.get_by_role("treeitem", name=f"Move {moves},", selected=True)
        expect(chosen).to_be_in_viewport()
        assert page.get_by_role("treeitem").count() < 50
