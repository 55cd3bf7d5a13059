"""Late offers, points for guesses, and the crowd's votes, through the actions."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions.challenges.rounds import create_challenge
from games.actions.chat import offers
from games.actions.chat.votes import close_vote
from games.actions.lessons.presenting import present
from games.actions.moderation import restrictions, sanctions
from games.actions.players import profiles, recovery
from games.actions.races import lifecycle
from games.actions.rooms import hosting
from games.models import Offer
from games.protocol.challenges import NewRound
from games.protocol.commands import Present
from games.queries.chat import open_votes
from games.rules.choices import choices_of
from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import VARIANTS
from tests.support.driver import RoomDriver, guest, refused
from tests.support.records import new_person


def scores(driver):
    return [(each.name, each.points) for each in driver.snapshot.guessers]


def closes_at(driver):
    shown = driver.snapshot.chat["watcher"].offers.closes_at
    assert open_votes().get(driver.id) == shown
    return shown


def run_out(driver):
    Offer.objects.exclude(closes_at=None).update(closes_at=timezone.now())
    close_vote(driver.id)


def cells(driver):
    return [card for card in driver.game.board.cells if card]


@pytest.fixture
def voting(driver):
    driver.configure(vote_seconds=30)
    return driver


def test_a_late_offer_stands_only_if_it_can_still_be_played(driver):
    driver.move("6S", "a")
    driver.suggest("9Cb", seq=1)
    for line, seq in [("6Sa", 1), ("6Sb", 1), ("2Hb 9Ca", 1), ("2Hb", 3)]:
        with refused("stale"):
            driver.suggest(line, seq=seq)
    assert driver.offered_to("host") == [("9Cb", 1)]
    driver.send("deal", deal=1)
    with refused("stale"):
        driver.suggest("9Cb", seq=2)


def test_offers_that_differ_only_in_the_cell_are_one(driver):
    for line in ("6Sc", "6Sa", "6Sb 9Ca", "6Sa 9Cb"):
        driver.suggest(line)
    assert driver.offered_to("host") == [("6Sc", 2), ("6Sb 9Ca", 2)]
    assert [each.votes for each in driver.snapshot.chat["host"].offers.tally] == [4]


@pytest.mark.parametrize("advice", ["open", "held"])
def test_each_watcher_who_offered_the_choice_gets_a_point(driver, advice):
    driver.configure(advice=advice)
    for name, line in [("Ann", "6Sd"), ("Bo", "2Ha"), ("Cy", "6Sa 9Cb")]:
        driver.suggest(line, new_person(name))
    driver.move("6S", "a")
    driver.move("9C", "c")
    assert scores(driver) == [("Cy", 2), ("Ann", 1)]
    assert driver.state.advised == (advice == "open")


def test_a_position_gives_each_watcher_one_point_in_a_game(driver):
    ann, bo = new_person("Ann"), new_person("Bo")
    for cell in "ab":
        driver.move("6S", cell)
        driver.suggest("9Cc", ann)
        driver.move("9C", "c")
        driver.send("jump", node=0)
    assert scores(driver) == [("Ann", 1)]
    driver.move("6S", "a")
    driver.suggest("9Cc", bo)
    driver.send("redo")
    driver.send("deal", deal=1)
    driver.move("6S", "a")
    driver.suggest("9Cc", bo)
    driver.move("9C", "c")
    assert scores(driver) == [("Bo", 2), ("Ann", 1)]
    hosting.replace_link(driver.id, driver.host)
    assert scores(driver) == []


def test_a_move_that_is_no_choice_gives_no_point(driver):
    driver.move("6S", "a")
    driver.suggest("6Sb")
    driver.move("6S", "b")
    assert scores(driver) == []


def test_the_ten_best_follow_their_names_and_leave_out_the_silenced(driver):
    people = [new_person(f"P{number}") for number in range(12)]
    for person in people:
        driver.suggest("6Sa 9Cb" if person in people[:3] else "6Sa", person)
    driver.move("6S", "a")
    driver.move("9C", "b")
    revision = driver.snapshot.revision
    profiles.rename(people[0], "Ann")
    assert driver.snapshot.revision > revision
    assert (len(scores(driver)), ("Ann", 2) in scores(driver)) == (10, True)
    restrictions.mute(driver.id, driver.host, people[1].id, muted=True)
    sanctions.suspend(people[2].id)
    assert [name for name, points in scores(driver) if points == 2] == ["Ann"]


def test_merging_adds_up_points_but_counts_a_position_once(driver):
    ann, phone = new_person("Ann"), new_person("Phone")
    driver.suggest("6Sa", ann)
    driver.suggest("6Sa 9Cb", phone)
    driver.move("6S", "a")
    driver.move("9C", "b")
    recovery.become_key_holder(recovery.create_recovery_key(ann), phone, bring=True)
    assert scores(driver) == [("Ann", 2)]


def test_the_first_offer_starts_the_count_and_no_later_one_moves_it(voting):
    assert closes_at(voting) is None
    voting.suggest("6Sa", ann := guest())
    first = closes_at(voting)
    assert timedelta(seconds=20) < first - timezone.now() <= timedelta(seconds=30)
    voting.suggest("2Ha", ann)
    voting.suggest("9Ca")
    voting.configure(title="Ours", vote_seconds=30)
    close_vote(voting.id)
    assert (closes_at(voting), voting.state.seq) == (first, 1)


@pytest.mark.parametrize(
    ("lines", "played"),
    [(["2Ha", "6Sb", "6Sa 9Cb"], "6S"), (["2Ha", "6Sa", "6Sb", "2Hc"], "2H")],
)
def test_the_choice_with_most_votes_or_the_earliest_is_played_once(voting, lines, played):
    for line in lines:
        voting.suggest(line)
    run_out(voting)
    close_vote(voting.id)
    assert (cells(voting), voting.state.seq, voting.state.advised) == ([played], 2, True)
    assert len(scores(voting)) == 2


@pytest.mark.parametrize(("by_vote", "results"), [(False, 1), (True, 0)])
def test_a_game_that_the_crowd_played_is_not_its_hosts_result(voting, by_vote, results):
    voting.suggest("6Sa")
    run_out(voting) if by_vote else voting.move("6S", "a")
    game = voting.game.id
    voting.send("deal", deal=2)
    challenge = create_challenge(voting.host, "Club", [NewRound(game=game)])
    assert challenge.rounds.get().race.racers.count() == results


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_crowd_plays_every_game(db, variant):
    driver = RoomDriver(variant=variant, deal=1)
    driver.configure(vote_seconds=5)
    for _ in range(3):
        choice = choices_of(driver.game.board)[-1]
        driver.suggest(pack_moves([choice.move]))
        run_out(driver)
        assert driver.game.board == choice.board


def test_the_rest_of_a_line_starts_the_next_count_and_an_undo_ends_it(voting):
    voting.suggest("6Sa 9Cb")
    run_out(voting)
    assert closes_at(voting) > timezone.now()
    voting.send("undo")
    assert closes_at(voting) is None


def review(driver):
    command = Present(type="present", id="1", game=driver.state.game, at=1)
    present(driver.id, driver.host, command)


def race(driver):
    lifecycle.open_race(driver.id, driver.host, variant="freecell", deal=1, seconds=60)


INTERRUPTIONS = {
    "vote off": lambda room, _: room.configure(vote_seconds=None),
    "advice held": lambda room, _: room.configure(advice="held"),
    "advice off": lambda room, _: room.configure(advice="off"),
    "review": lambda room, _: review(room),
    "race": lambda room, _: race(room),
    "new link": lambda room, _: hosting.replace_link(room.id, room.host),
    "host suspended": lambda room, _: sanctions.suspend(room.host.id),
}
SANCTIONS = {
    "muted": lambda room, who: restrictions.mute(room.id, room.host, who, muted=True),
    "removed": lambda room, who: restrictions.remove(room.id, room.host, who),
    "suspended": lambda _, who: sanctions.suspend(who),
}


@pytest.mark.parametrize("name", INTERRUPTIONS | SANCTIONS)
def test_an_interrupted_count_plays_nothing(voting, name):
    voting.suggest("6Sa", ann := guest())
    revision = voting.snapshot.revision
    (INTERRUPTIONS | SANCTIONS)[name](voting, ann.id)
    assert voting.snapshot.revision > revision
    assert closes_at(voting) is None
    assert name not in SANCTIONS or voting.offered_to("host") == []
    run_out(voting)
    assert voting.state.seq == 1


@pytest.mark.parametrize("begin", [review, race])
def test_no_count_starts_during_a_review_or_a_race(driver, begin):
    driver.suggest("6Sa")
    begin(driver)
    driver.configure(vote_seconds=5)
    with refused("forbidden"):
        driver.suggest("6Sa")
    assert closes_at(driver) is None


def test_a_vote_needs_open_advice(voting):
    voting.configure(advice="held")
    voting.suggest("6Sa")
    with refused("bad_message", "advice is open"):
        voting.configure(vote_seconds=5)
    assert voting.snapshot.info.vote_seconds is None
    voting.configure(advice="open", vote_seconds=5)
    assert closes_at(voting)


def test_a_vote_that_cannot_be_played_ends(voting, settings):
    settings.FREECELL_LIMITS = replace(settings.FREECELL_LIMITS, game_events=1)
    voting.suggest("6Sa")
    run_out(voting)
    assert (voting.state.seq, closes_at(voting)) == (1, None)


def test_a_batch_refuses_only_its_bad_offers_and_tells_of_the_first_sixty(driver):
    lines = ["6Sh", *["6Sa"] * 70]
    requests = [offers.OfferRequest(guest(), 1, unpack_moves(line)) for line in lines]
    refusal, *seqs = offers.suggest(driver.id, requests)
    assert (refusal.code, seqs) == ("illegal_move", [1] * 70)
    assert driver.offered_to("host") == [("6Sa", 70)]
    assert len(driver.snapshot.chat["host"].lines) == 60
