"""Showing a race to its room: the standings, every table, and their verdicts."""
