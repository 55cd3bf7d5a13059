"""The first migration imports these two from here, and a released migration is never edited."""

from games.identity.codes import new_game_id, new_room_code

__all__ = ["new_game_id", "new_room_code"]
