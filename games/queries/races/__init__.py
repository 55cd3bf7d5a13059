"""Races as they are saved, and as they stand at a given time."""
