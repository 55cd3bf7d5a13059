import json

from playwright.sync_api import expect

from tests.browser.room.pages import button, expect_status, nearly_won, press, type_moves
from tests.challenges.match import Match
from tests.support.browsing import assert_accessible
from tests.support.scripts import sign_in


def test_a_match_is_made_played_at_different_times_and_replayed(new_page, allow_errors):
    allow_errors("ERR_INTERNET_DISCONNECTED")
    ann = new_page("/c/new/", timezone_id="Europe/Berlin", reduced_motion="reduce")
    ann.get_by_label("Title", exact=True).fill("Club")
    press(ann, "Round 1 A random deal")
    ann.get_by_label("Cards").select_option("pasted")
    ann.get_by_label("Closes").fill("2999-01-01T00:00")
    press(ann, "Make the challenge")
    expect(ann.get_by_role("alert")).to_have_text("Round 1: Say which cards to play.")
    ann.get_by_label("Paste a board").fill(json.dumps(nearly_won()))
    press(ann, "Make the challenge")
    link = ann.get_by_label("Link", exact=True).input_value()
    press(ann, "Close", "Start round 1")
    expect_status(ann, "Live")
    expect(ann.locator("#race-left")).to_contain_text("59:")

    bo = new_page(link, size=(320, 568), timezone_id="UTC", reduced_motion="reduce")
    expect(bo.locator("#next")).to_contain_text("11:00 PM UTC")
    expect(bo.locator("#rounds")).to_contain_text("1 playing")
    type_moves(ann, "1a")
    expect(ann.locator("#result")).to_contain_text("Place 1 of 1, with 1 point.")
    expect(bo.locator("#standings td.first")).to_contain_text("1")
    assert_accessible(bo)
    ann.get_by_role("link", name="Everyone’s games").click()
    press(ann, "Live")

    press(bo, "Start round 1")
    expect_status(bo, "Live")
    expect(bo.get_by_role("list", name="Racers").locator("li")).to_have_count(2)
    expect(ann.locator(".race-table[data-racer=racing]")).to_have_count(1)
    bo.context.set_offline(True)
    type_moves(bo, "1a")
    bo.context.set_offline(False)
    expect(bo.locator("#result")).to_contain_text("of 2, with")
    assert_accessible(bo)

    expect(ann.get_by_role("link", name="Review the game")).to_have_count(2)
    press(ann, "Replay")
    expect(ann.locator(".race-table[data-racer=racing]")).to_have_count(2)
    press(ann, "Go to the end")
    expect(ann.locator(".race-table[data-racer=won]")).to_have_count(2)


def test_a_host_steps_through_rounds_and_a_race_on_one_becomes_a_challenge(server, page):
    match = Match(server, {"deal": 1, "note": "Aces first"}, {"board": nearly_won()})
    sign_in(page, match.owner).goto(f"/r/{match.owner.create_room()['code']}/")
    expect_status(page, "Live")
    press(page, "Menu", "Go through a challenge", "Club", "Round 1")
    expect(page.locator("#round-note")).to_contain_text("Aces first")
    press(page, "Next round")
    expect(button(page, "Next round")).to_be_disabled()
    press(page, "Race")
    page.get_by_label("Race on the position").check()
    press(page, "Open the race", "Join", "Start")
    expect(button(page, "Give up")).to_be_visible()
    type_moves(page, "1a")
    press(page, "Challenge friends")
    expect(page.locator("#standings tbody")).to_contain_text("Owner")


def test_a_table_says_when_its_attempt_ends_elsewhere_or_its_challenge_goes(
    server, page, allow_errors
):
    allow_errors("404")
    match, ann = Match(server, {"deal": 1}), server.player()
    match.table(ann)
    sign_in(page, ann).goto(f"/c/{match.id}/1/play/")
    expect_status(page, "Live")
    match.leave(ann)
    expect(page.locator("#result")).to_contain_text("Your attempt is over.")
    match.owner.call("DELETE", match.path)
    expect(page.get_by_role("main")).to_contain_text("There is no such challenge.")
