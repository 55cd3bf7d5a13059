"""The operator's pages. Rows are found here, and changed only through actions."""

from games.admin import chat, games, log, login, players, reports, rooms

__all__ = ["chat", "games", "log", "login", "players", "reports", "rooms"]
