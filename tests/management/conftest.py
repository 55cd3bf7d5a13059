import io
import uuid

import pytest
from django.core.management import call_command

from games.actions.play.commands import play
from games.actions.players.profiles import create_player
from games.actions.rooms.hosting import open_room
from games.identity.people import Person
from games.models import Room
from games.protocol.commands import Deal, Jump, MakeMove, Redo, Undo
from games.rules import Board

COMMANDS = {"move": MakeMove, "undo": Undo, "redo": Redo, "jump": Jump, "deal": Deal}
ONE_CARD_LEFT = Board.unpack("KS////////--------/dddc")


class PlayedRoom:
    """A room and its host, driven through the actions."""

    def __init__(self, **options):
        _, token = create_player("Ann")
        self.host = Person.guest(token)
        self.room = open_room(self.host, **options)

    @property
    def game(self):
        return Room.objects.get(id=self.room.id).event.game

    def play(self, type, **fields):
        self.room.refresh_from_db()
        command = COMMANDS[type](type=type, id=uuid.uuid4().hex, seq=self.room.seq, **fields)
        play(self.room.id, self.host, command)
        return self


@pytest.fixture
def new_driver(db):
    return PlayedRoom


@pytest.fixture
def won_driver(new_driver):
    return new_driver(board=ONE_CARD_LEFT).play("move", card="KS", to="h")


@pytest.fixture
def command():
    """Runs a management command in this process, and returns what it printed."""

    def run(*arguments, output=None):
        output = output or io.StringIO()
        call_command(*arguments, stdout=output)
        return output.getvalue()

    return run
