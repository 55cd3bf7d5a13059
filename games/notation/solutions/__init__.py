"""Reading and writing the moves of a game."""
