"""Keeping a player's record and giving it up: recovery keys, devices and erasing."""
