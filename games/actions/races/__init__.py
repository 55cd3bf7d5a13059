"""Races. A racer's table is an ordinary room, so the moves need no action of their own."""
