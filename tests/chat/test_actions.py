import pytest

from games.actions.chat import offers, posting
from games.actions.moderation import restrictions
from games.actions.rooms import hosting
from games.models import Game
from games.queries.chat import replay_lines
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver, guest, refused

pytestmark = pytest.mark.django_db


def in_replay(game, person=None, *, shared=True):
    Game.objects.update(share_chat=shared)
    game.refresh_from_db()
    return [(line.seq, line.text) for line in replay_lines(game, person, 0, 100)[0]]


def test_chat_is_saved_against_the_position_and_takes_no_seq(driver):
    posting.say(driver.id, guest(), "مرحبا 👋")
    driver.move("6S", "a")
    posting.say(driver.id, driver.host, "<b>hi</b>")
    assert driver.state.seq == 2
    assert in_replay(driver.game) == [(1, "مرحبا 👋"), (2, "<b>hi</b>")]


def test_what_cannot_be_stored_or_logged_becomes_a_space(driver):
    posting.say(driver.id, guest(), " a\x00b\r\nc\ud800d ")
    assert driver.heard_by("host") == ["a b c d"]


def test_a_line_has_1_to_300_characters(driver):
    posting.say(driver.id, guest(), "🂡" * 300)
    with refused("limit_reached", "300"):
        posting.say(driver.id, guest(), "x" * 301)
    with refused("bad_message"):
        posting.say(driver.id, guest(), " \n")


@pytest.mark.parametrize(
    "end",
    [
        lambda driver: driver.move("QS", "a"),
        lambda driver: driver.send("deal"),
    ],
)
@pytest.mark.parametrize("advice", ["held", "off"])
def test_held_advice_reaches_the_host_when_the_game_ends(end, advice):
    driver = RoomDriver(board=NEARLY_WON)
    game = driver.game
    driver.configure(advice="held")
    posting.say(driver.id, guest(), "move the queen")
    posting.say(driver.id, driver.host, "no spoilers")
    assert driver.heard_by("watcher") == ["move the queen", "no spoilers"]
    driver.configure(advice=advice)
    assert driver.heard_by("host") == ["no spoilers"]
    assert in_replay(game, driver.host.id) == in_replay(game) == [(1, "no spoilers")]
    end(driver)
    assert driver.heard_by("host") == ["move the queen", "no spoilers"]
    assert len(in_replay(game)) == 2


def test_opening_advice_releases_the_lines_and_offers_that_were_held(driver):
    driver.configure(advice="held")
    posting.say(driver.id, guest(), "move the six")
    driver.suggest("6Sa")
    driver.configure(advice="open")
    assert (driver.heard_by("host"), driver.offered_to("host")) == (["move the six"], [("6Sa", 1)])
    driver.move("6S", "a")
    assert driver.state.advised


def test_nothing_is_held_once_the_game_is_won():
    driver = RoomDriver(board=NEARLY_WON)
    driver.configure(advice="held")
    driver.move("QS", "a")
    posting.say(driver.id, guest(), "well played")
    assert driver.heard_by("host") == ["well played"]


def test_with_advice_off_there_is_no_chat_and_no_offer(driver):
    driver.suggest("6Sa")
    driver.configure(advice="off")
    assert driver.offered_to("watcher") == []
    with refused("forbidden"):
        posting.say(driver.id, guest(), "hello")
    with refused("forbidden"):
        driver.suggest("6Sa")


def test_chat_that_is_not_shared_is_shown_in_a_replay_to_its_host_and_no_stranger(driver):
    posting.say(driver.id, guest(), "between us")
    assert in_replay(driver.game, shared=False) == []
    assert in_replay(driver.game, guest().id, shared=False) == []
    assert in_replay(driver.game, driver.host.id, shared=False) == [(1, "between us")]


def test_cleared_chat_is_gone_from_the_replay_too(driver):
    posting.say(driver.id, guest(), "rude")
    posting.clear_chat(driver.id, driver.host)
    assert driver.heard_by("watcher") == in_replay(driver.game) == []


def test_a_deleted_rooms_held_chat_opens_in_its_replay(driver):
    game = driver.game
    driver.configure(advice="held")
    posting.say(driver.id, guest(), "psst")
    hosting.delete_room(driver.id, driver.host)
    assert in_replay(game) == [(1, "psst")]


def test_identical_offers_merge_and_each_watcher_has_one_vote(driver):
    fickle = guest()
    driver.suggest("9Ca", by=fickle)
    driver.suggest("2Ha")
    driver.suggest("6Sa 9Cb")
    driver.suggest("6Sa 9Cb", by=fickle)
    assert driver.offered_to("host") == [("6Sa 9Cb", 2), ("2Ha", 1)]


def test_a_vote_makes_one_chat_line_however_often_it_is_cast(driver):
    fickle = guest()
    driver.suggest("6Sa")
    driver.suggest("2Ha")
    for line in ("6Sa", "6Sa", "2Ha", "6Sa", "2Ha", "2Ha"):
        driver.suggest(line, by=fickle)
    assert len(driver.snapshot.chat["host"].lines) == 4
    assert driver.offered_to("host") == [("2Ha", 2), ("6Sa", 1)]


def test_an_offer_is_checked(driver):
    with refused("illegal_move", "Move 2: Cell a already holds the 6♠"):
        driver.suggest("6Sa 9Ca")
    with refused("limit_reached", "30 moves"):
        driver.suggest("6Sa " + "6Sb 6Sa " * 15)
    with refused("stale"):
        driver.suggest("6Sa", seq=2)
    with refused("forbidden"):
        driver.suggest("6Sa", by=driver.host)


def test_an_offer_lapses_unless_the_move_made_was_its_first(driver):
    driver.suggest("6Sa 9Cb")
    driver.suggest("2Ha")
    driver.move("6S", "a")
    assert driver.offered_to("host") == [("9Cb", 1)]
    assert driver.state.last.advised
    driver.send("undo")
    assert driver.offered_to("host") == []
    assert (driver.state.advised, driver.state.last.advised) == (True, False)


def test_an_offer_skips_the_moves_that_autoplay_has_made(driver):
    driver.move("3D", "a")
    driver.suggest("2Cb ACh ASh 6Sc")
    driver.move("2C", "b", autoplay=True)
    assert driver.offered_to("host") == [("6Sc", 1)]


def test_a_held_offer_is_neither_shown_to_the_host_nor_advice_taken(driver):
    driver.configure(advice="held")
    driver.suggest("6Sa 9Cb")
    assert (driver.offered_to("host"), driver.offered_to("watcher")) == ([], [("6Sa 9Cb", 1)])
    assert driver.snapshot.chat["host"].lines == []
    driver.move("6S", "a")
    assert not driver.state.advised


def test_a_dismissed_offer_goes_with_all_its_votes(driver):
    for line in ("6Sa", "6Sa", "2Ha"):
        driver.suggest(line)
    offers.dismiss(driver.id, driver.host, driver.snapshot.chat["host"].offers.offers[0].offer)
    assert driver.offered_to("watcher") == [("2Ha", 1)]


def test_a_muted_watcher_loses_their_voice_and_their_offer(driver):
    loud = guest()
    driver.suggest("6Sa", by=loud)
    restrictions.mute(driver.id, driver.host, loud.id, muted=True)
    assert driver.offered_to("host") == []
    with refused("forbidden", "muted"):
        posting.say(driver.id, loud, "hey")
    restrictions.mute(driver.id, driver.host, loud.id, muted=False)
    posting.say(driver.id, loud, "sorry")
