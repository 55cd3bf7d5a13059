"""Saving a host's commands, and showing the board and the host's hand to a room."""
