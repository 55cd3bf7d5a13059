"""Saved games, and what a browser needs to play offline."""
