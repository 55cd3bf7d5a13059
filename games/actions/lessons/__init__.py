"""Going through a game together: presenting it to a room, and pointing at its cards."""
