import pytest
from django.db import connection
from django.utils import timezone

from games.actions.chat import offers, posting
from games.actions.moderation import restrictions
from games.actions.play import saved_games
from games.actions.players import device_links, profiles
from games.actions.rooms import hand_over, hosting
from games.limits.definitions import Limits
from games.models import CarryLink, Credential, Game
from games.queries.players.credentials import person_with
from games.rules import Move, play
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver, guest, refused

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "act",
    [
        lambda room, who: hosting.configure_room(room, who, title="mine"),
        hosting.replace_link,
        hosting.delete_room,
        posting.clear_chat,
        lambda room, who: offers.dismiss(room, who, "00"),
        lambda room, who: restrictions.mute(room, who, guest().id, muted=True),
        lambda room, who: restrictions.remove(room, who, guest().id),
        lambda room, who: hand_over.offer_room(room, who, who.id),
        lambda room, who: hand_over.answer_room_offer(room, who, accept=True),
        lambda _, who: saved_games.delete_game(Game.objects.get().id, who),
        lambda _, who: saved_games.configure_game(Game.objects.get().id, who, share_chat=False),
    ],
)
def test_a_stranger_changes_nothing(driver, act):
    before = driver.snapshot
    with refused("forbidden"):
        act(driver.id, guest())
    assert driver.snapshot == before


def test_a_board_that_is_already_won_cannot_be_hosted():
    with refused("bad_message"):
        RoomDriver(board=play(NEARLY_WON, Move("QS", "a")).board)


def test_a_deleted_room_leaves_its_games(driver):
    game = driver.game
    hosting.delete_room(driver.id, driver.host)
    game.refresh_from_db()
    assert driver.snapshot is None
    assert (game.status, game.room, game.events.count()) == ("unfinished", None, 1)


def test_deleting_the_game_on_the_table_deals_a_new_one(driver):
    driver.move("6S", "a")
    posting.say(driver.id, guest(), "hello")
    saved_games.delete_game(driver.state.game, driver.host)
    connection.check_constraints()
    assert (driver.state.seq, Game.objects.count(), driver.heard_by("host")) == (3, 1, [])


def test_deleting_an_earlier_game_leaves_the_table_alone(driver):
    earlier = driver.state.game
    driver.send("deal")
    before = driver.state
    saved_games.delete_game(earlier, driver.host)
    assert driver.state == before


def test_the_room_and_its_game_go_to_a_watcher_who_accepts(driver):
    heir = guest()
    first = driver.move("6S", "a", id="1")
    hand_over.offer_room(driver.id, driver.host, heir.id)
    with refused("forbidden"):
        driver.move("9C", "b", by=heir)
    hand_over.answer_room_offer(driver.id, heir, accept=True)
    with refused("forbidden"):
        driver.move("9C", "b")
    assert driver.move("9C", "b", by=heir, id="1").change, "ids are each host's own"
    assert driver.move("6S", "a", id="1").seq == first.seq
    assert (driver.game.host_id, driver.game.assisted) == (heir.id, True)


def test_an_offer_of_the_room_that_was_declined_is_gone(driver):
    heir = guest()
    hand_over.offer_room(driver.id, driver.host, heir.id)
    hand_over.answer_room_offer(driver.id, heir, accept=False)
    with refused("forbidden"):
        hand_over.answer_room_offer(driver.id, heir, accept=True)


def test_a_won_game_stays_with_its_winner():
    driver, heir = RoomDriver(board=NEARLY_WON), guest()
    driver.move("QS", "a")
    hand_over.offer_room(driver.id, driver.host, heir.id)
    hand_over.answer_room_offer(driver.id, heir, accept=True)
    assert (driver.game.host_id, driver.game.assisted) == (driver.host.id, False)


def test_the_list_of_the_muted_is_bounded(driver, settings):
    settings.FREECELL_LIMITS = Limits(room_restrictions=1)
    restrictions.mute(driver.id, driver.host, guest().id, muted=True)
    with refused("limit_reached"):
        restrictions.mute(driver.id, driver.host, guest().id, muted=True)
    assert len(driver.snapshot.info.muted) == 1


def test_a_token_is_stored_only_as_its_hash():
    player, token = profiles.create_player("Ann")
    assert (person_with(token).id, person_with(token).name) == (player.id, "Ann")
    assert token not in str(list(Credential.objects.values()))


def test_a_carry_link_works_once(driver):
    link, _ = device_links.create_device_link(driver.host)
    token = device_links.redeem_device_link(link, guest())
    assert person_with(token).id == driver.host.id
    with refused("not_found"):
        device_links.redeem_device_link(link, guest())


def test_a_carry_link_expires(driver):
    link, _ = device_links.create_device_link(driver.host)
    CarryLink.objects.update(expires_at=timezone.now())
    with refused("not_found"):
        device_links.redeem_device_link(link, guest())


def test_the_second_devices_rooms_can_come_along(driver):
    phone = RoomDriver()
    restrictions.remove(phone.id, phone.host, driver.host.id)
    link, _ = device_links.create_device_link(driver.host)
    device_links.redeem_device_link(link, phone.host, bring=True)
    assert phone.move("6S", "a", by=driver.host).change
    assert phone.game.host_id == driver.host.id
    assert not phone.snapshot.removed
