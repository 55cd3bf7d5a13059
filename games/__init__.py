"""Rooms, games and their history."""
