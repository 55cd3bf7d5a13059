"""Playing a game: its commands, its log and clock, and what its host can do to it afterwards."""
