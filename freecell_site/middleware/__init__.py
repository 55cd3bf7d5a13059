"""Middleware that any site needs. What concerns players is in `games.web`."""
