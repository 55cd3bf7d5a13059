"""Racing a recorded game."""

from games.actions.rooms.hosting import open_room
from games.actions.transactions import writing
from games.identity.people import Person
from games.models import Game, Room


def open_rival_room(host: Person, rival: Game) -> Room:
    """Opens a room on the cards that `rival` began with, to be played against its progress."""
    board = None if rival.deal else rival.start
    with writing():
        room = open_room(host, deal=rival.deal, board=board, variant=rival.variant)
        room.games.update(rival=rival)
    return room
