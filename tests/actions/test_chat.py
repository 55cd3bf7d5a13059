import pytest

from games.actions import rooms
from games.actions.chat import moderation, offers, posting
from games.models import Game
from games.queries.chat import replay_lines
from games.rules.moves import unpack_moves
from tests.actions.table import Table, guest, refused
from tests.rules.boards import NEARLY_WON

pytestmark = pytest.mark.django_db


def suggest(table, line, by=None):
    offers.suggest(table.id, by or guest(), table.state.seq, unpack_moves(line))


def in_replay(game, person=None, *, shared=True):
    Game.objects.update(share_chat=shared)
    game.refresh_from_db()
    return [(line.seq, line.text) for line in replay_lines(game, person, 0, 100)[0]]


def test_chat_is_saved_against_the_position_and_takes_no_seq(table):
    posting.say(table.id, guest(), "مرحبا 👋")
    table.move("6S", "a")
    posting.say(table.id, table.host, "<b>hi</b>")
    assert table.state.seq == 2
    assert in_replay(table.game) == [(1, "مرحبا 👋"), (2, "<b>hi</b>")]


def test_what_cannot_be_stored_or_logged_becomes_a_space(table):
    posting.say(table.id, guest(), " a\x00b\r\nc\ud800d ")
    assert table.heard_by("host") == ["a b c d"]


def test_a_line_has_1_to_300_characters(table):
    posting.say(table.id, guest(), "🂡" * 300)
    with refused("limit_reached", "300"):
        posting.say(table.id, guest(), "x" * 301)
    with refused("bad_message"):
        posting.say(table.id, guest(), " \n")


@pytest.mark.parametrize(
    "end",
    [
        lambda table: table.move("QS", "a"),
        lambda table: table.send("deal"),
    ],
)
@pytest.mark.parametrize("advice", ["held", "off"])
def test_held_advice_reaches_the_host_when_the_game_ends(end, advice):
    table = Table(board=NEARLY_WON)
    game = table.game
    table.configure(advice="held")
    posting.say(table.id, guest(), "move the queen")
    posting.say(table.id, table.host, "no spoilers")
    assert table.heard_by("watcher") == ["move the queen", "no spoilers"]
    table.configure(advice=advice)
    assert table.heard_by("host") == ["no spoilers"]
    assert in_replay(game, table.host.id) == in_replay(game) == [(1, "no spoilers")]
    end(table)
    assert table.heard_by("host") == ["move the queen", "no spoilers"]
    assert len(in_replay(game)) == 2


def test_opening_advice_releases_the_lines_and_offers_that_were_held(table):
    table.configure(advice="held")
    posting.say(table.id, guest(), "move the six")
    suggest(table, "6Sa")
    table.configure(advice="open")
    assert (table.heard_by("host"), table.offered_to("host")) == (["move the six"], [("6Sa", 1)])
    table.move("6S", "a")
    assert table.state.advised


def test_nothing_is_held_once_the_game_is_won():
    table = Table(board=NEARLY_WON)
    table.configure(advice="held")
    table.move("QS", "a")
    posting.say(table.id, guest(), "well played")
    assert table.heard_by("host") == ["well played"]


def test_with_advice_off_there_is_no_chat_and_no_offer(table):
    suggest(table, "6Sa")
    table.configure(advice="off")
    assert table.offered_to("watcher") == []
    with refused("forbidden"):
        posting.say(table.id, guest(), "hello")
    with refused("forbidden"):
        suggest(table, "6Sa")


def test_chat_that_is_not_shared_is_shown_in_a_replay_to_its_host_and_no_stranger(table):
    posting.say(table.id, guest(), "between us")
    assert in_replay(table.game, shared=False) == []
    assert in_replay(table.game, guest().id, shared=False) == []
    assert in_replay(table.game, table.host.id, shared=False) == [(1, "between us")]


def test_cleared_chat_is_gone_from_the_replay_too(table):
    posting.say(table.id, guest(), "rude")
    posting.clear_chat(table.id, table.host)
    assert table.heard_by("watcher") == in_replay(table.game) == []


def test_a_deleted_rooms_held_chat_opens_in_its_replay(table):
    game = table.game
    table.configure(advice="held")
    posting.say(table.id, guest(), "psst")
    rooms.delete_room(table.id, table.host)
    assert in_replay(game) == [(1, "psst")]


def test_identical_offers_merge_and_each_watcher_has_one_vote(table):
    fickle = guest()
    suggest(table, "9Ca", by=fickle)
    suggest(table, "2Ha")
    suggest(table, "6Sa 9Cb")
    suggest(table, "6Sa 9Cb", by=fickle)
    assert table.offered_to("host") == [("6Sa 9Cb", 2), ("2Ha", 1)]


def test_a_vote_makes_one_chat_line_however_often_it_is_cast(table):
    fickle = guest()
    suggest(table, "6Sa")
    suggest(table, "2Ha")
    for line in ("6Sa", "6Sa", "2Ha", "6Sa", "2Ha", "2Ha"):
        suggest(table, line, by=fickle)
    assert len(table.snapshot.chat["host"].lines) == 4
    assert table.offered_to("host") == [("2Ha", 2), ("6Sa", 1)]


def test_an_offer_is_checked(table):
    with refused("illegal_move", "Move 2: Cell a already holds the 6♠"):
        suggest(table, "6Sa 9Ca")
    with refused("limit_reached", "30 moves"):
        suggest(table, "6Sa " + "6Sb 6Sa " * 15)
    with refused("stale"):
        offers.suggest(table.id, guest(), 0, unpack_moves("6Sa"))
    with refused("forbidden"):
        suggest(table, "6Sa", by=table.host)


def test_an_offer_lapses_unless_the_move_made_was_its_first(table):
    suggest(table, "6Sa 9Cb")
    suggest(table, "2Ha")
    table.move("6S", "a")
    assert table.offered_to("host") == [("9Cb", 1)]
    assert table.state.last.advised
    table.send("undo")
    assert table.offered_to("host") == []
    assert (table.state.advised, table.state.last.advised) == (True, False)


def test_an_offer_skips_the_moves_that_autoplay_has_made(table):
    table.move("3D", "a")
    suggest(table, "2Cb ACh ASh 6Sc")
    table.move("2C", "b", autoplay=True)
    assert table.offered_to("host") == [("6Sc", 1)]


def test_a_held_offer_is_neither_shown_to_the_host_nor_advice_taken(table):
    table.configure(advice="held")
    suggest(table, "6Sa 9Cb")
    assert (table.offered_to("host"), table.offered_to("watcher")) == ([], [("6Sa 9Cb", 1)])
    assert table.snapshot.chat["host"].lines == []
    table.move("6S", "a")
    assert not table.state.advised


def test_a_dismissed_offer_goes_with_all_its_votes(table):
    for line in ("6Sa", "6Sa", "2Ha"):
        suggest(table, line)
    offers.dismiss(table.id, table.host, table.snapshot.chat["host"].offers.offers[0].offer)
    assert table.offered_to("watcher") == [("2Ha", 1)]


def test_a_muted_watcher_loses_their_voice_and_their_offer(table):
    loud = guest()
    suggest(table, "6Sa", by=loud)
    moderation.mute(table.id, table.host, loud.id, muted=True)
    assert table.offered_to("host") == []
    with refused("forbidden", "muted"):
        posting.say(table.id, loud, "hey")
    moderation.mute(table.id, table.host, loud.id, muted=False)
    posting.say(table.id, loud, "sorry")
