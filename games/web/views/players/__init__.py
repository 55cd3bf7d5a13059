"""A player's games, devices and recovery key."""
