"""Daphne, with what a public game server needs and Daphne lacks."""
