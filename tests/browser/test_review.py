import re

from playwright.sync_api import expect

from tests.browser.replay import button, expect_caption, listed_move, open_replay
from tests.browser.table import drag, shown_board
from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_DEAD_END, DEAL_1_WIN, host_game, sign_in


def test_the_review_names_the_losing_move_and_plays_the_win(server, page):
    game = host_game(server.player(), DEAL_1_DEAD_END).state["game"]
    button(open_replay(page, game), "Review this game").click()
    button(page, "Losing move 4").click()
    [seq] = server.player().get(f"/api/games/{game}/review")["losing_moves"]
    expect(page.locator("#review-result")).to_contain_text(f"Move {seq - 1}, ")
    expect(page.locator("#verdict")).to_have_text("Lost")
    expect(listed_move(page, "lost the game")).to_have_attribute("aria-selected", "true")
    expect(page.locator(".pin.losing")).to_have_count(1)
    assert_accessible(page)

    button(page, "Find the better move").click()
    expect(page.locator("#try-result")).to_have_text("4 of 8 moves keep the win. Find one.")
    expect(page.locator(".hint-arrow")).to_have_count(0)
    [step] = server.player().get(f"/api/games/{game}/events")["events"][seq - 1]["steps"]
    drag(page, step["cards"][0], step["to"])
    expect(page.locator("#try-result")).to_contain_text("loses the game.")
    expect(page.get_by_text("Your line")).to_be_visible()
    button(page, "Try another").click()
    # No short game leaves the real solver undecided.
    undecided = {"verdict": "unknown", "line": [], "safe": [], "losing": [], "unknown": []}
    page.route("**/analysis", lambda route: route.fulfill(json=undecided))
    drag(page, "6C", "d")
    expect(page.locator("#try-result")).to_contain_text("Unclear: the solver could not decide")
    button(page, "Try another").click()
    button(page, "Show the answer").click()
    expect(page.locator("#try-result")).to_contain_text("keeps the win.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".hint-arrow")).to_be_visible()
    before = shown_board(page)

    button(page, "Play the win").click()
    expect(button(page, "Pause")).to_be_focused()
    expect(page.get_by_text("The winning line")).to_be_visible()
    button(page, "Go to the end").click()
    assert shown_board(page).won
    button(page, "Share and export").click()
    assert shown_board(page) == before
    page.keyboard.press("Escape")
    button(page, "Back to the game").click()
    expect(page.locator("#moves")).to_have_text(str(seq - 2))
    expect(page.locator("#verdict")).to_have_text("Winnable")


def test_a_winning_line_can_be_played_on_and_back_returns_to_the_review(server, page):
    game = host_game(server.player(), DEAL_1_DEAD_END).state["game"]
    button(open_replay(page, game), "Review this game").click()
    button(page, "Play the win").click()
    button(page, "Step forward").click()
    [losing] = server.player().get(f"/api/games/{game}/review")["losing_moves"]
    address = f"/g/{game}/?at={losing - 1}&review=1"
    expect(page).to_have_url(address)
    in_the_line = shown_board(page)
    button(page, "Play from here").click()
    page.wait_for_url("**/r/*/")
    expect(page.locator("#status")).to_have_text("Live")
    assert shown_board(page) == in_the_line

    page.go_back()
    page.reload()
    expect(button(page, "Play the win")).to_be_visible()
    expect(page).to_have_url(address)


def test_the_review_and_the_controls_fit_a_phone(server, new_page):
    script = f"{DEAL_1_DEAD_END} undo undo undo undo 6Sb 9Ca 2Hc 6Hd"
    game = host_game(server.player(), script).state["game"]
    page = open_replay(new_page(size=(360, 640), touch=True), game, "?review=1")
    expect(page.locator("#review-summary")).to_be_in_viewport(ratio=1)
    # The earlier of the two losing moves has the longer sentence.
    button(page, "Taken back 4").click()
    for width, height in [(360, 640), (320, 568), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Find the better move", "Play the win", "Step back"):
            expect(button(page, name)).to_be_in_viewport(ratio=1)
        for shown in ("#review-result", "#verdict", "#moves", "#speed"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=1)


def test_a_loss_in_an_abandoned_branch_is_unfolded(server, page):
    script = f"{DEAL_1_DEAD_END} undo undo undo undo {DEAL_1_WIN}"
    game = host_game(server.player(), script).state["game"]
    open_replay(page, game, "?review=1")
    expect(page.locator("#review-result")).to_contain_text("would have lost, but it was taken back")
    expect(listed_move(page, "lost the game")).to_be_visible()


def test_a_host_is_warned_before_their_game_in_play_becomes_assisted(server, page):
    host = server.player()
    game = host_game(host, "3Da").state["game"]
    open_replay(sign_in(page, host), game, "?review=1")
    button(page, "Cancel").click()
    assert not host.get(f"/api/games/{game}")["assisted"]
    button(page, "Review this game").click()
    button(page, "Review it").click()
    expect(page.locator("#review-result")).to_contain_text("No move lost the game")
    assert host.get(f"/api/games/{game}")["assisted"]


def test_a_sloppy_win_is_set_against_the_best_line_and_its_detour_can_be_played(server, page):
    script = DEAL_1_WIN.replace("6C8", "6Cc 6Cd 6C8", 1)
    game = host_game(server.player(), script).state["game"]
    open_replay(page, game, "?review=1")
    expect(page.locator("#review-summary")).to_contain_text("Won in 67 moves. The best line")
    expect(listed_move(page, "Detour: 2 moves too many")).to_have_count(3)
    button(page, "Detour 7").click()
    expect(page.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile("keep the win")
    )
    button(page, "Play the shorter way").click()
    expect_caption(page, "6♣ to column 8")
    button(page, "Best line").click()
    button(page, "Go to the end").click()
    best = server.player().get(f"/api/games/{game}/review")["best"]
    expect(page.locator("#moves")).to_have_text(str(len(best)))
    assert shown_board(page).won


def test_a_line_tried_in_ones_own_game_asks_first_and_is_saved_and_dealt_by_name(server, page):
    host = server.player()
    table = host_game(host, "6Sa 9Cb")
    game = table.state["game"]
    open_replay(sign_in(page, host), game, "?at=3")
    before = shown_board(page)
    drag(page, "2H", "c")
    button(page, "Cancel").click()
    assert (shown_board(page), host.get(f"/api/games/{game}")["assisted"]) == (before, False)
    drag(page, "2H", "c")
    button(page, "Analyse it").click()
    expect(page.locator("#analysis-status")).to_contain_text("4 of 8 moves keep the win")
    expect(page.locator(".safe-arrow")).to_have_count(4)
    assert host.get(f"/api/games/{game}")["assisted"]
    assert_accessible(page)
    tried = shown_board(page)
    drag(page, "6H", "d")
    expect(page.locator("#verdict")).to_have_text("Lost")
    button(page, "Undo").click()

    button(page, "Save position").click()
    page.get_by_label("Name", exact=True).fill("One cell left")
    button(page, "Save").click()
    expect(page.get_by_text("Saved under My games.")).to_be_visible()
    button(page, "Deal in my room").click()
    page.locator("button[name=room]").click()
    page.wait_for_url(f"**/r/{table.hello['room']['code']}/")
    expect(page.get_by_text("One cell left").first).to_be_visible()
    assert shown_board(page) == tried


def test_analysing_another_game_asks_before_it_marks_ones_own(server, page, allow_errors):
    allow_errors("403")
    host = server.player()
    own = host_game(host, "6Sa 9Cb").state["game"]
    open_replay(sign_in(page, host), host_game(server.player(), "9Cb 2Hc").state["game"], "?at=1")
    drag(page, "6S", "a")
    status = page.locator("#analysis-status")
    expect(status).to_contain_text("Your game in play has been in this position.")
    assert not host.get(f"/api/games/{own}")["assisted"]
    button(page, "Analyse it").click()
    expect(status).to_contain_text("keep the win")
    assert host.get(f"/api/games/{own}")["assisted"]


def test_progress_shows_and_an_uncertain_loss_is_given_as_a_range(server, page):
    game = host_game(server.player(), DEAL_1_DEAD_END).state["game"]
    # No short game leaves the real solver undecided.
    review = {"done": False, "judged": 2, "total": 5, "verdicts": {0: "winnable"}, "turns": []}
    review |= {"progress": 0.2, "choices": {}, "detours": [], "best": None}
    page.route("**/review", lambda route: route.fulfill(json=review))
    button(open_replay(page, game), "Review this game").click()
    expect(page.get_by_text("Judged 2 of 5 positions")).to_be_visible()

    review["verdicts"] = dict(enumerate(["winnable", "winnable", "unknown", "unknown", "lost"]))
    review |= {"done": True, "turns": [{"seq": 5, "earliest_seq": 3, "node": 1, "line": []}]}
    expect(page.get_by_text("One of moves 2 to 4 lost the game.")).to_be_visible()
    expect(listed_move(page, "may have lost")).to_have_count(3)
    page.keyboard.press("n")
    expect_caption(page, "9♣ to cell b")


def test_a_refused_review_says_why_and_can_be_asked_for_again(server, page, allow_errors):
    allow_errors("429")
    game = host_game(server.player(), "3Da").state["game"]
    refusal = {"error": "rate_limited", "message": "Try again in 5 min."}
    page.route("**/review", lambda route: route.fulfill(status=429, json=refusal), times=1)
    button(open_replay(page, game), "Review this game").click()
    expect(page.get_by_text("Try again in 5 min.")).to_be_visible()
    button(page, "Review this game").click()
    expect(page.locator("#verdict")).to_have_text("Winnable")
