import pytest
from django.db import connection
from django.utils import timezone

from games.actions import games, players, rooms
from games.actions.chat import moderation, offers, posting
from games.actions.hand_over import offering
from games.actions.identity import carry
from games.limits.definitions import Limits
from games.models import CarryLink, Credential, Game
from games.queries.identity.players import person_with
from games.rules import Move, play
from tests.actions.table import Table, guest, refused
from tests.rules.boards import NEARLY_WON

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "act",
    [
        lambda room, who: rooms.configure_room(room, who, title="mine"),
        rooms.replace_link,
        rooms.delete_room,
        posting.clear_chat,
        lambda room, who: offers.dismiss(room, who, "00"),
        lambda room, who: moderation.mute(room, who, guest().id, muted=True),
        lambda room, who: moderation.remove(room, who, guest().id),
        lambda room, who: offering.offer_room(room, who, who.id),
        lambda room, who: offering.answer_room_offer(room, who, accept=True),
        lambda _, who: games.delete_game(Game.objects.get().id, who),
        lambda _, who: games.configure_game(Game.objects.get().id, who, share_chat=False),
    ],
)
def test_a_stranger_changes_nothing(table, act):
    before = table.snapshot
    with refused("forbidden"):
        act(table.id, guest())
    assert table.snapshot == before


def test_a_board_that_is_already_won_cannot_be_hosted():
    with refused("bad_message"):
        Table(board=play(NEARLY_WON, Move("QS", "a")).board)


def test_a_deleted_room_leaves_its_games(table):
    game = table.game
    rooms.delete_room(table.id, table.host)
    game.refresh_from_db()
    assert table.snapshot is None
    assert (game.status, game.room, game.events.count()) == ("unfinished", None, 1)


def test_deleting_the_game_on_the_table_deals_a_new_one(table):
    table.move("6S", "a")
    posting.say(table.id, guest(), "hello")
    change = games.delete_game(table.state.game, table.host)
    connection.check_constraints()
    assert change.state == table.state
    assert (table.state.seq, Game.objects.count(), table.heard_by("host")) == (3, 1, [])


def test_deleting_an_earlier_game_leaves_the_table_alone(table):
    earlier = table.state.game
    table.send("deal")
    before = table.state
    games.delete_game(earlier, table.host)
    assert table.state == before


def test_the_room_and_its_game_go_to_a_watcher_who_accepts(table):
    heir = guest()
    first = table.move("6S", "a", id="1")
    offering.offer_room(table.id, table.host, heir.id)
    with refused("forbidden"):
        table.move("9C", "b", by=heir)
    offering.answer_room_offer(table.id, heir, accept=True)
    with refused("forbidden"):
        table.move("9C", "b")
    assert table.move("9C", "b", by=heir, id="1").change, "ids are each host's own"
    assert table.move("6S", "a", id="1").seq == first.seq
    assert (table.game.host_id, table.game.assisted) == (heir.id, True)


def test_an_offer_of_the_room_that_was_declined_is_gone(table):
    heir = guest()
    offering.offer_room(table.id, table.host, heir.id)
    offering.answer_room_offer(table.id, heir, accept=False)
    with refused("forbidden"):
        offering.answer_room_offer(table.id, heir, accept=True)


def test_a_won_game_stays_with_its_winner():
    table, heir = Table(board=NEARLY_WON), guest()
    table.move("QS", "a")
    offering.offer_room(table.id, table.host, heir.id)
    offering.answer_room_offer(table.id, heir, accept=True)
    assert (table.game.host_id, table.game.assisted) == (table.host.id, False)


def test_the_list_of_the_muted_is_bounded(table, settings):
    settings.FREECELL_LIMITS = Limits(room_restrictions=1)
    moderation.mute(table.id, table.host, guest().id, muted=True)
    with refused("limit_reached"):
        moderation.mute(table.id, table.host, guest().id, muted=True)
    assert len(table.snapshot.info.muted) == 1


def test_a_token_is_stored_only_as_its_hash():
    player, token = players.create_player("Ann")
    assert (person_with(token).id, person_with(token).name) == (player.id, "Ann")
    assert token not in str(list(Credential.objects.values()))


def test_a_carry_link_works_once(table):
    link, _ = carry.create_carry_link(table.host)
    token, _ = carry.redeem_carry_link(link, guest())
    assert person_with(token).id == table.host.id
    with refused("not_found"):
        carry.redeem_carry_link(link, guest())


def test_a_carry_link_expires(table):
    link, _ = carry.create_carry_link(table.host)
    CarryLink.objects.update(expires_at=timezone.now())
    with refused("not_found"):
        carry.redeem_carry_link(link, guest())


def test_the_second_devices_rooms_can_come_along(table):
    phone = Table()
    moderation.remove(phone.id, phone.host, table.host.id)
    link, _ = carry.create_carry_link(table.host)
    carry.redeem_carry_link(link, phone.host, bring=True)
    assert phone.move("6S", "a", by=table.host).change
    assert phone.game.host_id == table.host.id
    assert not phone.snapshot.removed
