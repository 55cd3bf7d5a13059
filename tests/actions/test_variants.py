import json
import uuid

import pytest

from games import rules
from games.actions import play, rooms
from games.actions.talk import offers
from games.models import Room
from games.protocol.commands import read_command
from games.protocol.values import Move
from games.queries.audit import find_fault
from games.rules.moves import DRAW, pack_moves
from tests.actions.table import guest, refused
from tests.rules.twins import twins, winning_line  # noqa: F401

HOST = guest()


def command(type, seq=1, **fields):
    return read_command(json.dumps({"type": type, "id": uuid.uuid4().hex, "seq": seq} | fields))


def send(room, type, **fields):
    """The State that follows, as a client reads it."""
    seq = Room.objects.get(id=room.id).seq
    saved = play.play(room.id, HOST, command(type, seq, **fields))
    return json.loads(saved.change.state.model_dump_json())


@pytest.fixture
def room(db, twins):  # noqa: F811
    return rooms.open_room(HOST, deal=2, variant="twins")


def test_a_room_plays_another_game_to_its_end_and_deals_it_again(room):
    game = room.games.get()
    state = send(room, "move", draw=True)
    assert (state["variant"], state["board"]["waste"]) == ("twins", ["4S2"])
    assert state["last"]["steps"] == [{"from": "s", "to": "w", "cards": ["4S2"], "turned": True}]
    assert send(room, "undo")["board"] == game.start.to_data()

    for move in winning_line(game.start):
        state = send(room, "move", **Move.of(move).model_dump())
    assert (state["status"], state["score"]) == ("won", 80)
    assert find_fault(room.games.get()) is None

    state = send(room, "deal")
    assert (state["variant"], state["board"]) == ("twins", game.start.to_data())


def test_an_offer_ends_at_the_move_that_turns_up_a_card(db):
    room = rooms.open_room(HOST, deal=1, variant="klondike")
    offers.suggest(room.id, guest(), 1, [DRAW, DRAW, rules.Move("AC", "h")])
    assert room.offers.get().packed_moves == room.remarks.get().packed_moves == pack_moves([DRAW])
    assert send(room, "move", draw=True)["advised"]
    assert not room.offers.exists()


@pytest.mark.parametrize(
    "move",
    [
        {"draw": True},
        {"card": "AS1", "to": "1"},
        *({"card": "3D", "to": to} for to in ("9", "10", "s", "4C")),
    ],
)
def test_a_move_of_another_game_is_a_bad_message_in_freecell(room, move):
    with refused("bad_message", "FreeCell has no such move"):
        send(rooms.open_room(HOST, deal=1), "move", **move)


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"card": "3D"},
        {"to": "a"},
        {"card": "3D1", "to": "a"},
        *({"card": "3D", "to": to} for to in ("", "0", "29", "z", "4C1", 1, None)),
    ],
)
def test_a_move_that_no_game_has_is_refused_before_it_reaches_a_room(move):
    with refused("bad_message"):
        command("move", **move)
