"""The operator's pages. Rows are found here, and changed only through actions."""

from games.admin import chat, daily, moderation, operators, play, players, races, rooms

__all__ = ["chat", "daily", "moderation", "operators", "play", "players", "races", "rooms"]
