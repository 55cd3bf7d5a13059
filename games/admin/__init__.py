"""The operator's pages. Rows are found here, and changed only through actions."""

from games.admin import challenges, chat, daily, moderation, operators, play, players, races, rooms

__all__ = [
    "challenges",
    "chat",
    "daily",
    "moderation",
    "operators",
    "play",
    "players",
    "races",
    "rooms",
]
