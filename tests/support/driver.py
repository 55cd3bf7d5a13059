"""A room driven through the actions, which checks itself after every event."""

import json
import uuid
from contextlib import contextmanager

import pytest

from games.actions.chat import offers
from games.actions.play import commands
from games.actions.rooms import hosting
from games.identity.codes import new_token
from games.identity.people import Person
from games.models import Game
from games.protocol.commands import read_command
from games.protocol.refusals import Refusal
from games.queries.rooms.reading import snapshot_by_id
from games.rules import History
from games.rules.moves import unpack_moves


def guest():
    return Person.guest(new_token())


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refusal, match=match) as refusal:
        yield
    assert refusal.value.code == code


class RoomDriver:
    def __init__(self, host=None, **opening):
        self.token = None if host else new_token()
        self.host = host or Person.guest(self.token)
        room = hosting.open_room(self.host, **opening or {"deal": 1})
        self.id, self.code = room.id, room.code

    @property
    def snapshot(self):
        return snapshot_by_id(self.id)

    @property
    def state(self):
        return self.snapshot.state

    @property
    def game(self):
        return Game.objects.get(id=self.state.game)

    def send(self, type, *, by=None, **fields):
        """The State to publish equals a newcomer's, and the log replayed through the rules."""
        before = self.state
        frame = {"type": type, "id": uuid.uuid4().hex, "seq": before.seq} | fields
        try:
            saved = commands.play(self.id, by or self.host, read_command(json.dumps(frame)))
        except Refusal:
            assert self.state == before
            raise
        if saved.change is None:
            assert self.state == before
            return saved

        state, game = saved.change.state, self.game
        assert saved.seq == state.seq == before.seq + 1
        assert state == self.state
        history = History(game.start)
        for event in game.events.order_by("seq")[1:]:
            assert history.replay(event.kind, event.node, event.steps).node.board == event.board
        assert state.board.to_rules(state.variant) == game.board == history.current.board
        assert (game.status, game.score, game.moves) == (state.status, state.score, state.moves)
        assert (game.nodes, game.last_seq) == (history.size, state.seq)
        return saved

    def move(self, card, to, **fields):
        return self.send("move", card=card, to=to, **fields)

    def suggest(self, line, by=None, seq=None):
        request = offers.OfferRequest(by or guest(), seq or self.state.seq, unpack_moves(line))
        [outcome] = offers.suggest(self.id, [request])
        if isinstance(outcome, Refusal):
            raise outcome

    def configure(self, **settings):
        hosting.configure_room(self.id, self.host, **settings)

    def heard_by(self, role):
        return [line.text for line in self.snapshot.chat[role].lines if line.type == "chat"]

    def offered_to(self, role):
        return [
            (" ".join(move.card + move.to for move in offer.moves), offer.votes)
            for offer in self.snapshot.chat[role].offers.offers
        ]
