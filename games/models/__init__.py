from games.models.events import Event
from games.models.games import Game
from games.models.players import CarryLink, Credential, Player
from games.models.rooms import Restriction, Room
from games.models.talk import Offer, Remark

__all__ = [
    "CarryLink",
    "Credential",
    "Event",
    "Game",
    "Offer",
    "Player",
    "Remark",
    "Restriction",
    "Room",
]
