import json
import uuid

import pytest

from games import rules
from games.actions.chat import offers
from games.actions.play import commands
from games.actions.rooms import hosting
from games.models import Room
from games.protocol.commands import read_command
from games.rules.moves import DRAW, pack_moves, unpack_moves
from tests.rules.layouts import klondike, pyramid
from tests.support.driver import guest, refused

HOST = guest()


def command(type, seq=1, **fields):
    return read_command(json.dumps({"type": type, "id": uuid.uuid4().hex, "seq": seq} | fields))


def send(room, type, **fields):
    """The State that follows, as a client reads it."""
    seq = Room.objects.get(id=room.id).seq
    saved = commands.play(room.id, HOST, command(type, seq, **fields))
    return json.loads(saved.change.state.model_dump_json())


def suggest(room, line):
    assert offers.suggest(room.id, [offers.OfferRequest(guest(), 1, unpack_moves(line))]) == [1]


def test_an_offer_ends_at_the_move_that_turns_up_a_card(db):
    room = hosting.open_room(HOST, deal=1, variant="klondike")
    suggest(room, pack_moves([DRAW, DRAW, rules.Move("AC", "h")]))
    assert room.offers.get().packed_moves == room.remarks.get().packed_moves == pack_moves([DRAW])
    assert send(room, "move", draw=True)["advised"]
    assert not room.offers.exists()


def test_an_offer_goes_on_through_moves_that_turn_nothing(db):
    room = hosting.open_room(HOST, board=klondike("KH | QS", "KS", "KD", "JH", stock="QH"))
    suggest(room, "KD5 JH1 QS5 KH3")
    assert room.offers.get().packed_moves == "KD5 JH1 QS5"
    assert send(room, "move", card="KD", to="5")["advised"]
    assert room.offers.get().packed_moves == "JH1 QS5"


def test_an_offered_pair_is_followed_whichever_card_the_host_names_first(db):
    room = hosting.open_room(HOST, board=pyramid("KD 9H 6C", stock="7D 4C"))
    suggest(room, "9H>4C 6C>7D")
    assert send(room, "move", card="4C", to="9H")["advised"]
    assert room.offers.get().packed_moves == "6C>7D"


def test_the_same_pairs_named_in_another_order_are_a_vote_for_one_offer(db):
    room = hosting.open_room(HOST, board=pyramid("KD 9H 6C", stock="7D 4C"))
    for line in ("9H>4C 6C>7D", "4C>9H 6C>7D", "4C>9H 7D>6C", "4C>9H"):
        suggest(room, line)
    lines = room.offers.order_by("id").values_list("packed_moves", flat=True)
    assert list(lines) == [*["9H>4C 6C>7D"] * 3, "4C>9H"]


@pytest.mark.parametrize(
    "move",
    [
        {"draw": True},
        {"card": "AS1", "to": "1"},
        *({"card": "3D", "to": to} for to in ("9", "10", "s", "4C")),
    ],
)
def test_a_move_of_another_game_is_a_bad_message_in_freecell(db, move):
    with refused("bad_message", "FreeCell has no such move"):
        send(hosting.open_room(HOST, deal=1), "move", **move)


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"draw": False},
        {"draw": True, "card": "3D", "to": "a"},
        {"card": "3D"},
        {"to": "a"},
        {"card": "3D1", "to": "a"},
        *({"card": "3D", "to": to} for to in ("", "0", "29", "z", "4C1", 1, None)),
    ],
)
def test_a_move_that_no_game_has_is_refused_before_it_reaches_a_room(move):
    with refused("bad_message"):
        command("move", **move)
