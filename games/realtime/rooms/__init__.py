"""A room as one process serves it: its audience, and the feeds that send to it."""
